"""Bot Saves Princess 2 by the letter of the rules: try each step and measure the distance."""

import sys

Cell = tuple[int, int]
STEPS = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


def read(case: str) -> tuple[int, Cell, Cell]:
    """N, the bot and the princess."""
    n, r, c, *rows = case.split()
    return int(n), (int(r), int(c)), divmod("".join(rows).index("p"), int(n))


def write(n: int, bot: Cell, princess: Cell) -> str:
    marks = {bot: "m", princess: "p"}
    rows = ("".join(marks.get((r, c), "-") for c in range(n)) + "\n" for r in range(n))
    return f"{n}\n{bot[0]} {bot[1]}\n" + "".join(rows)


def moved(cell: Cell, step: str) -> Cell:
    return cell[0] + STEPS[step][0], cell[1] + STEPS[step][1]


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def closer(bot: Cell, princess: Cell) -> list[str]:
    return [s for s in STEPS if distance(moved(bot, s), princess) < distance(bot, princess)]


if __name__ == "__main__":
    print(closer(*read(sys.stdin.read())[1:])[0])
