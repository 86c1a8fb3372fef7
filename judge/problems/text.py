"""Reading text however it was saved. One survey of the whole file serves every command."""

import codecs
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

CHUNK = 1 << 16
UTF_8, WINDOWS = "utf-8-sig", "cp1252"
MARKS = (  # UTF-32's come first, since one of them starts like UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Saved(NamedTuple):
    """How a file was saved."""

    encoding: str
    is_untidy: bool  # it is text with a mark, a CR or wide characters

    @property
    def is_wide(self) -> bool:
        return self.encoding not in (UTF_8, WINDOWS)


def chunks_of(path: Path) -> Iterator[bytes]:
    descriptor = os.open(path, os.O_RDONLY)  # on a tiny case, a file object would double the cost
    try:
        while chunk := os.read(descriptor, CHUNK):
            yield chunk
    finally:
        os.close(descriptor)


def survey(path: Path) -> Saved:
    start, has_cr, has_nul, is_ascii = b"", False, False, True
    for chunk in chunks_of(path):
        start = start or chunk[:4]
        has_cr = has_cr or b"\r" in chunk
        has_nul = has_nul or b"\0" in chunk
        is_ascii = is_ascii and chunk.isascii()
    if wide := wide_encoding(path, start):
        return Saved(wide, is_untidy=True)
    has_mark = start.startswith(codecs.BOM_UTF8)
    encoding = UTF_8 if is_ascii or has_mark or is_utf_8(path) else WINDOWS
    return Saved(encoding, is_untidy=(has_cr or has_mark) and not has_nul)


def wide_encoding(path: Path, start: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark. Unmarked UTF-16 of Latin letters has every other byte 0."""
    for mark, encoding in MARKS:
        if start.startswith(mark):
            return encoding
    if len(start) < 4 or b"\0" not in start[:2]:
        return None
    encoding, zeros, letters = (
        ("utf-16-be", 0, 1) if start.startswith(b"\0") else ("utf-16-le", 1, 0)
    )
    fits = all(not any(chunk[zeros::2]) and all(chunk[letters::2]) for chunk in chunks_of(path))
    return encoding if fits else None


def is_utf_8(path: Path) -> bool:
    try:
        for _ in codecs.iterdecode(chunks_of(path), "utf-8"):
            pass
    except UnicodeError:
        return False
    return True


def open_text(path: Path, encoding: str | None = None) -> TextIO:
    """Open a file that a person saved: any line end; UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encoding = encoding or survey(path).encoding
    errors = "surrogateescape" if encoding in (UTF_8, WINDOWS) else "backslashreplace"
    return path.open(encoding=encoding, errors=errors)


def read_text(path: Path, most: int = -1) -> str:
    with open_text(path) as file:
        return file.read(most)


def read_printed(path: Path, most: int = -1, last_bytes: int | None = None) -> str:
    """What a program printed or will read: UTF-8, with any other byte kept as it is."""
    with path.open(encoding="utf-8", errors="surrogateescape", newline="") as file:
        if last_bytes:
            file.seek(max(path.stat().st_size - last_bytes, 0))
        return file.read(most)


def tidy(path: Path, from_windows: bool = False) -> Path:
    """Rewrite a scratch copy as a site would serve it: UTF-8 with LF and no mark.

    Bytes that are not UTF-8 may be data. They stay, unless they are to be taken as Windows-1252.
    """
    saved = survey(path)
    convert = saved.is_wide or (from_windows and saved.encoding == WINDOWS)
    if saved.is_untidy or convert:
        with open_text(path, saved.encoding if convert else UTF_8) as source:
            path.unlink()
            with path.open("w", encoding="utf-8", errors="surrogateescape") as target:
                shutil.copyfileobj(source, target)
    return path
