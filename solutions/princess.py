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
import gc
import os
import sys
from itertools import chain, takewhile

TYPE_CHECKING = False  # importing typing would take longer than all the rest
if TYPE_CHECKING:
    from typing import Any, Iterator

MAX_N = 5000
MAX_DIGITS = 4300  # as in newer Pythons; older ones take minutes over a long number
MAX_LINE = 50000000  # characters
MAX_BLANK = 50000000  # characters of blank lines, one after another
PIECE = 65536  # read at a time
LOOKALIKES = {
    "\ufeff\u200b\u200e\u200f\u2060\x1a\udca0(),": " ",  # what does not show, or does not matter
    "\u2014\udc97": "---",  # blogs join hyphens into dashes
    "\u2013\udc96": "--",
    "\u2010\u2011\u2212": "-",
}
TRANSLATION = {ord(char): LOOKALIKES[chars] for chars in LOOKALIKES for char in chars}


def read_replacement(stream: "Any") -> "Iterator[str]":
    """The lines of whatever a contest template has put in place of standard input."""
    lines = stream
    if hasattr(stream, "readline"):
        lines = takewhile(bool, iter(stream.readline, None))
    elif hasattr(stream, "read"):
        lines = [stream.read()]
    for line in lines:
        yield line.decode() if isinstance(line, bytes) else line
        yield "\n"  # the line may lack it, and a blank line does no harm


def read_pieces(stream: "Any") -> "Iterator[str]":
    """The text as it arrives, however it was saved."""
    binary = getattr(stream, "buffer", stream)
    if not hasattr(type(binary), "peek"):  # only a real binary file's own class has it
        return read_replacement(stream)
    start = binary.read(4)  # a pipe may give even these one at a time
    encoding = "utf-8"  # in which a byte of Windows-1252, such as A0, becomes U+DCA0
    if b"\0" in start or start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        import json  # only now, since it doubles the time to start

        encoding = json.detect_encoding(start)
    pieces = chain([start], iter(lambda: binary.read1(PIECE), b""))
    return codecs.iterdecode(pieces, encoding, "surrogateescape")


def read_blocks(stream: "Any") -> "Iterator[str]":
    """The text in blocks of whole lines. A line that is too long is refused before it ends."""
    parts: "list[str]" = []  # of the line that has not ended yet
    length = 0
    for piece in read_pieces(stream):
        piece = piece.replace("\r", "\n")
        length += len(piece.partition("\n")[0])
        if length > MAX_LINE:
            raise ValueError(f"a line is over the limit of {MAX_LINE} characters")
        ended, line_end, started = piece.rpartition("\n")
        if line_end:
            yield "".join([*parts, ended, line_end])
            parts = []
            length = len(started)
        parts.append(started)
    yield "".join(parts)


def read_lines(stream: "Any") -> "Iterator[str]":
    """The lines that are not blank, with each lookalike character replaced."""
    number = 1  # of the next such line
    blank = 0  # characters since the last one
    try:
        for block in read_blocks(stream):
            text = block.translate(TRANSLATION).strip()
            blank = 0 if text else blank + len(block)
            if blank > MAX_BLANK:
                raise ValueError(f"blank lines run past the limit of {MAX_BLANK} characters")
            for line in text.split("\n"):
                if not line.strip():
                    continue
                if not "".join(line[:80].split()).isprintable():
                    raise ValueError(f"line {number} is not text")
                yield line
                number += 1
    except UnicodeDecodeError:
        raise ValueError(f"line {number}, or a later one, is cut short or is not text") from None


def parse(lines: "Iterator[str]") -> "tuple[int, int, int, list[str]]":
    """N, the bot's row and column as given, and the rows."""
    words = []
    for line in lines:
        words += line.split(maxsplit=MAX_N + 3)  # the rows may follow on the same line
        if len(words) >= 3:
            break
    try:
        n, r, c = map(integer, words[:3])
    except ValueError:
        raise ValueError("the input is empty, or lacks N and the bot's row and column") from None
    if not 2 <= n <= MAX_N:
        raise ValueError(f"N is {words[0][:20]}, outside the limits of 2 to {MAX_N}")
    grid = read_rows(n, chain(words[3:], lines))
    check_marks(n, r, c, grid)
    return n, r, c, grid


def integer(word: str) -> int:
    if len(word) > MAX_DIGITS:
        raise ValueError("too many digits")
    return int(word)


def read_rows(n: int, lines: "Iterator[str]") -> "list[str]":
    grid = []
    for number, line in enumerate(lines):
        if number == n:
            raise ValueError(f"row {n} (from 0) is extra: N is {n}")
        row = "".join(line.lower().split())
        if len(row) != n or row.strip("-mp"):
            raise ValueError(f"row {number} (from 0) is not {n} cells of - m or p: {row[:40]!a}")
        grid.append(row)
    if len(grid) < n:
        raise ValueError(f"row {len(grid)} (from 0) is missing: N is {n}")
    return grid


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
        sys.stdout.write(nextMove(n, r, c, grid) + "\n")  # a template may have replaced print
        sys.stdout.flush()
    except ValueError as error:
        sys.exit(f"error: {error}")
    except MemoryError:
        sys.exit("error: the input needs more memory than there is")
    except BrokenPipeError:
        os._exit(0)  # a normal exit would try the closed pipe again, and complain
    if n > 99:
        sys.stderr.write(f"note: solved, though N = {n} is outside 2 to 99\n")
    elif grid[c][r] == "m" and r != c:
        sys.stderr.write("note: solved, though the position gives the column before the row\n")


if __name__ == "__main__":
    main()
    if hasattr(gc, "freeze"):  # spares the exit a walk over every object: a tenth of the run
        gc.freeze()
