"""Reading text however it was saved, and serving it to a program as a site would."""

import codecs
import json
import re
from collections.abc import Iterator
from pathlib import Path

CHUNK = 1 << 16
# Two ways to read a byte that is not UTF-8: keep it as it is, or take it as Windows-1252.
AS_BYTE = "surrogateescape"
AS_WINDOWS = "windows"
UTF_8 = "utf-8", "utf-8-sig"


def as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(AS_WINDOWS, as_windows)


def byte_chunks(path: Path) -> Iterator[bytes]:
    with open(path, "rb", buffering=0) as file:
        while chunk := file.read(CHUNK):
            yield chunk


def text_chunks(
    path: Path, encoding: str, errors: str, newline: str | None = None
) -> Iterator[str]:
    with path.open(encoding=encoding, errors=errors, newline=newline) as file:
        while chunk := file.read(CHUNK):
            yield chunk


def printed(path: Path) -> Iterator[str]:
    """A file's text just as it is, with its own line ends and any stray bytes."""
    return text_chunks(path, "utf-8", AS_BYTE, newline="")


def has_stray_bytes(text: str) -> bool:
    """Was any of it kept AS_BYTE?"""
    return bool(re.search("[\udc80-\udcff]", text))


def encoding_of(path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32. Without a mark, only Latin letters tell text from binary data."""
    start = next(byte_chunks(path), b"")
    encoding = json.detect_encoding(start)
    has_no_mark = encoding.endswith(("-le", "-be"))
    if has_no_mark and re.search("[^\t-\xff]", start.decode(encoding, "replace")):
        return "utf-8"
    return encoding


def read_text(path: Path, most: int | None = None) -> str:
    with path.open(encoding=encoding_of(path), errors=AS_WINDOWS) as file:
        return file.read(most)


def is_blank(path: Path) -> bool:
    return all(chunk.isspace() for chunk in text_chunks(path, encoding_of(path), AS_WINDOWS))


def is_plain(chunk: bytes) -> bool:
    return chunk.isascii() and b"\0" not in chunk and b"\r" not in chunk


def as_served(path: Path, copy: Path, errors: str = AS_BYTE) -> Path:
    """The file as UTF-8 with LF and no mark: itself if it is plain or binary, or else a copy."""
    if all(map(is_plain, byte_chunks(path))):
        return path
    encoding = encoding_of(path)
    is_utf8 = encoding in UTF_8
    if is_utf8 and any(b"\0" in chunk for chunk in byte_chunks(path)):
        return path
    with copy.open("w", encoding="utf-8", errors=AS_BYTE) as file:
        file.writelines(text_chunks(path, encoding, errors if is_utf8 else "replace"))
    return copy
