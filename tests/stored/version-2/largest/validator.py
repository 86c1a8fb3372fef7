import re


def validate(case):
    if not re.fullmatch(r"-?\d+( -?\d+)*\n", case):
        raise ValueError("expected one line of integers")
