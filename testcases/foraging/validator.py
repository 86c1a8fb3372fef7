"""Accepts exactly the inputs that the contest could give."""

import re

from reference import solve


def validate(case: str) -> None:
    if not re.fullmatch(r"([#.POF]{15}\n){15}", case):
        raise ValueError("expected 15 lines, each of 15 characters from # . P O F")
    if case.count("P") != 1 or case.count("O") != 1:
        raise ValueError("expected one P and one O")
    if not 1 <= case.count("F") <= 6:
        raise ValueError("expected 1 to 6 F")
    if 15 * 15 - case.count("#") > 30:
        raise ValueError("expected at most 30 open cells")
    if solve(case) is None:
        raise ValueError("the player cannot win")
