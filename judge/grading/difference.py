"""Finding the first difference between an output and the expected answer."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from ..problems.text import CHUNK, UTF_8, WINDOWS, is_utf_8, open_text, survey
from ..records import Comparison, Tolerance
from . import streams

BEFORE, AFTER = 30, 40  # characters kept on each side of a difference
INTEGER = r"[+-]?[0-9]+"
DECIMAL = r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?"
TOKENS = {"tokens": r"[^ \t\n]+", "spaces": r"[^ \t\n]+|[ \t\n]", "lines": r"[^ \t\n]+|\n"}


class Place(NamedTuple):
    line: int
    column: int
    before: str
    after: str  # empty at the end of the text
    unit: str = ""  # the character or token that starts here


class Difference(NamedTuple):
    expected: Place
    got: Place
    only: str  # "letter case" or "spacing", if nothing else differs


def first_difference(answer: Path, output: Path, comparison: Comparison) -> Difference | None:
    if identical(answer, output):
        return None
    texts = Texts(answer, output, comparison)
    index = texts.mismatch(comparison.ignore_case)
    if index is None:
        return None
    expected, got = texts.places(index)
    return Difference(expected, got, texts.only_difference(expected.unit, got.unit))


def identical(first: Path, second: Path) -> bool:
    with open(first, "rb", buffering=0) as one, open(second, "rb", buffering=0) as other:
        while (chunk := one.read(CHUNK)) == other.read(CHUNK):
            if not chunk:
                return True
    return False


class Texts:
    """An answer and an output as one comparison sees them. Each question reads them afresh."""

    def __init__(self, answer: Path, output: Path, comparison: Comparison) -> None:
        self.answer, self.output, self.comparison = answer, output, comparison
        by_token = comparison.mode in ("tokens", "spaces") or comparison.tolerance
        self.token = re.compile(TOKENS[comparison.mode]) if by_token else None
        self.answer_encoding = survey(answer).encoding
        if self.answer_encoding == WINDOWS and not is_utf_8(output):  # then bytes meet bytes
            self.answer_encoding = UTF_8

    def read(self, path: Path, fold: bool = False) -> Iterator[str]:
        file: TextIO
        if self.comparison.mode == "exact":
            file = path.open(encoding="utf-8", errors="surrogateescape", newline="")
        else:
            file = open_text(path, self.answer_encoding if path == self.answer else UTF_8)
        text = streams.chunks(file)
        if self.comparison.mode in ("lines", "tokens"):
            text = streams.trimmed(text)
        if fold:
            return map(ascii_lower if self.comparison.only_ascii_case else str.casefold, text)
        return text

    def mismatch(self, fold: bool) -> int | None:
        expected, got = self.read(self.answer, fold), self.read(self.output, fold)
        if not self.token:
            return streams.mismatch(expected, got)
        return streams.mismatch(
            streams.tokens(expected, self.token),
            streams.tokens(got, self.token),
            closeness(self.comparison.tolerance),
        )

    def places(self, index: int) -> tuple[Place, Place]:
        expected, got = self.place(self.answer, index), self.place(self.output, index)
        one_has_more_lines = {expected.after[:1], got.after[:1]} == {"", "\n"}
        if one_has_more_lines and self.comparison.mode == "lines":  # point at the odd line itself
            return self.place(self.answer, index, 1), self.place(self.output, index, 1)
        return expected, got

    def place(self, path: Path, index: int, further: int = 0) -> Place:
        offset = streams.offset_of(index, self.read(path), self.token) if self.token else index
        place = locate(self.read(path), offset + further)
        token = self.token and self.token.match(place.after)
        return place._replace(unit=token[0] if token else place.after[:1])

    def only_difference(self, expected: str, got: str) -> str:
        """These are the units that differ first. They tell which further pass is worth making."""
        if expected.casefold() == got.casefold() and self.mismatch(fold=True) is None:
            return "letter case"
        if self.token or re.search(r"\s", expected + got):
            fold = self.comparison.ignore_case
            answer, output = self.read(self.answer, fold), self.read(self.output, fold)
            if streams.mismatch(streams.unspaced(answer), streams.unspaced(output)) is None:
                return "spacing"
        return ""


def ascii_lower(text: str) -> str:
    return text.encode(errors="surrogateescape").lower().decode(errors="surrogateescape")


def closeness(tolerance: Tolerance | None) -> Callable[[str, str], bool]:
    if tolerance is None:
        return str.__eq__
    from decimal import Decimal  # exact at the boundary, where floats are not

    absolute, relative = Decimal(str(tolerance.absolute)), Decimal(str(tolerance.relative))
    is_integer, is_decimal = re.compile(INTEGER).fullmatch, re.compile(DECIMAL).fullmatch

    def is_close(expected: str, got: str) -> bool:
        if not (is_decimal(expected) and is_decimal(got)):
            return False
        if is_integer(expected) and is_integer(got) and not tolerance.between_integers:
            return False
        value = Decimal(expected)
        return abs(value - Decimal(got)) <= max(absolute, relative * abs(value))

    return is_close


def locate(text: Iterable[str], offset: int) -> Place:
    line, column, before, after = 1, 1, "", ""
    for chunk in text:
        passed = chunk[:offset]
        after += chunk[offset : offset + AFTER + 1]
        offset -= len(passed)
        if "\n" in passed:
            line, column, before = line + passed.count("\n"), 1, ""
        _, _, last = passed.rpartition("\n")
        column += len(last)
        before = (before + last)[-BEFORE:]
        if len(after) > AFTER:
            break
    return Place(line, column, before, after)
