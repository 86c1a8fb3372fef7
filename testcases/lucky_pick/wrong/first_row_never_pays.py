"""Row 0 and column 0 are taken to be off the grid, as > 0 in place of >= 0 does."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def payouts(self, r: int, c: int) -> list[Any]:
        return [self.grid[r][c], *super().payouts(r, c)]

    def inside(self, r: int, c: int) -> bool:
        return 0 < r < self.n and 0 < c < self.n


Wrong.main()
