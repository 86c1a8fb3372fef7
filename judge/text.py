"""Reading text however it was saved, and serving it to a program as a site would."""

import codecs
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

CHUNK = 1 << 16
# Two ways to read a byte that is not UTF-8: keep it as it is, or take it as Windows-1252.
AS_BYTE, AS_WINDOWS = "surrogateescape", "windows"

codecs.register_error(
    AS_WINDOWS,
    lambda stray: (stray.object[stray.start : stray.end].decode("cp1252", "replace"), stray.end),  # type: ignore
)


def chunks(path: Path, **options: Any) -> Iterator[Any]:
    """A file's text or bytes, in bounded memory. The options are those of `open`."""
    with path.open(**options) as file:
        while chunk := file.read(CHUNK):
            yield chunk


def byte_chunks(path: Path) -> Iterator[bytes]:
    return chunks(path, mode="rb", buffering=0)


def encoding_of(path: Path) -> str:
    """UTF-8, 16 or 32. With no mark the name ends in le or be, and only Latin letters are text."""
    start = next(byte_chunks(path), b"")
    encoding = json.detect_encoding(start)
    is_data = encoding.endswith("e") and re.search("[^\t-\xff]", start.decode(encoding, "replace"))
    return "utf-8" if is_data else encoding


def read_text(path: Path, most: int = -1) -> str:
    with path.open(encoding=encoding_of(path), errors=AS_WINDOWS) as file:
        return file.read(most)


def as_served(path: Path, copy: Path, errors: str = AS_BYTE) -> Path:
    """The file as UTF-8 with LF and no mark: itself if it is plain or binary, or else a copy."""
    if all(
        chunk.isascii() and 0 not in chunk and b"\r" not in chunk for chunk in byte_chunks(path)
    ):
        return path
    encoding = encoding_of(path)
    if "8" in encoding and any(0 in chunk for chunk in byte_chunks(path)):
        return path
    with copy.open("w", encoding="utf-8", errors=AS_BYTE) as file:
        file.writelines(
            chunks(path, encoding=encoding, errors=errors if "8" in encoding else "replace")
        )
    return copy
