"""Seeded boards, and the steps that make a board smaller."""

from collections.abc import Iterator
from itertools import product
from random import Random

from board import read, write

ROWS, COLUMNS = {"up": -1, "": 0, "down": 1}, {"left": -1, "": 0, "right": 1}


def generate(rng: Random, scale: float) -> str:
    """A board. Scale, from 0 to 1, takes N from 2 or 3 up to 99. Edges and lines are common."""
    n = rng.randint(2, 3 + round(96 * scale**2))
    while True:
        lines = [0, n - 1, rng.randrange(n), rng.randrange(n), rng.randrange(n)]
        r, c, pr, pc = (rng.choice(lines) for _ in range(4))
        if (r, c) != (pr, pc):
            return write(n, (r, c), (pr, pc))


def cases() -> Iterator[tuple[str, str]]:
    """In each of eight directions: the princess next door, in the open, and far off at an edge."""
    rng = Random("directions")
    for (vertical, dr), (horizontal, dc) in product(ROWS.items(), COLUMNS.items()):
        if name := f"{vertical}-{horizontal}".strip("-"):
            r, c = (rng.randrange(2) if d == 0 else int(d < 0) for d in (dr, dc))
            yield f"{name}-2", write(2, (r, c), (r + dr, c + dc))
            r, c, down, across = (rng.randint(*span) for span in [(6, 13)] * 2 + [(1, 5)] * 2)
            yield f"{name}-20", write(20, (r, c), (r + dr * down, c + dc * across))
            r, c = rng.randint(10, 88), rng.randint(10, 88)
            yield f"{name}-99", write(99, (r, c), ((0, r, 98)[dr + 1], (0, c, 98)[dc + 1]))


def size(case: str) -> tuple[int, int]:
    n, bot, princess = read(case)
    return n, sum(bot + princess)


def shrink(case: str) -> Iterator[str]:
    """Smaller boards, the boldest first."""
    n, (r, c), (pr, pc) = read(case)
    for width in (width for width in (32, 8, 2, 1) if width <= n - 2):
        starts = [{0, min(pair) + 1, n - width} for pair in ((r, pr), (c, pc))]
        for top, left in product(*map(sorted, starts)):  # cut out some rows and as many columns
            a, b = (x if x < top else max(top, x - width) for x in (r, pr))
            x, y = (x if x < left else max(left, x - width) for x in (c, pc))
            yield write(n - width, (a, x), (b, y))
    for dr, dc, dpr, dpc in product((1, 0), repeat=4):
        yield write(n, (r - dr, c - dc), (pr - dpr, pc - dpc))
