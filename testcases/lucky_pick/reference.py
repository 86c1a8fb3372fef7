"""Game Center (Lucky Pick), the plain version: look at every block and all its neighbours.

Cost: nine looks for each of the N * N blocks.
"""

import sys
from typing import Any, List, Optional

Grid = List[List[int]]


def amount_value(n: Any, rows: Optional[List[str]] = None) -> List[str]:
    if rows is None:  # some sites pass only the rows
        n, rows = len(n), n
    grid = [[int(amount) for amount in row.split("#")] for row in rows]
    payouts = [[worst_payout(grid, r, c) for c in range(n)] for r in range(n)]
    best = max(map(max, payouts))
    return [f"{r + 1}#{c + 1}" for r in range(n) for c in range(n) if payouts[r][c] == best]


def worst_payout(grid: Grid, r: int, c: int) -> int:
    """The least amount on this block or on one that touches it."""
    top, left = max(r - 1, 0), max(c - 1, 0)  # a slice stops at the far edges by itself
    window = []
    for row in grid[top : r + 2]:
        window += row[left : c + 2]
    return min(window)


# ---- Standard input and output. A box that calls the function needs only what is above. ----


def solve(case: str) -> List[str]:
    n, *rows = case.split()
    return amount_value(int(n), rows)


if __name__ == "__main__":
    try:
        print("\n".join(solve(sys.stdin.read())))
    except ValueError:
        sys.exit("this version reads only N, and then N rows of N amounts joined by #")
