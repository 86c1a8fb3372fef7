"""The grid is padded with zeros, which then count as payouts."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def worst(self, r: int, c: int) -> Any:
        return min((self.payouts(r, c) + [0] * 9)[:9])


Wrong.main()
