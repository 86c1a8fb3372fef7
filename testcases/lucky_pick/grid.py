"""A case as rows of numbers, for the checker, the generator and the drawing."""

import re

from reference import Grid

Block = tuple[int, int]  # a row and a column, from 0


def read(case: str) -> Grid:
    _, *rows = case.split()
    return [[int(amount) for amount in row.split("#")] for row in rows]


def write(grid: Grid) -> str:
    return f"{len(grid)}\n" + "".join("#".join(map(str, row)) + "\n" for row in grid)


def block(position: str, n: int) -> Block | None:
    """The block that a position such as 3#1 names, if it is on the grid."""
    if not re.fullmatch("[1-9][0-9]{0,3}#[1-9][0-9]{0,3}", position):
        return None
    row, column = map(int, position.split("#"))
    return (row - 1, column - 1) if row <= n and column <= n else None
