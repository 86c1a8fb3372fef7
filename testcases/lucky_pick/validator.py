"""Accepts exactly the inputs that the contest could give, with amounts that fit 64 bits."""

import re

INTEGER = "(?:0|-?[1-9][0-9]{0,18})"


def validate(case: str) -> None:
    head, *rows = case.split("\n")
    if not re.fullmatch("[1-9][0-9]{0,2}", head) or not 2 <= int(head) <= 499:
        raise ValueError("the first line must be N, from 2 to 499")
    n = int(head)
    if len(rows) != n + 1 or rows.pop():
        raise ValueError(f"expected {n} rows, each ended by a line feed")
    for number, row in enumerate(rows, 1):
        if not re.fullmatch(f"{INTEGER}(?:#{INTEGER}){{{n - 1}}}", row):
            raise ValueError(f"row {number} must be {n} integers joined by #")
        if not all(-(2**63) <= int(amount) < 2**63 for amount in row.split("#")):
            raise ValueError(f"row {number} has an amount that does not fit 64 bits")
