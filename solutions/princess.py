"""Bot Saves Princess 2: one step that brings the bot closer to the princess.

In:    N; the bot's row and column, counted from 0; N rows of - empty, m bot, p princess.
Out:   UP, DOWN, LEFT or RIGHT.
Idea:  Nothing is in the way, so the distance is the gap in rows plus the gap in columns, and any
       step that narrows either gap lies on a shortest path. Close the rows first.
Cost:  O(N * N), to find her.
"""

import io
import os
import sys

TYPE_CHECKING = False  # importing typing would take longer than all the rest
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_N, MAX_LINE = 5000, 50000000


def nextMove(n: int, r: int, c: int, grid: "list[str]") -> str:
    princess, bot = find("p", grid), find("m", grid) or (r, c)
    if not princess:
        raise ValueError("the board has no princess (p)")
    if not (0 <= r < n and 0 <= c < n):
        raise ValueError(f"the position {r} {c} is off the {n} by {n} board")
    if bot not in ((r, c), (c, r)):  # if row and column were exchanged, the drawing wins
        raise ValueError(f"the position is {r} {c}, but m is at row {bot[0]}, column {bot[1]}")
    if bot == princess:
        raise ValueError("the bot has already reached the princess")
    if bot[0] != princess[0]:
        return "UP" if princess[0] < bot[0] else "DOWN"
    return "LEFT" if princess[1] < bot[1] else "RIGHT"


def find(mark: str, grid: "list[str]") -> "tuple[int, int] | None":
    """The row and column of the only such mark, if it is drawn."""
    place = None
    for r, row in enumerate(grid):
        if mark in row:
            if place or row.count(mark) > 1:
                name = "princess" if mark == "p" else "bot"
                raise ValueError(f"row {r} (from 0) has a second {name} ({mark})")
            place = (r, row.index(mark))
    return place


def read_lines() -> "Iterator[str]":
    """The lines that are not blank, however saved. Lone bytes of Windows-1252 arrive as U+DCxx."""
    head = sys.stdin.buffer.peek(2)[:2]  # type: ignore[union-attr]
    wide = "utf-16-be" if head[:1] in b"\0\xfe" else "utf-16-le"
    codec = (wide, "replace") if b"\0" in head or head >= b"\xfe" else ("utf-8", "surrogateescape")
    text = io.TextIOWrapper(sys.stdin.buffer, *codec)
    typed = dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a\udca0(),", " ")
    for dashes, width in ("\u2014\udc97", 3), ("\u2013\udc96", 2), ("\u2010\u2011\u2212", 1):
        typed.update(dict.fromkeys(dashes, "-" * width))  # blogs join hyphens into dashes
    table = str.maketrans(typed)
    for raw in iter(lambda: text.readline(MAX_LINE), ""):
        line = " ".join(raw.translate(table).lower().split())
        if "\ufffd" in line or not line[:80].isprintable():
            raise ValueError("the input is not text")
        if len(raw) == MAX_LINE:
            raise ValueError(f"a line is over the limit of {MAX_LINE} characters")
        if line:
            yield line


def parse(lines: "Iterator[str]") -> "tuple[int, int, int, list[str]]":
    words: "list[str]" = []
    for line in lines:
        words += line.split()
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
    grid = words[3:] + [line.replace(" ", "") for _, line in zip(range(n + 1), lines)]
    for i, row in enumerate(grid[:n]):
        if row.strip("-mp"):
            raise ValueError(f"row {i} (from 0) holds {row.strip('-mp')[0]!a}, not - m or p")
        if len(row) != n:
            raise ValueError(f"row {i} (from 0) has {len(row)} cells, expected {n}")
    if len(grid) != n:
        fault = "missing" if len(grid) < n else "extra"
        raise ValueError(f"row {min(len(grid), n)} (from 0) is {fault}: expected {n} rows")
    return n, r, c, grid


def main() -> None:
    try:
        n, r, c, grid = parse(read_lines())
        print(nextMove(n, r, c, grid), flush=True)
    except ValueError as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:
        os._exit(0)  # a normal exit would try the closed pipe again, and complain
    notes = [f"N = {n} is outside 2 to 99"] if n > 99 else []
    if grid[r][c] != "m" and find("m", grid):
        notes.append("the position gives the column before the row")
    if notes:
        sys.stderr.write(f"note: solved, though {' and '.join(notes)}\n")


if __name__ == "__main__":
    main()
