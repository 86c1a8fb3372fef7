"""The first difference between an output and the expected answer, in bounded memory.

Each text is read in pieces, and a piece splits into units: its characters, or its tokens. Whole
runs of units are compared with one `==`, and only a run that differs is walked unit by unit.
"""

import re
import sys
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from .problem import Problem
from .result import Difference, Place
from .text import AS_BYTE, AS_WINDOWS, CHUNK, byte_chunks, encoding_of, printed, text_chunks

BEFORE = 24  # characters kept of the line before a difference
AFTER = 200  # and after it
LONGEST_UNIT = 40  # characters kept of a token that differs
SPACING = " \t\n"
INTEGER = r"[+-]?[0-9]+"
DECIMAL = r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?"
WHOLE_TOKENS = r"""(?sx)
    .{0,65536} [ \t\n]        # text that ends between tokens
    | [^ \t\n]{65536} (?=.)   # or else a fixed length of one huge token
"""

Text = Iterator[str]  # in pieces


def have_same_bytes(one: Path, other: Path) -> bool:
    pairs = zip_longest(byte_chunks(one), byte_chunks(other))
    return all(chunk == other_chunk for chunk, other_chunk in pairs)


def have_same_lines(one: Path, other: Path) -> bool:
    """For two answers, however each was saved."""
    return digest_of_lines(one) == digest_of_lines(other)


def digest_of_lines(answer: Path) -> bytes:
    from hashlib import sha256  # slow to load

    digest = sha256()
    for piece in trimmed(text_chunks(answer, encoding_of(answer), AS_WINDOWS)):
        digest.update(piece.encode())
    return digest.digest()


def first_difference(answer: Path, output: Path, problem: Problem) -> Difference | None:
    expected = Reader(answer, problem)
    got = Reader(output, problem)
    while True:
        wanted = expected.next_units()
        found = got.next_units()
        if not wanted and not found:
            return None
        same = number_alike(wanted, found, problem.tolerance)
        if same == 0:
            return Difference(expected.place(), got.place())
        expected.skip(same)
        got.skip(same)


def number_alike(wanted: Sequence[str], found: Sequence[str], tolerance: float | None) -> int:
    """How many units match, from the start of both."""
    size = min(len(wanted), len(found))
    if wanted[:size] == found[:size]:
        return size
    for index, (one, other) in enumerate(zip(wanted, found)):
        if one != other and not is_close(one, other, tolerance):
            return index
    return size


def is_close(expected: str, got: str, tolerance: float | None) -> bool:
    if tolerance is None:
        return False
    if {expected, got} == {"0", "-0"}:  # C++ prints a negated zero so
        return True
    are_decimals = re.fullmatch(DECIMAL, expected) and re.fullmatch(DECIMAL, got)
    are_integers = re.fullmatch(INTEGER, expected) and re.fullmatch(INTEGER, got)
    if are_integers or not are_decimals:
        return False
    from decimal import Decimal  # exact at the boundary, where floats are not

    value = Decimal(expected)
    return abs(value - Decimal(got)) <= Decimal(str(tolerance)) * max(abs(value), Decimal(1))


class Reader:
    """One of the two texts, and how far the comparison has come in it."""

    def __init__(self, path: Path, problem: Problem) -> None:
        self.problem = problem
        self.pieces = pieces(path, problem)
        self.piece = ""
        self.units: Sequence[str] = ""  # of the piece
        self.skipped = 0  # of those units
        # Where the piece starts, and what stands before that on its line.
        self.line = 1
        self.column = 1
        self.before = ""

    def next_units(self) -> Sequence[str]:
        """Some of the units that have not been skipped. There are none only at the end."""
        while self.skipped == len(self.units):
            self.move_past(self.piece)
            self.piece = next(self.pieces, "")
            self.units = units(self.piece, self.problem)
            self.skipped = 0
            if not self.piece:
                break
        return self.units[self.skipped :]

    def skip(self, number: int) -> None:
        self.skipped += number

    def move_past(self, text: str) -> None:
        last_line = text[text.rfind("\n") + 1 :]
        if "\n" in text:
            self.line += text.count("\n")
            self.column = 1
            self.before = ""
        self.column += len(last_line)
        self.before = (self.before + last_line)[-BEFORE:]

    def place(self) -> Place:
        """The place of the first unit that has not been skipped. This ends the reading."""
        start = self.start_of_next_unit()
        self.move_past(self.piece[:start])
        rest = self.piece[start:]
        while len(rest) < AFTER and (piece := next(self.pieces, "")):
            rest += piece
        unit = first_unit(rest[:LONGEST_UNIT], self.problem)
        after, _, _ = rest[:AFTER].partition("\n")
        return Place(self.line, self.column, unit, self.before, after)

    def start_of_next_unit(self) -> int:
        """Units keep no positions, and folding letter case changes lengths, so this searches."""

        def units_up_to(index: int) -> int:
            return len(units(self.piece[: index + 1], self.problem))

        return bisect(range(len(self.piece)), self.skipped, key=units_up_to)


def is_by_character(problem: Problem) -> bool:
    """With a tolerance, even lines are compared word by word."""
    return problem.compare != "tokens" and problem.tolerance is None


def units(piece: str, problem: Problem) -> Sequence[str]:
    if problem.ignore_case:
        piece = piece.casefold()
    if is_by_character(problem):
        return piece
    line_end = " " if problem.compare == "tokens" else " \n "  # in lines, it is a token too
    words = piece.replace("\t", " ").replace("\n", line_end).split(" ")
    tokens = list(filter(None, words))
    is_cut_in_a_token = piece != "" and piece[-1] not in SPACING
    if is_cut_in_a_token:
        tokens[-1] += " "  # no whole token has a space, so this part cannot be taken for one
    return tokens


def first_unit(text: str, problem: Problem) -> str:
    """As it is written, in its own letter case."""
    token = re.match(r"[^ \t\n]+", text)
    if token and not is_by_character(problem):
        return token[0]
    return text[:1]


def pieces(path: Path, problem: Problem) -> Text:
    """The text that counts in the comparison. No piece is empty."""
    if problem.compare == "exact":
        return printed(path)
    text = trimmed(text_chunks(path, "utf-8-sig", AS_BYTE))
    return text if is_by_character(problem) else cut_between_tokens(text)


def trimmed(text: Iterable[str]) -> Text:
    """The text without the spaces that end a line, and with one line end after its last line."""
    # What ends a chunk is held back, since it only counts if more text follows.
    is_empty = True
    line_ends = 0
    spaces: list[str] = []
    for chunk in text:
        if chunk.lstrip(" \t").startswith("\n"):  # the spaces that are held end a line
            spaces = []
        chunk = without_trailing_spaces(chunk)
        body = chunk.rstrip(SPACING)
        if body:
            for given in range(0, line_ends, CHUNK):
                yield "\n" * min(CHUNK, line_ends - given)
            yield from spaces
            yield body
            is_empty = False
            line_ends = 0
            spaces = []
        tail = chunk[len(body) :]
        line_ends += tail.count("\n")
        if last_spaces := tail.lstrip("\n"):
            spaces.append(sys.intern(last_spaces))  # so that a flood of them takes no memory
    if not is_empty:
        yield "\n"


def without_trailing_spaces(chunk: str) -> str:
    """The last line keeps its spaces, since it may go on in the next chunk."""
    if " " not in chunk and "\t" not in chunk:
        return chunk
    chunk = chunk.replace(" \n", "\n")  # much the commonest, and much quicker than what follows
    if " \n" not in chunk and "\t\n" not in chunk:
        return chunk
    *lines, last = chunk.split("\n")
    return "\n".join([line.rstrip(" \t") for line in lines] + [last])


def cut_between_tokens(text: Text) -> Text:
    rest = ""
    for chunk in text:
        rest += chunk
        while piece := re.match(WHOLE_TOKENS, rest):
            yield piece[0]
            rest = rest[piece.end() :]
