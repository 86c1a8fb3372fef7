"""Keeps a board short in a report: only two of its cells matter."""

from board import read

LARGEST_DRAWN = 5


def crop(case: str, output: str, answer: str) -> str:
    n, (r, c), (princess_row, princess_column) = read(case)
    caption = f"N = {n}, m at {r} {c}, p at {princess_row} {princess_column} (row, column)"
    if n > LARGEST_DRAWN:
        return caption
    _, _, first, *rest = case.splitlines()
    return "\n".join([f"{first}   {caption}", *rest])
