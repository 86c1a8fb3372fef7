"""Game Center (Lucky Pick): the blocks whose worst payout is the largest.

This is the fast version. Learn from the plain one first: testcases/lucky_pick/reference.py.

In:    N, then N rows of N amounts joined by #.
Out:   row#column of every best block, counted from 1, in row-major order.
Idea:  A block's worst payout is the least amount in the 3 by 3 window around it. Take the least
       down each column of three rows, then the least of each three of those. At an edge, repeat
       the edge: a copy changes no minimum. Skip the rows that cannot match the best so far.
Cost:  O(N * N) time. Beside the text and the answer, three rows of numbers are held.
"""

import sys

MAX_DIGITS = 100000
if hasattr(sys, "set_int_max_str_digits"):  # newer Pythons stop at 4300 digits
    sys.set_int_max_str_digits(MAX_DIGITS)


def amount_value(n: "int | list[str]" = 0, rows: "list[str] | None" = None) -> "list[str]":
    """The best positions. Call it as amount_value(n, rows) or as amount_value(rows)."""
    if rows is None:
        assert not isinstance(n, int), "the rows are missing"
        rows = n
    return [f"{row}#{column}" for row, columns in best_blocks(rows) for column in columns]


def best_blocks(rows: "list[str]") -> "list[tuple[int, list[str]]]":
    """Each row that has best blocks, with their column numbers as text."""
    n = len(rows)
    labels = [f"{column}" for column in range(1, n + 1)]
    # The higher `best` starts, the more rows are skipped, and any real block's payout is a safe
    # start. The last row's is taken because amounts that rise downwards are the worst case: from
    # the first row's, each row would beat the one above it, and none could be skipped.
    bottom = amounts(rows[-1], n)
    best = max(worst_payouts(amounts(rows[n - 2], n), bottom, bottom))
    found: "list[tuple[int, list[str]]]" = []
    row = below = amounts(rows[0], n)
    for number in range(1, n + 1):
        above, row = row, below
        if number < n:  # the last row stands in for the one below it
            below = amounts(rows[number], n)
        if can_pay(best, above, row, below):
            payouts = worst_payouts(above, row, below)
            top = max(payouts)
            if top > best:
                best = top
                found = []
            found.append((number, [label for label, paid in zip(labels, payouts) if paid == best]))
    return found


def can_pay(target: int, above: "list[int]", row: "list[int]", below: "list[int]") -> bool:
    """Can a block of this row pay the target? It needs three adjacent columns that all do."""
    adjacent = 1  # the left edge counts as such a column
    for upper, middle, lower in zip(above, row, below):
        if upper >= target and middle >= target and lower >= target:
            adjacent += 1
            if adjacent == 3:
                return True
        else:
            adjacent = 0
    return adjacent == 2  # and so does the right edge


def worst_payouts(above: "list[int]", row: "list[int]", below: "list[int]") -> "list[int]":
    columns = least(above, row, below)
    # Each column, with its left and its right neighbour.
    return least(columns, columns[:1] + columns[:-1], columns[1:] + columns[-1:])


def least(xs: "list[int]", ys: "list[int]", zs: "list[int]") -> "list[int]":
    """min(x, y, z), place by place. Comparing is several times faster than calling min."""
    if xs == ys == zs:
        return ys
    return [(x if x < z else z) if x < y else (y if y < z else z) for x, y, z in zip(xs, ys, zs)]


def amounts(row: str, n: int) -> "list[int]":
    words = words_of(row)
    if len(words) != n:
        raise ValueError(f"a row has {len(words)} amounts, expected {n}")
    return list(map(int, words))


def words_of(row: str) -> "list[str]":
    """Spaces or commas may stand for #, and a # may end the row."""
    if "#" in row:
        return row.strip().rstrip("#").split("#")
    return row.replace(",", " ").split()


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import codecs
import os
from itertools import chain, islice, takewhile

TYPE_CHECKING = False  # importing typing would take longer than all the rest
if TYPE_CHECKING:
    from typing import Any, Iterator

MAX_N = 5000
MAX_LINE = 50000000  # characters
MAX_BLANK = 50000000  # characters of blank lines, one after another
PIECE = 65536  # read at a time
LOOKALIKES = {
    "\ufeff\u200b\u200e\u200f\u2060\x1a\udca0": " ",  # what does not show
    "\u2212": "-",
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


def parse(lines: "Iterator[str]") -> "list[str]":
    """N rows, still as text."""
    first_line = next(lines, None)
    if first_line is None:
        raise ValueError("the input is empty: expected N, then N rows")
    size, *rows = first_line.split(maxsplit=1)
    # Unlike int, float is quick on any number of digits.
    if not is_integer(size) or not 1 <= float(size) <= MAX_N:
        raise ValueError(f"the input must start with N, from 1 to {MAX_N}, but is {size[:20]!a}")
    n = int(float(size))
    rows += islice(lines, n + 1 - len(rows))  # one too many is enough to refuse
    if len(rows) == 1 and n > 1:
        rows = rows_on_one_line(rows[0], n)
    if len(rows) < n:
        raise ValueError(f"row {len(rows) + 1} is missing: N is {n}")
    if len(rows) > n:
        raise ValueError(f"row {n + 1} is extra: N is {n}")
    return rows


def rows_on_one_line(line: str, n: int) -> "list[str]":
    words = " ".join(line.split()).replace(" # ", "#").split()
    if "#" in line:
        return words
    return ["#".join(words[start : start + n]) for start in range(0, len(words), n)]


def is_integer(word: str) -> bool:
    digits = word[1:] if word.startswith(("+", "-")) else word
    return digits.isdecimal()


def check_rows(rows: "list[str]") -> None:
    """Name the first fault, if there is one."""
    for number, row in enumerate(rows, 1):
        words = words_of(row)
        for column, word in enumerate(words, 1):
            word = word.strip()
            if not is_integer(word) or len(word.lstrip("+-")) > MAX_DIGITS:
                raise ValueError(
                    f"row {number}, column {column}: {word[:20]!a} is not an integer "
                    f"within the limit of {MAX_DIGITS} digits"
                )
        if len(words) != len(rows):
            raise ValueError(f"row {number} has {len(words)} amounts, expected {len(rows)}")


def solve(rows: "list[str]") -> "list[tuple[int, list[str]]]":
    """Checking each amount takes longer than solving, so it waits for a sign of trouble."""
    if any("_" in row or len(row) > MAX_DIGITS for row in rows):  # int would read 4_2 as 42
        check_rows(rows)
    try:
        return best_blocks(rows)
    except ValueError:
        check_rows(rows)
        raise


def main() -> None:
    try:
        rows = parse(read_lines(sys.stdin))
        for row, columns in solve(rows):  # a template may have replaced print
            sys.stdout.write(f"{row}#" + f"\n{row}#".join(columns) + "\n")
        sys.stdout.flush()
    except ValueError as error:
        sys.exit(f"error: {error}")
    except MemoryError:
        sys.exit("error: the input needs more memory than there is")
    except BrokenPipeError:
        os._exit(0)  # a normal exit would try the closed pipe again, and complain
    if not 2 <= len(rows) <= 499:
        sys.stderr.write(f"note: solved, though N = {len(rows)} is outside 2 to 499\n")


if __name__ == "__main__":
    main()
