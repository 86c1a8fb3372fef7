"""Accepts every step that gets closer. Called as: checker.py INPUT OUTPUT ANSWER."""

import sys

from board import closer, read
from reference import STEPS, Cell, moved


def illegal(n: int, bot: Cell, output: str) -> str:
    """Why the output is not a step that the bot can take, or nothing."""
    step = output.strip()
    if step not in STEPS:
        got = ascii(step[:30]) if step else "nothing"
        case = " (only letter case differs)" if step.upper() in STEPS else ""
        return f"expected one of UP, DOWN, LEFT, RIGHT, got {got}{case}"
    if not all(0 <= x < n for x in moved(bot, step)):
        return f"{step} leaves the board from row {bot[0]}, column {bot[1]}"
    return ""


def reason(case: str, output: str) -> str:
    n, bot, princess = read(case)
    good = closer(bot, princess)
    if output.strip() in good:
        return ""
    away = (
        f"{output.strip()} moves away from the princess at row {princess[0]}, column {princess[1]}"
    )
    return f"{illegal(n, bot, output) or away}; {' or '.join(good)} gets closer"


def main() -> int:
    texts = []
    for path in sys.argv[1:3]:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            texts.append(file.read())
    fault = reason(*texts)
    print(fault)
    return 1 if fault else 0


if __name__ == "__main__":
    sys.exit(main())
