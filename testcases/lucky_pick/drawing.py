"""Draws the amounts and the worst payouts round the blocks that matter most."""

from grid import block, read
from reference import worst_payout

WIDTH, MOST_VIEWS = 80, 2


def draw(case: str, output: str, answer: str) -> str:
    grid = read(case)
    n = len(grid)
    picked, best = (
        {place for word in text.split() if (place := block(word, n))} for text in (output, answer)
    )
    top = worst_payout(grid, *min(best))
    lines = [f"The best worst payout is {top}, at {len(best)} of {n * n} blocks."]
    lines.append(
        "[x] picked and best" + "   !x! picked, not best   (x) best, not picked" * (picked != best)
    )
    pending = sorted(picked - best)[:1] + sorted(best - picked) + sorted(best)
    for _ in range(MOST_VIEWS):
        if not pending:
            break
        rows, columns = (window(centre, n) for centre in pending[0])
        pending = [(r, c) for r, c in pending if r not in rows or c not in columns]
        shown = [(n, grid[r][c], worst_payout(grid, r, c)) for r in rows for c in columns]
        size = max(len(str(value)) for values in shown for value in values)
        tables = []
        for title in "amounts", "worst payouts":
            table = [title, "    " + "".join(f" {c + 1:>{size}} " for c in columns)]
            for r in rows:
                table.append(f"{r + 1:>3}|")
                for c in columns:
                    value = grid[r][c] if title == "amounts" else worst_payout(grid, r, c)
                    left, right = ("  ", "()", "!!", "[]")[
                        ((r, c) in best) + 2 * ((r, c) in picked)
                    ]
                    table[-1] += f"{left}{value}{right}".rjust(size + 2)
            tables.append(table)
        span = max(len(tables[0][1]), 8) + 4
        beside = [left.ljust(span) + right for left, right in zip(*tables)]
        lines += ["", *(beside if 2 * span <= WIDTH else [*tables[0], "", *tables[1]])]
    return "\n".join(line.rstrip() for line in lines)


def window(centre: int, n: int) -> range:
    """Five rows or columns round one, kept inside the grid."""
    start = max(0, min(centre - 2, n - 5))
    return range(start, min(start + 5, n))
