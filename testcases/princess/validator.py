"""Accepts exactly the inputs that the contest could give."""

import re


def validate(case: str) -> None:
    match = re.fullmatch(r"([1-9][0-9]?)\n(0|[1-9][0-9]?) (0|[1-9][0-9]?)\n((?:[-mp]+\n)+)", case)
    if not match:
        raise ValueError("expected N, then the bot's row and column, then rows of - m p")
    n, r, c, rows = int(match[1]), int(match[2]), int(match[3]), match[4].split()
    if n < 2 or [len(row) for row in rows] != [n] * n:
        raise ValueError("expected N from 2 to 99, and N rows of N cells")
    if case.count("m") != 1 or case.count("p") != 1:
        raise ValueError("expected one m and one p")
    if r >= n or c >= n or rows[r][c] != "m":
        raise ValueError("the position is not that of m")
