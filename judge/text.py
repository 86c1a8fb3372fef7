"""Reading text however it was saved, and showing it without side effects."""

import codecs
import os
import shlex
import shutil
from pathlib import Path
from typing import TextIO

CHUNK = 1 << 16


def encoding_of(head: bytes) -> str:
    """The encoding of a file that starts with these bytes."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    for name, high, low in ("utf-16-le", 1, 0), ("utf-16-be", 0, 1):
        if b"\0" in head[:2] and not any(head[high::2]) and all(head[low::2]) and len(head) > 3:
            return name
    return "utf-8-sig"


def open_text(path: Path) -> TextIO:
    """Open a file that a person saved: any line end; UTF-8, UTF-16, UTF-32 or Windows-1252."""
    with path.open("rb") as file:
        head = file.read(CHUNK)
    encoding = encoding_of(head)
    if encoding != "utf-8-sig":
        return path.open(encoding=encoding, errors="backslashreplace")
    try:
        codecs.getincrementaldecoder(encoding)().decode(head)
    except UnicodeError:
        encoding = "cp1252"
    return path.open(encoding=encoding, errors="surrogateescape")


def read_text(path: Path, most: int = -1) -> str:
    with open_text(path) as file:
        return file.read(most)


def plain(path: Path, copy: Path) -> Path:
    """The file as a site would serve it: itself, or a copy in UTF-8 with LF and no mark."""
    with path.open("rb", buffering=0) as file:
        head = file.read(CHUNK)
    encoding = encoding_of(head)
    wide = encoding != "utf-8-sig"
    if not wide and (b"\0" in head or not (b"\r" in head or head.startswith(codecs.BOM_UTF8))):
        return path
    with (
        path.open(encoding=encoding, errors="replace" if wide else "surrogateescape") as source,
        copy.open("w", encoding="utf-8", errors="surrogateescape") as target,
    ):
        shutil.copyfileobj(source, target)
    return copy


def visible(text: str) -> str:
    """The text with every control code, invisible character and stray byte as an escape."""

    def escape(char: str) -> str:
        stray_byte = "\udc80" <= char <= "\udcff"
        return f"\\x{ord(char) - 0xDC00:02x}" if stray_byte else ascii(char)[1:-1]

    return "".join(char if char.isprintable() else escape(char) for char in text)


def clip(text: str, most: int, *, end: bool = False) -> str:
    """The first or last few lines of a text, each cut short and made visible."""
    lines = text.replace("\r\n", "\n").strip("\n").split("\n")
    if len(lines) > most:
        lines = ["...", *lines[-most:]] if end else [*lines[:most], "..."]
    shown = (visible(line[:400].expandtabs(4)) for line in lines)
    return "\n".join(line if len(line) <= 160 else line[:157] + "..." for line in shown)


def quote(word: str) -> str:
    """One word of a shell command, safe both to show and to paste."""
    if word.isprintable():
        return shlex.quote(word)
    octets = (
        chr(b) if 32 <= b < 127 and b not in b"'\\" else f"\\{b:03o}" for b in os.fsencode(word)
    )
    return f"$'{''.join(octets)}'"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def suggest(word: str, known: list[str]) -> str:
    """The end of a message about an unknown name."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), known, 1)
    return f"did you mean {close[0]}?" if close else "known names include " + ", ".join(known[:14])
