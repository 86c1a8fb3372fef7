"""A truth test drops the blocks that hold 0."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def worst(self, r: int, c: int) -> Any:
        return min(filter(None, self.payouts(r, c)), default=0)


Wrong.main()
