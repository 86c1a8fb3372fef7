"""A case as its size and two cells, for the checker, the generator and the drawings."""

from reference import STEPS, Cell, distance, moved


def read(case: str) -> tuple[int, Cell, Cell]:
    """N, the bot and the princess."""
    n, r, c, *rows = case.split()
    return int(n), (int(r), int(c)), divmod("".join(rows).index("p"), int(n))


def write(n: int, bot: Cell, princess: Cell) -> str:
    marks = {bot: "m", princess: "p"}
    rows = ("".join(marks.get((r, c), "-") for c in range(n)) + "\n" for r in range(n))
    row, column = bot
    return f"{n}\n{row} {column}\n" + "".join(rows)


def closer(bot: Cell, princess: Cell) -> list[str]:
    now = distance(bot, princess)
    return [step for step in STEPS if distance(moved(bot, step), princess) < now]
