"""Puts a board into contest format from any form that the solution reads, or from its rows."""

import io
import re

from board import write
from princess import parse, places, read_lines


def reformat(text: str) -> str:
    if not re.search("[0-9]", text):
        text = with_numbers(re.findall(r"""["']([^"']*)["']""", text) or text.split())
    n, r, c, grid = parse(read_lines(io.StringIO(text)))
    [bot], [princess] = places("m", grid) or [(r, c)], places("p", grid)
    return write(n, bot, princess)


def with_numbers(rows: list[str]) -> str:
    """The drawing gives N and the bot's position."""
    for r, c in places("m", rows):
        return "\n".join([f"{len(rows)} {r} {c}", *rows])
    raise ValueError("expected N, the bot's row and column, and the rows; or rows that show m")
