"""Puts a grid into contest format from any form that the solution reads, or from a list of rows."""

import io
import re

from grid import write
from lucky_pick import amounts, check_rows, parse, read_lines


def reformat(text: str) -> str:
    rows = re.findall(r"""["']([^"']*)["']""", text) or parse(read_lines(io.StringIO(text)))
    check_rows(rows)
    return write([amounts(row, len(rows)) for row in rows])
