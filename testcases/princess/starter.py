"""Bot Saves Princess 2."""

import sys


def nextMove(n: int, r: int, c: int, grid: "list[str]") -> str:
    """Return UP, DOWN, LEFT or RIGHT: a step from row r, column c towards the p in the grid."""
    raise NotImplementedError("write nextMove")


if __name__ == "__main__":
    size, row, column, *rows = sys.stdin.read().split()
    print(nextMove(int(size), int(row), int(column), rows))
