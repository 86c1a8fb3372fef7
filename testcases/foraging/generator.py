"""Seeded boards, and the steps that make a board smaller."""

from collections.abc import Iterator
from random import Random

from reference import Cell, solve, step

Board = dict[Cell, str]  # the open cells and their marks
SIDE = 15


def write(board: Board) -> str:
    rows = ("".join(board.get((r, c), "#") for c in range(SIDE)) for r in range(SIDE))
    return "".join(row + "\n" for row in rows)


def carve(rng: Random, number: int, narrow: bool) -> list[Cell]:
    """Open cells grown from a corner, an edge or the middle; now and then an island too."""
    cells = [(rng.choice((0, 7, SIDE - 1)), rng.choice((0, 7, SIDE - 1)))]
    while len(cells) < number:
        r, c = step(rng.choice(cells[-3:] if rng.random() < 0.7 else cells), rng.choice("UDLR"))
        if rng.random() < 0.02:
            r, c = r % SIDE, c % SIDE  # across the edge: near only to a wrapping index
        elif rng.random() < 0.005:
            r, c = rng.randrange(SIDE), rng.randrange(SIDE)
        crowded = sum(step((r, c), move) in cells for move in "UDLR") > 1
        fits = 0 <= r < SIDE and 0 <= c < SIDE and (r, c) not in cells
        if fits and not (narrow and crowded and rng.random() < 0.9):
            cells.append((r, c))
    return cells


def generate(rng: Random, scale: float) -> str:
    """A winnable board. Scale, from 0 to 1, takes it from about 5 open cells to 30."""
    while True:
        number = round(6 + 24 * scale) - rng.randrange(3)
        cells = carve(rng, number, narrow=rng.random() < 0.6)
        marks = "PO" + "F" * min(rng.choice((1, 2, 3, 3, 4, 5, 5, 6)), number - 2)
        case = write(dict.fromkeys(cells, ".") | dict(zip(rng.sample(cells, len(marks)), marks)))
        if solve(case):
            return case


def cases() -> Iterator[tuple[str, str]]:
    for name, scale in ("small", 0.2), ("medium", 0.5), ("large", 1.0):
        for seed in range(1, 5):  # most boards are won in a few moves, so keep the longest game
            rng = Random(f"{name}-{seed}")
            boards = [generate(rng, scale) for _ in range(6)]
            yield f"{name}-{seed}", max(boards, key=lambda case: len(solve(case) or ""))


def size(case: str) -> tuple[int, int]:
    return SIDE * SIDE - case.count("#"), case.count("F")


def shrink(case: str) -> Iterator[str]:
    """Smaller boards, the boldest first. The validator weeds out those that are not legal."""
    rows = enumerate(case.split())
    board = {(r, c): mark for r, row in rows for c, mark in enumerate(row) if mark != "#"}
    spare = [cell for cell in board if board[cell] in ".F"]
    for width in 8, 4, 2, 1:  # wall off some cells
        for start in range(0, len(spare), width):
            gone = spare[start : start + width]
            yield write({cell: mark for cell, mark in board.items() if cell not in gone})
    for line in range(SIDE):  # cut out a row or a column, and close the gap
        yield write({(r - (r > line), c): x for (r, c), x in board.items() if r != line})
        yield write({(r, c - (c > line)): x for (r, c), x in board.items() if c != line})
    for cell in board:
        rest = {other: mark for other, mark in board.items() if other != cell}
        if board[cell] == "F":
            yield write(board | {cell: "."})
        for near in (step(cell, move) for move in "UDLR"):  # move a piece, and wall off its cell
            if board[cell] != "." and board.get(near) in (".", "F"):
                yield write(rest | {near: board[cell]})
