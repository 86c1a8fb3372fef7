"""A block is rated by its best payout, not by its worst."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def worst(self, r: int, c: int) -> Any:
        return max(self.payouts(r, c))


Wrong.main()
