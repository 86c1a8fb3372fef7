"""Game Center (Lucky Pick): the blocks whose worst payout is the largest.

In:    N, then N rows of N amounts joined by #.
Out:   row#column of every best block, counted from 1, in row-major order.
Idea:  A block's worst payout is the least amount in the 3 by 3 window round it. Take the least
       down each column of three rows, then the least of each three of those. At an edge, repeat
       the edge: a copy changes no minimum. Most rows cannot match the best payout so far, and a
       glance at every third column shows it.
Cost:  O(N * N) time. Beside the text and the answer, three rows of numbers are held.
"""

import io
import os
import sys

TYPE_CHECKING = False  # importing typing would take longer than most grids do
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_N, MAX_LINE = 5000, 50000000
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)  # an amount may be any integer


def least(xs: "list[int]", ys: "list[int]", zs: "list[int]") -> "list[int]":
    """The least of three lists, place by place. Comparing is much faster than calling min."""
    if xs == ys == zs:
        return ys
    return [(x if x < z else z) if x < y else (y if y < z else z) for x, y, z in zip(xs, ys, zs)]


def worst_payouts(above: "list[int]", row: "list[int]", below: "list[int]") -> "list[int]":
    low = least(above, row, below)
    return least(low[:1] + low[:-1], low, low[1:] + low[-1:])


def can_pay(bar: int, above: "list[int]", row: "list[int]", below: "list[int]") -> bool:
    """Is there a block in the row whose worst payout is at least bar?"""
    c, n = 0, len(row)
    while c < n:
        last = c + 1 if c + 1 < n else c
        while above[last] >= bar and row[last] >= bar and below[last] >= bar:
            if last < c or last == 0:
                return True
            last -= 1
        c = last + 2  # the first block whose window misses that poor column
    return False


def best_blocks(rows: "list[str]") -> "list[tuple[int, list[str]]]":
    """Each row that has best blocks, with their column numbers as text."""
    n = len(rows)
    labels = [str(c + 1) for c in range(n)]
    # Start from a real payout at the far end, or rising amounts would beat the bar on every row.
    bottom = amounts(rows, n - 1)
    best = max(worst_payouts(amounts(rows, max(n - 2, 0)), bottom, bottom))
    found: "list[tuple[int, list[str]]]" = []
    row = below = amounts(rows, 0)
    for r in range(1, n + 1):
        above, row, below = row, below, amounts(rows, min(r, n - 1))
        if can_pay(best, above, row, below):
            payouts = worst_payouts(above, row, below)
            top = max(payouts)
            if top > best:
                best, found = top, []
            found.append((r, [label for label, paid in zip(labels, payouts) if paid == best]))
    return found


def amount_value(rows: "list[str]") -> "list[str]":
    return [f"{r}#{c}" for r, columns in best_blocks(rows) for c in columns]


def amounts(rows: "list[str]", r: int) -> "list[int]":
    """One row as numbers. Spaces or commas may stand for #, and a # may end the row."""
    row = rows[r].strip()
    words = row.rstrip("#").split("#") if "#" in row else row.replace(",", " ").split()
    try:
        if len(words) == len(rows) and "_" not in row:  # int would read 4_2 as 42
            return list(map(int, words))
    except ValueError:
        pass
    for earlier in range(r):
        amounts(rows, earlier)  # the first faulty row is the one to name
    for c, word in enumerate(map(str.strip, words), 1):
        if not is_integer(word):
            fault = f"{word[:20]!a} is not an integer" if word else "the amount is missing"
            raise ValueError(f"row {r + 1}, column {c}: {fault}")
    raise ValueError(f"row {r + 1} has {len(words)} amounts, expected {len(rows)}")


def is_integer(word: str) -> bool:
    return (word[1:] if word[:1] in "+-" else word).isdecimal()


def read_lines() -> "Iterator[str]":
    """The lines that are not blank, however saved. Lone bytes of Windows-1252 arrive as U+DCxx."""
    head = sys.stdin.buffer.peek(2)[:2]  # type: ignore[union-attr]
    wide = "utf-16-be" if head[:1] in b"\0\xfe" else "utf-16-le"
    codec = (wide, "replace") if b"\0" in head or head >= b"\xfe" else ("utf-8", "surrogateescape")
    text = io.TextIOWrapper(sys.stdin.buffer, *codec)
    typed = dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a\udca0", " ")
    table = str.maketrans(dict(typed, **{"\u2212": "-"}))
    for raw in iter(lambda: text.readline(MAX_LINE), ""):
        line = raw.translate(table).strip()
        if "\ufffd" in line or not "".join(line[:80].split()).isprintable():
            raise ValueError("the input is not text")
        if len(raw) == MAX_LINE:
            raise ValueError(f"a line is over the limit of {MAX_LINE} characters")
        if line:
            yield line


def parse(lines: "Iterator[str]") -> "list[str]":
    """The rows, checked against N. They may all stand on one line."""
    first = next(lines, "").split(None, 1)
    if not first:
        raise ValueError("the input is empty: expected N, then N rows")
    if not is_integer(first[0]):
        raise ValueError(f"the input must start with N, not {first[0][:20]!a}")
    if len(first[0]) > 20 or not 1 <= int(first[0]) <= MAX_N:
        raise ValueError(f"N is {first[0][:20]}, outside the limits of 1 to {MAX_N}")
    n = int(first[0])
    rows = first[1:] + [line for _, line in zip(range(n + 1), lines)]
    if len(rows) == 1 < n:
        words = " ".join(rows[0].split()).replace(" # ", "#").split()
        if "#" not in rows[0]:
            words = ["#".join(words[i : i + n]) for i in range(0, len(words), n)]
        rows = words
    if len(rows) < n:
        raise ValueError(f"row {len(rows) + 1} is missing: expected {n} rows, found {len(rows)}")
    if len(rows) > n:
        raise ValueError(f"row {n + 1} is extra: expected {n} rows")
    return rows


def main() -> None:
    try:
        rows = parse(read_lines())
        for r, columns in best_blocks(rows):
            sys.stdout.write(f"{r}#" + f"\n{r}#".join(columns) + "\n")
        sys.stdout.flush()
    except ValueError as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:
        os._exit(0)  # a normal exit would try the closed pipe again, and complain
    if not 2 <= len(rows) <= 499:
        sys.stderr.write(f"note: solved, though N = {len(rows)} is outside 2 to 499\n")


if __name__ == "__main__":
    main()
