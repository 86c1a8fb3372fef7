"""Cuts a large grid down to the blocks around the first wrong position, for a report."""

from itertools import zip_longest

from grid import block

SIDE = 5


def window(centre: int, n: int) -> range:
    """Five rows or columns around one, kept inside the grid."""
    start = max(0, min(centre - SIDE // 2, n - SIDE))
    return range(start, min(start + SIDE, n))


def crop(case: str, output: str, answer: str) -> str:
    _, *lines = case.split()
    n = len(lines)
    if n <= SIDE:
        return case
    pairs = zip_longest(output.split(), answer.split(), fillvalue="")
    got, wanted = next(((got, wanted) for got, wanted in pairs if got != wanted), ("", ""))
    r, c = block(got, n) or block(wanted, n) or (0, 0)
    rows, columns = window(r, n), window(c, n)
    shown = ["#".join(lines[r].split("#")[columns.start : columns.stop]) for r in rows]
    part = f"rows {rows.start + 1} to {rows.stop}, columns {columns.start + 1} to {columns.stop}"
    return "\n".join([f"{n}, of which {part}:", *shown])
