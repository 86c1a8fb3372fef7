"""Game Center (Lucky Pick)."""


def amount_value(n: int, rows: "list[str]") -> "list[str]":
    """Given rows such as "12#45#33", return the best positions, such as "3#1", row by row."""
    raise NotImplementedError("write amount_value")


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import sys

if __name__ == "__main__":
    size, *lines = sys.stdin.read().split()
    print("\n".join(amount_value(int(size), lines)))
