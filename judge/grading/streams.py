"""A text as a stream of chunks or of tokens, so that any file is compared in little memory."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TextIO

from ..problems.text import CHUNK

Stream = Iterator[Sequence[str]]  # batches of characters, or of tokens


def chunks(file: TextIO) -> Iterator[str]:
    with file:
        while chunk := file.read(CHUNK):
            yield chunk


def trimmed(text: Iterable[str]) -> Iterator[str]:
    """The text without the spaces that end a line, or the line ends that end it."""
    line_ends: list[str] = []  # held back until more text follows; interned, so a flood is cheap
    spaces: list[str] = []
    for chunk in text:
        if chunk.lstrip(" \t").startswith("\n"):
            spaces = []
        if " \n" in chunk or "\t\n" in chunk:
            *lines, last = chunk.split("\n")
            chunk = "\n".join([line.rstrip(" \t") for line in lines] + [last])
        if body := chunk.rstrip(" \t\n"):
            yield from (*line_ends, *spaces, body)
            line_ends, spaces = [], []
        line_ends.append(sys.intern("\n" * chunk.count("\n", len(body))))
        spaces.append(sys.intern(chunk[len(body) :].lstrip("\n")))


def unspaced(text: Iterable[str]) -> Iterator[str]:
    return ("".join(chunk.split()) for chunk in text)


def uncut(text: Iterable[str]) -> Iterator[str]:
    """The text in pieces that end between tokens. Only a huge token is cut, at fixed lengths."""
    rest, huge = "", 4 * CHUNK
    for chunk in text:
        rest += chunk
        while len(rest) > huge and not re.search("[ \t\n]", rest[: huge + 1]):
            yield rest[:huge]
            rest = rest[huge:]
        cut = max(map(rest.rfind, " \t\n")) + 1
        yield rest[:cut]
        rest = rest[cut:]
    yield rest + " "


def tokens(text: Iterable[str], token: re.Pattern[str]) -> Iterator[list[str]]:
    """A piece of a huge token gets a space, which no whole token has, to say that it goes on."""
    for piece in uncut(text):
        goes_on = piece[-1:] not in " \t\n"
        yield [piece + " "] if goes_on else token.findall(piece)


def offset_of(index: int, text: Iterable[str], token: re.Pattern[str]) -> int:
    """Where the token with this index starts."""
    offset = 0
    for piece in uncut(text):
        number = len(token.findall(piece))
        if index < number:
            return offset + next(islice(token.finditer(piece), index, None)).start()
        index, offset = index - number, offset + len(piece)
    return offset


def mismatch(
    expected: Stream, got: Stream, is_close: Callable[[str, str], bool] = str.__eq__
) -> int | None:
    """The index of the first character or token that differs."""
    expected, got = filter(None, expected), filter(None, got)
    index, left, right = 0, next(expected, ""), next(got, "")
    while left and right:
        size = min(len(left), len(right))
        if left[:size] != right[:size]:
            for place, (one, other) in enumerate(zip(left, right), index):
                if one != other and not is_close(one, other):
                    return place
        index += size
        left = left[size:] or next(expected, "")
        right = right[size:] or next(got, "")
    return index if left or right else None
