"""Lucky Pick by the letter of the rules: look at every block and all its neighbours."""

import sys

Grid = list[list[int]]


def read(case: str) -> Grid:
    return [[int(amount) for amount in row.split("#")] for row in case.split()[1:]]


def worst_payout(grid: Grid, r: int, c: int) -> int:
    inside = range(len(grid))
    rows, columns = (r - 1, r, r + 1), (c - 1, c, c + 1)
    return min(grid[i][j] for i in rows for j in columns if i in inside and j in inside)


def solve(case: str) -> list[str]:
    grid = read(case)
    blocks = [(r, c) for r in range(len(grid)) for c in range(len(grid))]
    payouts = [worst_payout(grid, r, c) for r, c in blocks]
    best = max(payouts)
    return [f"{r + 1}#{c + 1}" for (r, c), payout in zip(blocks, payouts) if payout == best]


if __name__ == "__main__":
    print("\n".join(solve(sys.stdin.read())))
