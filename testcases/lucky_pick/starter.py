"""Game Center (Lucky Pick)."""


def amount_value(n: int, rows: "list[str]") -> "list[str]":
    """Given rows such as "12#45#33", return the best positions, such as "3#1", row by row."""
    raise NotImplementedError("write amount_value")


# ---- Standard input and output. A box that calls the function needs only what is above. ----

import sys

if __name__ == "__main__":
    size, *lines = sys.stdin.read().split()
    found = amount_value(int(size), lines)
    if hasattr(found, "__iter__") and not isinstance(found, str):
        found = list(found)  # a tuple or a generator does as well
    if not isinstance(found, list) or not all(isinstance(item, str) for item in found):
        sys.stderr.write(f"amount_value returned {found!r:.40}; it must return a list of strings\n")
    print("\n".join(found))
