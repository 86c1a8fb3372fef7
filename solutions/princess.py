"""Bot Saves Princess 2: one step that brings the bot closer to the princess.

This version forgives untidy input. The plain one is testcases/princess/reference.py.

In:    N; the bot's row and column, counted from 0; N rows of - empty, m bot, p princess.
Out:   UP, DOWN, LEFT or RIGHT.
Idea:  Nothing is in the way, so the distance is the gap in rows plus the gap in columns, and any
       step that narrows either gap lies on a shortest path. Close the rows first.
Cost:  O(N * N), to find her.
"""


def nextMove(n: int, r: int, c: int, grid: "list[str]") -> str:
    [(princess_row, princess_column)] = places("p", grid)
    [(row, column)] = places("m", grid) or [(r, c)]  # the drawn bot wins if r and c are exchanged
    if princess_row != row:
        return "UP" if princess_row < row else "DOWN"
    return "LEFT" if princess_column < column else "RIGHT"


def places(mark: str, grid: "list[str]") -> "list[tuple[int, int]]":
    """The row and column of the mark, in each row that has it."""
    return [(r, row.index(mark)) for r, row in enumerate(grid) if mark in row]


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import codecs
import io
import os
import sys

TYPE_CHECKING = False  # importing typing would take longer than all the rest
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TextIO

MAX_N, MAX_LINE = 5000, 50000000
LOOKALIKES = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a\udca0(),"), " ")
for dashes, width in ("\u2014\udc97", 3), ("\u2013\udc96", 2), ("\u2010\u2011\u2212", 1):
    LOOKALIKES.update(dict.fromkeys(map(ord, dashes), "-" * width))  # blogs join hyphens


def encoding_of(start: bytes) -> str:
    """The encoding of a text that starts with these two bytes."""
    if start == codecs.BOM_UTF16_BE or start.startswith(b"\0"):
        return "utf-16-be"
    if start == codecs.BOM_UTF16_LE or start.endswith(b"\0"):
        return "utf-16-le"
    return "utf-8"


def read_lines(stream: "TextIO") -> "Iterator[str]":
    """The lines that are not blank, however they were saved. The stream stays open."""
    text = stream
    binary = getattr(stream, "buffer", None)
    if isinstance(binary, io.BufferedReader):
        encoding = encoding_of(binary.peek(2)[:2])
        # A stray byte of Windows-1252, such as A0, arrives as the character U+DCA0.
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        text = io.TextIOWrapper(binary, encoding, errors)
    try:
        for line in iter(lambda: text.readline(MAX_LINE + 1), ""):
            if len(line) > MAX_LINE:
                raise ValueError(f"a line is over the limit of {MAX_LINE} characters")
            line = line.translate(LOOKALIKES)
            if "\ufffd" in line or not "".join(line[:80].split()).isprintable():
                raise ValueError("the input is not text")
            yield from filter(None, map(str.strip, line.split("\r")))
    finally:
        if text is not stream and isinstance(text, io.TextIOWrapper):
            text.detach()


def parse(lines: "Iterator[str]") -> "tuple[int, int, int, list[str]]":
    """N, the bot's row and column as given, and the rows."""
    words: "list[str]" = []
    for line in lines:
        words += line.lower().split()
        if len(words) >= 3:
            break
    if not words:
        raise ValueError("the input is empty: expected N, the bot's position, then N rows")
    try:
        n, r, c = map(int, words[:3])
    except ValueError:
        start = " ".join(words[:3])[:30]
        raise ValueError(f"expected N, then the bot's row and column, not {start!a}") from None
    if not 2 <= n <= MAX_N:
        raise ValueError(f"N is {n}, outside the limits of 2 to {MAX_N}")
    grid = words[3:]
    for line in lines:
        grid.append("".join(line.lower().split()))
        if len(grid) > n:
            break
    check_rows(n, grid)
    check_pieces(n, r, c, grid)
    return n, r, c, grid


def check_rows(n: int, grid: "list[str]") -> None:
    for number, row in enumerate(grid[:n]):
        unknown = row.lstrip("-mp")
        if unknown:
            raise ValueError(f"row {number} (from 0) holds {unknown[0]!a}, not - m or p")
        if len(row) != n:
            raise ValueError(f"row {number} (from 0) has {len(row)} cells, expected {n}")
    if len(grid) != n:
        fault = "missing" if len(grid) < n else "extra"
        raise ValueError(f"row {min(len(grid), n)} (from 0) is {fault}: expected {n} rows")


def check_pieces(n: int, r: int, c: int, grid: "list[str]") -> None:
    cells = "".join(grid)
    for mark, name in ("p", "princess"), ("m", "bot"):
        if cells.count(mark) > 1:
            raise ValueError(f"row {cells.rindex(mark) // n} (from 0) has a second {name} ({mark})")
    if "p" not in cells:
        raise ValueError("the board has no princess (p)")
    if not (0 <= r < n and 0 <= c < n):
        raise ValueError(f"the position {r} {c} is off the {n} by {n} board")
    row, column = divmod(cells.index("m"), n) if "m" in cells else (r, c)
    if (row, column) not in ((r, c), (c, r)):
        raise ValueError(f"the position is {r} {c}, but m is at row {row}, column {column}")
    if grid[row][column] == "p":
        raise ValueError("the bot has already reached the princess")


def main() -> None:
    try:
        n, r, c, grid = parse(read_lines(sys.stdin))
        print(nextMove(n, r, c, grid), flush=True)
    except ValueError as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:
        os._exit(0)  # a normal exit would try the closed pipe again, and complain
    notes = [f"N = {n} is outside 2 to 99"] if n > 99 else []
    if grid[r][c] != "m" and places("m", grid):
        notes.append("the position gives the column before the row")
    if notes:
        sys.stderr.write(f"note: solved, though {' and '.join(notes)}\n")


if __name__ == "__main__":
    main()
