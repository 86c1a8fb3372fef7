"""Game Center (Lucky Pick)."""

import sys


def amount_value(rows: "list[str]") -> "list[str]":
    """Given rows such as "12#45#33", return the best positions, such as "3#1", row by row."""
    raise NotImplementedError("write amount_value")


if __name__ == "__main__":
    print("\n".join(amount_value(sys.stdin.read().split()[1:])))
