"""Puts a board into contest format from any form that the solution reads."""

import io

from foraging import parse, read_lines

SIDE = 15


def reformat(text: str) -> str:
    """A small board becomes the top left corner of a full one."""
    rows = parse(read_lines(io.StringIO(text)))
    rows += [""] * (SIDE - len(rows))
    return "".join(row.ljust(SIDE, "#") + "\n" for row in rows)
