"""Bot Saves Princess 2: one step that brings the bot closer to the princess.

This version forgives untidy input. The plain one is testcases/princess/reference.py.

In:    N; the bot's row and column, counted from 0; N rows of - empty, m bot, p princess.
Out:   UP, DOWN, LEFT or RIGHT.
Idea:  Nothing is in the way, so the distance is the gap in rows plus the gap in columns, and any
       step that narrows either gap lies on a shortest path. Close the rows first.
Cost:  O(N * N), to find her.
"""


def nextMove(n: int, r: int, c: int, grid: "list[str]") -> str:
    bot_row, bot_column = bot_in(grid, r, c)
    princess_row, princess_column = place_of("p", grid)
    down = princess_row - bot_row
    right = princess_column - bot_column
    if down != 0:
        return "DOWN" if down > 0 else "UP"
    return "LEFT" if right < 0 else "RIGHT"


def bot_in(grid: "list[str]", r: int, c: int) -> "tuple[int, int]":
    """Callers often give the column before the row, so a drawn bot outranks r and c."""
    if any("m" in row for row in grid):
        return place_of("m", grid)
    return r, c


def place_of(mark: str, grid: "list[str]") -> "tuple[int, int]":
    for number, row in enumerate(grid):
        if mark in row:
            return number, row.index(mark)
    raise ValueError(f"the board has no {mark}")


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import codecs
import os
import sys

TYPE_CHECKING = False  # importing typing would take longer than all the rest
if TYPE_CHECKING:
    from typing import Any, Iterator

MAX_N = 5000
LOOKALIKES = {
    "\r": "\n",
    "\ufeff\u200b\u200e\u200f\u2060\x1a\udca0(),": " ",  # what does not show, or does not matter
    "\u2014\udc97": "---",  # blogs join hyphens into dashes
    "\u2013\udc96": "--",
    "\u2010\u2011\u2212": "-",
}
TRANSLATION = {ord(char): LOOKALIKES[chars] for chars in LOOKALIKES for char in chars}


def read_lines(stream: "Any") -> "Iterator[str]":
    """The lines that are not blank, however they were saved."""
    binary = getattr(stream, "buffer", stream)
    if hasattr(binary, "peek"):  # a StringIO holds text already
        encoding = "utf-8"  # in which a byte of Windows-1252, such as A0, becomes U+DCA0
        if b"\0" in binary.peek():
            import json  # only now, since it doubles the time to start

            encoding = json.detect_encoding(binary.peek())
        stream = codecs.iterdecode(binary, encoding, "surrogateescape")
    for text in stream:
        text = text.translate(TRANSLATION)
        if not "".join(text[:80].split()).isprintable():
            raise ValueError("the input is not text")
        yield from filter(str.strip, text.split("\n"))


def parse(lines: "Iterator[str]") -> "tuple[int, int, int, list[str]]":
    """N, the bot's row and column as given, and the rows."""
    words = []
    for line in lines:
        words += line.split()
        if len(words) >= 3:
            break
    try:
        n, r, c = map(int, words[:3])
    except ValueError:
        raise ValueError("the input is empty, or lacks N and the bot's row and column") from None
    grid = ["".join(row.lower().split()) for row in (*words[3:], *lines)]
    if not 2 <= n <= MAX_N:
        raise ValueError(f"N is {n}, outside the limits of 2 to {MAX_N}")
    check_rows(n, grid)
    check_marks(n, r, c, grid)
    return n, r, c, grid


def check_rows(n: int, grid: "list[str]") -> None:
    for number, row in enumerate(grid):
        if len(row) != n or row.strip("-mp"):
            raise ValueError(f"row {number} (from 0) is not {n} cells of - m or p: {row[:40]!a}")
    if len(grid) < n:
        raise ValueError(f"row {len(grid)} (from 0) is missing: N is {n}")
    if len(grid) > n:
        raise ValueError(f"row {n} (from 0) is extra: N is {n}")


def check_marks(n: int, r: int, c: int, grid: "list[str]") -> None:
    cells = "".join(grid)
    for mark, name in ("p", "princess"), ("m", "bot"):
        if cells.count(mark) > 1:
            raise ValueError(f"row {cells.rindex(mark) // n} (from 0) has a second {name}")
    if "p" not in cells:
        raise ValueError("the board has no princess (p)")
    if not (0 <= r < n and 0 <= c < n):
        raise ValueError(f"the position {r} {c} is off the {n} by {n} board")
    row, column = bot_in(grid, r, c)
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
    if n > 99:
        sys.stderr.write(f"note: solved, though N = {n} is outside 2 to 99\n")
    elif grid[c][r] == "m" and r != c:
        sys.stderr.write("note: solved, though the position gives the column before the row\n")


if __name__ == "__main__":
    main()
