"""Each worst payout replaces its amount while neighbours still need it."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def worst(self, r: int, c: int) -> Any:
        self.grid[r][c] = super().worst(r, c)
        return self.grid[r][c]


Wrong.main()
