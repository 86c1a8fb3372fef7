"""Puts a board into contest format from any form that the solution reads, or from its rows."""

import io
import re

from board import write
from princess import parse, read_lines


def reformat(text: str) -> str:
    if not re.search("[0-9]", text):
        text = with_numbers(re.findall(r"""["']([^"']*)["']""", text) or text.split())
    n, r, c, grid = parse(read_lines(io.StringIO(text)))
    cells = "".join(grid)
    bot = divmod(cells.index("m"), n) if "m" in cells else (r, c)
    return write(n, bot, divmod(cells.index("p"), n))


def with_numbers(rows: list[str]) -> str:
    """The drawing gives N and the bot's position."""
    for r, row in enumerate(rows):
        if "m" in row:
            return "\n".join([f"{len(rows)} {r} {row.index('m')}", *rows])
    raise ValueError("expected N, the bot's row and column, and the rows; or rows that show m")
