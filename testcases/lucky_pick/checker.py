"""Says why a list of positions is not the answer. Called as: checker.py INPUT OUTPUT ANSWER."""

import sys

from grid import block, read
from reference import worst_payout


def reason(case: str, output: str, answer: str) -> str:
    grid, got, wanted = read(case), [line.rstrip() for line in output.splitlines()], answer.split()

    def payout(position: str) -> int | None:
        place = block(position, len(grid))
        return worst_payout(grid, *place) if place else None

    best, right, seen = payout(wanted[0]), set(wanted), set()
    for position in got:
        if position in seen:
            return f"{position} is printed twice (its worst payout is {best})"
        if position not in right:
            if payout(position) is None:
                return f"{position[:30]!a} is not row#column, each from 1 to {len(grid)}"
            return (
                f"{position} is extra: its worst payout is {payout(position)}, the best is {best}"
            )
        seen.add(position)
    for position in wanted:
        if position not in seen:
            return f"{position} is missing: its worst payout is {best}, which is the best"
    for position, due in zip(got, wanted):
        if position != due:
            return f"{position} is out of order: {due} comes first (worst payout {best} for both)"
    return ""


def main() -> int:
    texts = []
    for path in sys.argv[1:4]:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            texts.append(file.read(1 << 23).strip())
    fault = reason(*texts)
    print(fault)
    return 1 if fault else 0


if __name__ == "__main__":
    sys.exit(main())
