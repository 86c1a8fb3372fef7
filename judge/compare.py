"""The first difference between an output and the expected answer, in bounded memory.

A text is a stream of pieces. Each piece splits into units, which are compared: its characters, or
its tokens. A second pass turns the index of the first unit that differs into a line and a column.
"""

import re
import sys
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from pathlib import Path

from .problem import Problem, Table
from .text import AS_BYTE, chunks

BEFORE, AFTER = 24, 200  # characters kept on each side of a difference
INTEGER = r"[+-]?[0-9]+"
DECIMAL = r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?"
# Text that ends between tokens, or else a fixed length of one huge token.
WHOLE_TOKENS = r"(?s).{0,65536}[ \t\n]|[^ \t\n]{65536}(?=.)"
UNIT_NAMES = {"": "the end of the output", "\n": "the end of the line", " ": "a space"}

Text = Iterator[str]


def first_difference(answer: Path, output: Path, problem: Problem) -> tuple[str, Table]:
    """The difference in words, if there is one, and the part of each text around it."""
    pairs = zip_longest(all_units(answer, problem), all_units(output, problem), fillvalue="")
    for index, (one, other) in enumerate(pairs):
        if one != other and not is_close(one, other, problem.tolerance):
            _, wanted, expected = locate(answer, index, problem)
            position, found, got = locate(output, index, problem)
            return f"{position}: expected {wanted}, got {found}", {"expected": expected, "got": got}
    return "", {}


def all_units(path: Path, problem: Problem) -> Text:
    return chain.from_iterable(units(piece, problem) for piece in pieces(path, problem))


def printed(path: Path) -> Text:
    return chunks(path, encoding="utf-8", errors=AS_BYTE, newline="")


def pieces(path: Path, problem: Problem) -> Text:
    if problem.compare == "exact":
        return printed(path)
    return uncut(trimmed(chunks(path, encoding="utf-8-sig", errors=AS_BYTE)))


def token_pattern(problem: Problem) -> str:
    """With a tolerance, lines are compared word by word. No pattern means by character."""
    if problem.compare == "tokens":
        return r"[^ \t\n]+"
    return "" if problem.tolerance is None else r"[^ \t\n]+|\n"


def units(piece: str, problem: Problem) -> Sequence[str]:
    if problem.ignore_case:
        piece = piece.casefold()
    if not token_pattern(problem):
        return piece
    tokens = re.findall(token_pattern(problem), piece)
    if piece[-1:] not in " \t\n":  # a space, which no whole token has, says that it goes on
        tokens[-1] += " "
    return tokens


def trimmed(text: Text) -> Text:
    """The text without the spaces that end a line, and with one line end at its end."""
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
    yield "\n"


def uncut(text: Text) -> Text:
    """The same text, in pieces that end between tokens."""
    rest = ""
    for chunk in text:
        rest += chunk
        while piece := re.match(WHOLE_TOKENS, rest):
            yield piece[0]
            rest = rest[piece.end() :]


def is_close(expected: str, got: str, tolerance: float | None) -> bool:
    """Both must be decimals, and not both integers."""
    pair = f"{expected} {got}"
    if tolerance is None or not re.fullmatch(f"(?!{INTEGER} {INTEGER}$){DECIMAL} {DECIMAL}", pair):
        return False
    from decimal import Decimal  # exact at the boundary, where floats are not

    value = Decimal(expected)
    return abs(value - Decimal(got)) <= Decimal(str(tolerance)) * abs(value).max(1)


def locate(path: Path, index: int, problem: Problem) -> tuple[str, str, str]:
    """The position of the unit with this index, its name, and the part of its line around it."""
    text, line, column, before, after = pieces(path, problem), 1, 1, "", ""
    for piece in text:
        size = len(units(piece, problem))
        if index < size:
            cut = start_of(index, piece, problem)
            piece, after = piece[:cut], (piece[cut:] + next(text, ""))[:AFTER]
        *earlier, last = piece.split("\n")
        if earlier:
            line, column, before = line + len(earlier), 1, ""
        index, column, before = index - size, column + len(last), (before + last)[-BEFORE:]
        if after:
            break
    unit, *_ = re.findall(f"(?s){token_pattern(problem) or '.'}|$", after[:40])
    excerpt = before + after.split("\n")[0]
    return f"line {line}, column {column}", UNIT_NAMES.get(unit, f"'{unit}'"), excerpt


def start_of(index: int, piece: str, problem: Problem) -> int:
    """Where a unit starts. Folding letter case can change lengths, so prefixes are measured."""
    return bisect(range(len(piece)), index, key=lambda end: len(units(piece[: end + 1], problem)))
