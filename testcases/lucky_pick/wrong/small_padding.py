"""The grid is padded with an "infinity" that amounts can pass."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def worst(self, r: int, c: int) -> Any:
        return min((self.payouts(r, c) + [10**18] * 9)[:9])


Wrong.main()
