"""Bot Saves Princess 2."""


def nextMove(n: int, r: int, c: int, grid: "list[str]") -> str:
    """Return UP, DOWN, LEFT or RIGHT: a step from row r, column c towards the p in the grid."""
    raise NotImplementedError("write nextMove")


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import sys

if __name__ == "__main__":
    size, row, column, *rows = sys.stdin.read().split()
    step = nextMove(int(size), int(row), int(column), rows)
    if not isinstance(step, str):
        sys.stderr.write(f"nextMove returned {step!r:.40}; it must return a string\n")
    print(step)
