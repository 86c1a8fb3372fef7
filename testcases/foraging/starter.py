"""Competitive Foraging."""


def competitiveForaging(grid: "list[str]") -> str:
    """Return the shortest winning moves; of those, the first in the order U, D, L, R, S."""
    raise NotImplementedError("write competitiveForaging")


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import sys

if __name__ == "__main__":
    moves = competitiveForaging(sys.stdin.read().split())
    if not isinstance(moves, str):
        sys.stderr.write(f"competitiveForaging returned {moves!r:.40}; it must return a string\n")
    print(moves)
