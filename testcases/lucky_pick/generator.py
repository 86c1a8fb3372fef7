"""Seeded grids, and the steps that make a grid smaller."""

from collections.abc import Iterator
from random import Random

from grid import read, write
from reference import Grid

ORDINARY = ((1, 3), (0, 9), (5, 120), (1, 10**6))  # what any reading of the statement allows
RANGES = {  # of the stored cases, most of which test our assumptions
    "ties": (1, 3),
    "mixed-lengths": (5, 120),
    "mixed-signs": (-3, 12),
    "negative": (-1000, -2),
    "round-32-bits": (2**31 - 4, 2**31 + 40),
    "top-of-64-bits": (2**63 - 9, 2**63 - 1),
    "bottom-of-64-bits": (-(2**63), -(2**63) + 8),
    "any-64-bits": (-(2**63), 2**63 - 1),
}


def uniform(rng: Random, n: int, low: int, high: int) -> Grid:
    return [[rng.randint(low, high) for _ in range(n)] for _ in range(n)]


def generate(rng: Random, scale: float) -> str:
    """A grid. Scale, from 0 to 1, takes N from 2 or 3 up to 24."""
    n = rng.randint(2, 3 + round(21 * scale))
    return write(uniform(rng, n, *rng.choice(ORDINARY)))


def cases() -> Iterator[tuple[str, str]]:
    for name, bounds in RANGES.items():
        for n in 4, 23:
            yield f"{name}-{n}", write(uniform(Random(f"{name}-{n}"), n, *bounds))
    rng = Random("scattered")
    yield (
        "scattered-ties-130",
        write([[int(rng.random() < 0.6) for _ in range(130)] for _ in range(130)]),
    )
    yield "random-499", write(uniform(Random("random-499"), 499, 1, 10**6))
    yield "rising-499", write([[r * 499 + c + 1 for c in range(499)] for r in range(499)])
    yield "all-equal-499", write([[7] * 499] * 499)


def size(case: str) -> tuple[int, int, int]:
    return case.count("\n"), len(case), sum(case.encode())


def shrink(case: str) -> Iterator[str]:
    """Smaller grids, the boldest first."""
    grid = read(case)
    n = len(grid)
    for side in sorted({2, 3, n // 2, n * 3 // 4, n - 1} & set(range(2, n))):  # crop
        starts = sorted({0, (n - side) // 2, n - side})
        for top, left in ((top, left) for top in starts for left in starts):
            yield write([row[left : left + side] for row in grid[top : top + side]])
    if n <= 6:  # cut out one row and one column
        for r, c in ((r, c) for r in range(n) for c in range(n)):
            yield write([row[:c] + row[c + 1 :] for row in grid[:r] + grid[r + 1 :]])
    values = sorted({amount for row in grid for amount in row})
    rank = {value: place for place, value in enumerate(values, 1)}
    yield write([[rank[amount] for amount in row] for row in grid])
    for bits in 24, 8, 1:
        yield write([[amount >> bits for amount in row] for row in grid])
    for old in reversed(values if len(values) <= 40 else []):  # make one value plainer
        for new in 0, 1, values[0], min(old, 2**31), old // 10:
            yield write([[new if amount == old else amount for amount in row] for row in grid])
