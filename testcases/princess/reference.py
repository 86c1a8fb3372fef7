"""Bot Saves Princess 2, the plain version: try each step, and take one that gets closer.

Cost: one look at each of the N * N cells, to find her.
"""

import sys
from typing import List, Tuple

Cell = Tuple[int, int]
STEPS = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


def nextMove(n: int, r: int, c: int, grid: List[str]) -> str:
    cells = [(row, column) for row in range(n) for column in range(n)]
    princess = next((row, column) for row, column in cells if grid[row][column] == "p")
    return min(STEPS, key=lambda step: distance(moved((r, c), step), princess))


def moved(cell: Cell, step: str) -> Cell:
    (row, column), (down, right) = cell, STEPS[step]
    return row + down, column + right


def distance(one: Cell, other: Cell) -> int:
    """Nothing is in the way, so the gap in rows and the gap in columns add up."""
    (row, column), (other_row, other_column) = one, other
    return abs(row - other_row) + abs(column - other_column)


# ---- Standard input and output. A box that calls the function needs only what is above. ----

if __name__ == "__main__":
    try:
        size, bot_row, bot_column, *rows = sys.stdin.read().split()
        print(nextMove(int(size), int(bot_row), int(bot_column), rows))
    except (ValueError, IndexError, StopIteration):
        sys.exit("this version reads only N, the bot's row and column, and N rows of - m p")
