"""A correct attempt in small parts. Each file beside it gets one part wrong."""

import sys
from typing import Any

Block = tuple[int, int]
VARIANT = "".join(sys.argv[1:])  # some mistakes come in several forms


class Attempt:
    around = tuple((dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1))

    def __init__(self, case: str) -> None:
        self.grid = [[self.amount(word) for word in row.split("#")] for row in case.split()[1:]]
        self.n = len(self.grid)

    def amount(self, word: str) -> Any:
        return int(word)

    def blocks(self) -> list[Block]:
        return [(r, c) for r in range(self.n) for c in range(self.n)]

    def inside(self, r: int, c: int) -> bool:
        return 0 <= r < self.n and 0 <= c < self.n

    def payouts(self, r: int, c: int) -> list[Any]:
        return [self.grid[r + dr][c + dc] for dr, dc in self.around if self.inside(r + dr, c + dc)]

    def worst(self, r: int, c: int) -> Any:
        return min(self.payouts(r, c))

    def pick(self, worst: dict[Block, Any]) -> list[Block]:
        best = max(worst.values(), default=0)
        return [block for block in worst if worst[block] == best]

    def label(self, r: int, c: int) -> str:
        return f"{r + 1}#{c + 1}"

    def solve(self) -> list[str]:
        picked = self.pick({block: self.worst(*block) for block in self.blocks()})
        return [self.label(*block) for block in picked]

    @classmethod
    def main(cls) -> None:
        print("\n".join(cls(sys.stdin.read()).solve()))


if __name__ == "__main__":
    Attempt.main()
