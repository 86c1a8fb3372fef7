"""Comparing an output with the expected answer, a chunk at a time, and naming the difference."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from .records import Settings
from .text import CHUNK, open_text, visible

BEFORE, AFTER = 30, 40  # characters shown on each side of a difference
DECIMAL = r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?"


class Place(NamedTuple):
    line: int
    column: int
    before: str
    after: str  # empty at the end of the text


def difference(answer: Path, output: Path, settings: Settings) -> str:
    """Nothing if the output is right; otherwise a short account of the first difference."""
    if identical(answer, output):
        return ""
    exact = settings.compare == "exact"

    def texts(fold: bool = settings.ignore_case) -> list[Iterator[str]]:
        both = [chunks(answer, exact, saved=True), chunks(output, exact, saved=False)]
        both = both if exact else [trimmed(text) for text in both]
        return [map(str.casefold, text) for text in both] if fold else both

    by_token = settings.compare == "tokens" or settings.tolerance is not None
    token = re.compile(r"[^ \t\n]+" if settings.compare == "tokens" else r"[^ \t\n]+|\n")

    def first(both: list[Iterator[str]]) -> int | None:
        if by_token:
            return mismatch([tokens(text, token) for text in both], closeness(settings.tolerance))
        return mismatch(both)

    index = first(texts())
    if index is None:
        return ""
    offsets = [offset_of(index, text, token) if by_token else index for text in texts()]
    want, got = map(locate, texts(False), offsets)
    if not exact and {want.after[:1], got.after[:1]} == {"", "\n"}:  # point at the odd line itself
        want, got = map(locate, texts(False), [offset + 1 for offset in offsets])
    pair = [token.match(p.after) if by_token else re.match("(?s).", p.after) for p in (want, got)]
    a, b = (match[0] if match else "" for match in pair)
    remark = ""
    if re.search("[\udc80-\udcff]", b):
        remark = " (the output is not UTF-8)"
    elif not output.stat().st_size:
        remark = " (the program printed nothing)"
    elif a.casefold() == b.casefold() and first(texts(True)) is None:
        remark = " (only letter case differs)"
    elif (by_token or (a + b).split() != [a + b]) and mismatch(
        list(map(unspaced, texts()))
    ) is None:
        remark = " (only spacing differs)"
    place = got if got.after or not want.after else want
    return (
        f"line {place.line}, column {place.column}: expected {name(a)}, got {name(b)}{remark}\n"
        f"expected  {excerpt(want, ' ' in a + b)}\ngot       {excerpt(got, ' ' in a + b)}"
    )


def identical(first: Path, second: Path) -> bool:
    with first.open("rb", buffering=0) as one, second.open("rb", buffering=0) as other:
        while (chunk := one.read(CHUNK)) == other.read(CHUNK):
            if not chunk:
                return True
    return False


def chunks(path: Path, exact: bool, saved: bool) -> Iterator[str]:
    """A file's text. A saved answer may be in any usual encoding; an output is UTF-8."""
    if saved and not exact:
        file = open_text(path)
    else:
        file = path.open(encoding="utf-8", errors="surrogateescape", newline="" if exact else None)
    with file:
        yield file.read(CHUNK).removeprefix("" if exact else "\ufeff")
        yield from iter(lambda: file.read(CHUNK), "")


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
    rest = ""
    for chunk in text:
        rest += chunk
        while len(rest) > 4 * CHUNK and not re.search("[ \t\n]", rest[: 4 * CHUNK + 1]):
            yield rest[: 4 * CHUNK]
            rest = rest[4 * CHUNK :]
        cut = max(map(rest.rfind, " \t\n")) + 1
        yield rest[:cut]
        rest = rest[cut:]
    yield rest + " "


def tokens(text: Iterable[str], token: re.Pattern[str]) -> Iterator[list[str]]:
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
    both: Sequence[Iterator[Sequence[str]]], close: Callable[[str, str], bool] = str.__eq__
) -> int | None:
    """The index of the first character or token that differs between two streams of batches."""
    left, right = (filter(None, batches) for batches in both)
    index, xs, ys = 0, next(left, ""), next(right, "")
    while xs and ys:
        size = min(len(xs), len(ys))
        if xs[:size] != ys[:size]:
            for place, (x, y) in enumerate(zip(xs, ys), index):
                if x != y and not close(x, y):
                    return place
        index, xs, ys = index + size, xs[size:] or next(left, ""), ys[size:] or next(right, "")
    return index if xs or ys else None


def closeness(tolerance: float | None) -> Callable[[str, str], bool]:
    if tolerance is None:
        return str.__eq__
    from decimal import Decimal  # exact at the boundary, where floats are not

    margin, is_decimal = Decimal(str(tolerance)), re.compile(DECIMAL).fullmatch

    def close(expected: str, got: str) -> bool:
        if expected.lstrip("+-").isdigit() or not (is_decimal(expected) and is_decimal(got)):
            return False
        value = Decimal(expected)
        return abs(value - Decimal(got)) <= margin * max(abs(value), Decimal(1))

    return close


def locate(text: Iterable[str], offset: int) -> Place:
    line, column, before, after = 1, 1, "", ""
    for chunk in text:
        passed, after = chunk[:offset], after + chunk[offset : offset + AFTER + 1]
        offset -= len(passed)
        if "\n" in passed:
            line, column, before = line + passed.count("\n"), 1, ""
        last = passed.rpartition("\n")[2]
        column, before = column + len(last), (before + last)[-BEFORE:]
        if len(after) > AFTER:
            break
    return Place(line, column, before, after)


def name(unit: str) -> str:
    if unit in ("", "\n", " "):
        return {"": "the end of the output", "\n": "the end of the line", " ": "a space"}[unit]
    lookalike = len(unit) == 1 and unit > "~" and unit.isprintable()
    return f"'{visible(unit[:AFTER])}'" + (f" (U+{ord(unit):04X})" if lookalike else "")


def excerpt(place: Place, show_spaces: bool) -> str:
    rest = place.after.partition("\n")[0]
    text = visible(place.before + rest[:AFTER])
    text = text.replace(" ", "\N{MIDDLE DOT}") if show_spaces else text
    text = "..." * (place.column > BEFORE + 1) + text + "..." * (len(rest) > AFTER)
    return text or ("(an empty line)" if place.after else "(nothing)")
