"""Referees a whole game as the site does: one fresh start of the program for each step."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby
from random import Random

from board import read, write
from checker import illegal
from drawing import ARROWS, board
from reference import distance, moved

DETOUR = 100  # moves allowed beyond the fewest, so that a large board ends in good time
MOST_RUNS = 12  # of equal steps, in the path that is printed


def starts(rng: Random) -> list[str]:
    """Three games at random. Then from each corner: along both edges, and across."""
    games = [write(n, *(divmod(x, n) for x in rng.sample(range(n * n), 2))) for n in (5, 8, 12)]
    for n, turns in (2, 1), (3, 3), (4, 2):
        corners = [(0, 0), (0, n - 1), (n - 1, n - 1), (n - 1, 0)]
        games += [write(n, corners[start], corners[(start + turns) % 4]) for start in range(4)]
    return games


def play(case: str, ask: Callable[[str], str | None]) -> tuple[str, str]:
    """Return why the bot lost, if it did, and an account. ask gives None if the program fails."""
    n, start, princess = read(case)
    fewest, bot, loss = distance(start, princess), start, ""
    steps: list[str] = []
    marks, visits = {}, Counter([start])
    while bot != princess and not loss:
        output = ask(write(n, bot, princess))
        fault = "the program failed" if output is None else illegal(n, bot, output)
        if fault or not output:
            loss = f"move {len(steps) + 1}: {fault}"
            break
        steps.append(output.strip())
        marks[bot], bot = ARROWS[steps[-1]], moved(bot, steps[-1])
        visits[bot] += 1
        if visits[bot] > 3:
            loss = f"the bot wanders: it is at row {bot[0]}, column {bot[1]} for the fourth time"
        elif bot != princess and len(steps) >= min(n * n, fewest + DETOUR):
            loss = f"the bot wanders: it has not reached her in {len(steps)} moves"
    runs = [f"{step} x{len(list(same))}".removesuffix(" x1") for step, same in groupby(steps)]
    score = 0 if loss else (n * n - len(steps)) / 10
    lines = board(n, marks | {bot: "m", princess: "p"}, [start, bot, princess])
    if len(runs) > MOST_RUNS:
        runs[MOST_RUNS:] = ["..."]
    lines.append(f"path: {', '.join(runs) or 'none'}")
    lines.append(f"moves {len(steps)}, fewest possible {fewest}, score {score:.1f}")
    return loss, "\n".join(lines)
