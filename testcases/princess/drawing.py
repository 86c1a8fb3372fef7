"""Draws the board and the steps that get closer, leaving out empty stretches."""

from board import closer, read
from checker import illegal
from reference import Cell, distance, moved

ARROWS = {"UP": "^", "DOWN": "v", "LEFT": "<", "RIGHT": ">"}
WHOLE = 16  # a stretch of rows or columns up to this long is drawn in full


def axis(n: int, marked: set[int], landmarks: set[int]) -> list[int | None]:
    """The rows or columns to draw; None stands for some that are left out."""
    margin = n if n <= WHOLE else 2
    span = range(max(min(marked) - margin, 0), min(max(marked) + margin + 1, n))
    kept = [x for x in span if len(span) <= WHOLE or min(abs(x - y) for y in landmarks) <= 2]
    lines: list[int | None] = []
    for previous, x in zip([-1, *kept], kept):
        lines += [x] if x == previous + 1 else [None, x]
    return lines if kept[-1] == n - 1 else [*lines, None]


def board(n: int, marks: dict[Cell, str], landmarks: list[Cell]) -> list[str]:
    rows, columns = (axis(n, {m[i] for m in marks}, {m[i] for m in landmarks}) for i in (0, 1))
    lines = ["   " + "".join(f"{':' if c is None else c:>3}" for c in columns)]
    for r in rows:
        cells = (" " if r is None or c is None else marks.get((r, c), "-") for c in columns)
        lines.append(f"{':' if r is None else r:>3}" + "".join(f"{cell:>3}" for cell in cells))
    return [line.rstrip() for line in lines]


def draw(case: str, output: str, answer: str) -> str:
    n, bot, princess = read(case)
    good = closer(bot, princess)
    marks = {moved(bot, step): ARROWS[step] for step in good}
    key = f"m bot, p princess, at distance {distance(bot, princess)}. Closer: {' or '.join(good)}."
    if not illegal(n, bot, output) and output.strip() not in good:
        marks[moved(bot, output.strip())] = "x"
        key += f" x is where {output.strip()} leads."
    return "\n".join([key, "", *board(n, marks | {bot: "m", princess: "p"}, [bot, princess])])
