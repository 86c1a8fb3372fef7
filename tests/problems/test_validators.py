"""Each constraint of a problem's rules, from just inside and from just outside."""

import pytest
from support import hook


def is_legal(name, case):
    try:
        hook(name, "validator").validate(case)
    except ValueError:
        return False
    return True


def board(*rows):
    return "".join(row.ljust(15, "#") + "\n" for row in [*rows, *[""] * (15 - len(rows))])


FORAGING = {
    "one food": (board("PF#O"), True),
    "six foods": (board("PFFFFFF#O"), True),
    "30 open cells": (board("PF" + "." * 13, "." * 14, "", "O"), True),
    "no food": (board("P.#O"), False),
    "seven foods": (board("PFFFFFFF#O"), False),
    "31 open cells": (board("PF" + "." * 13, "." * 15, "", "O"), False),
    "no player": (board(".F#O"), False),
    "two players": (board("PFP#O"), False),
    "no rival": (board("PF"), False),
    "two rivals": (board("PF#OO"), False),
    "no way to win": (board("P#FO"), False),
    "a strange cell": (board("PF#Ox"), False),
    "a long row": ("#" + board("PF#O"), False),
    "a short row": (board("#PF#O")[1:], False),
    "14 rows": (board("", "PF#O")[16:], False),
    "16 rows": (board("PF#O") + "#" * 15 + "\n", False),
}


def grid(n, amount=1):
    return f"{n}\n" + ("1#" * (n - 1) + f"{amount}\n") * n


LUCKY_PICK = {
    "N is 2": (grid(2, 0), True),
    "N is 499": (grid(499), True),
    "the largest amount": (grid(2, 2**63 - 1), True),
    "the least amount": (grid(2, -(2**63)), True),
    "N is 1": (grid(1), False),
    "N is 500": (grid(500), False),
    "N with a space": (grid(2).replace("2", "2 "), False),
    "N with a zero": ("0" + grid(2), False),
    "too large": (grid(2, 2**63), False),
    "too small": (grid(2, -(2**63) - 1), False),
    "a leading zero": (grid(2, "01"), False),
    "minus zero": (grid(2, "-0"), False),
    "a long row": (grid(2, "1#1"), False),
    "a short row": ("2\n1#1\n1\n", False),
    "too few rows": ("2\n1#1\n", False),
    "too many rows": (grid(2) + "1#1\n", False),
    "text after the rows": (grid(2) + "1#1", False),
}


def corners(n):
    cells = "p" + "-" * (n * n - 2) + "m"
    return f"{n}\n{n - 1} {n - 1}\n" + "".join(cells[r * n : r * n + n] + "\n" for r in range(n))


PRINCESS = {
    "N is 2": ("2\n0 0\nm-\n-p\n", True),
    "N is 99": (corners(99), True),
    "row, then column": ("2\n0 1\n-m\n-p\n", True),
    "N is 1": ("1\n0 0\nm\n", False),
    "N is 100": (corners(100), False),
    "column, then row": ("2\n1 0\n-m\n-p\n", False),
    "a row off the board": ("2\n2 0\nm-\n-p\n", False),
    "a column off the board": ("2\n0 2\nm-\n-p\n", False),
    "no princess": ("2\n0 0\nm-\n--\n", False),
    "two princesses": ("2\n0 0\nmp\n-p\n", False),
    "two bots": ("2\n0 0\nmm\n-p\n", False),
    "a long row": ("2\n0 0\nm--\n-p\n", False),
    "too many rows": ("2\n0 0\nm-\n-p\n--\n", False),
    "a strange cell": ("2\n0 0\nm.\n-p\n", False),
}


@pytest.mark.parametrize(
    ("name", "inputs"),
    [("foraging", FORAGING), ("lucky_pick", LUCKY_PICK), ("princess", PRINCESS)],
    ids=["foraging", "lucky_pick", "princess"],
)
def test_the_constraints(name, inputs):
    misjudged = [what for what, (case, legal) in inputs.items() if is_legal(name, case) != legal]
    assert misjudged == []


def test_lucky_picks_rows_count_from_1():
    with pytest.raises(ValueError, match="row 2 "):
        hook("lucky_pick", "validator").validate("2\n1#1\n1\n")
