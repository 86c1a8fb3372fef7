"""Competitive Foraging."""

import sys


def competitiveForaging(grid: "list[str]") -> str:
    """Return the shortest winning moves; of those, the first in the order U, D, L, R, S."""
    raise NotImplementedError("write competitiveForaging")


if __name__ == "__main__":
    print(competitiveForaging(sys.stdin.read().split()))
