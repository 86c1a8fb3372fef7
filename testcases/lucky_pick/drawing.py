"""Draws the amounts and the worst payouts around the blocks that matter most."""

from cropping import window
from grid import Block, block, read
from reference import Grid, worst_payout

WIDTH, MOST_VIEWS = 80, 2
Brackets = dict[Block, str]


def draw(case: str, output: str, answer: str) -> str:
    grid = read(case)
    n = len(grid)
    picked, best = blocks_in(output, n), blocks_in(answer, n)
    brackets = dict.fromkeys(picked, "!!") | dict.fromkeys(best, "()")
    brackets |= dict.fromkeys(picked & best, "[]")
    key = "[x] picked and best"
    if picked != best:
        key += "   !x! picked, not best   (x) best, not picked"
    top = worst_payout(grid, *min(best))
    lines = [f"The best worst payout is {top}, at {len(best)} of {n * n} blocks.", key]
    pending = sorted(picked - best)[:1] + sorted(best - picked) + sorted(best)
    for _ in range(MOST_VIEWS):
        if pending:
            rows, columns = (window(centre, n) for centre in pending[0])
            pending = [(r, c) for r, c in pending if r not in rows or c not in columns]
            lines += ["", *view(grid, rows, columns, brackets)]
    return "\n".join(line.rstrip() for line in lines)


def blocks_in(text: str, n: int) -> set[Block]:
    return {place for word in text.split() if (place := block(word, n))}


def view(grid: Grid, rows: range, columns: range, brackets: Brackets) -> list[str]:
    """The two tables, side by side if they fit."""
    amounts = {(r, c): grid[r][c] for r in rows for c in columns}
    payouts = {place: worst_payout(grid, *place) for place in amounts}
    size = max(len(str(value)) for value in (len(grid), *amounts.values(), *payouts.values()))

    def table(title: str, values: dict[Block, int]) -> list[str]:
        lines = [title, "    " + "".join(f" {c + 1:>{size}} " for c in columns)]
        for r in rows:
            cells = (str(values[r, c]).join(brackets.get((r, c), "  ")) for c in columns)
            lines.append(f"{r + 1:>3}|" + "".join(cell.rjust(size + 2) for cell in cells))
        return lines

    left, right = table("amounts", amounts), table("worst payouts", payouts)
    span = max(map(len, left)) + 4
    if 2 * span > WIDTH:
        return [*left, "", *right]
    return [one.ljust(span) + other for one, other in zip(left, right)]
