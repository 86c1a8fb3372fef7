"""Leaves the walls around a board out of a report."""

from itertools import pairwise


def open_part(rows: list[str]) -> tuple[list[int | None], range]:
    """The rows and the columns with open cells. None stands for rows of wall between them."""
    open_rows = [r for r, row in enumerate(rows) if row.strip("#")]
    kept: list[int | None] = [open_rows[0]]
    for above, r in pairwise(open_rows):
        kept += [r] if r == above + 1 else [None, r]
    columns = [c for row in rows for c, mark in enumerate(row) if mark != "#"]
    return kept, range(min(columns), max(columns) + 1)


def label(r: int | None) -> str:
    return f"{':' if r is None else r + 1:>2}"


def crop(case: str, output: str, answer: str) -> str:
    rows = case.split()
    kept, columns = open_part(rows)
    lines = [
        f"{label(r)}  "
        + ("#" * len(columns) if r is None else rows[r][columns.start : columns.stop])
        for r in kept
    ]
    lines[0] += f"   columns {columns.start + 1} to {columns.stop}; the rest is wall"
    return "\n".join(lines)
