"""Of the tied blocks, only those that hold the most are printed."""

from typing import Any

from _correct import Attempt, Block


class Wrong(Attempt):
    def pick(self, worst: dict[Block, Any]) -> list[Block]:
        return super().pick({(r, c): self.grid[r][c] for r, c in super().pick(worst)})


Wrong.main()
