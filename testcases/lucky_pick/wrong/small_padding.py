"""The "infinity" that pads the grid, or starts a minimum, is smaller than some amounts."""

from typing import Any

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def worst(self, r: int, c: int) -> Any:
        if VARIANT:
            return min(int(VARIANT), *self.payouts(r, c))
        return min((self.payouts(r, c) + [10**18] * 9)[:9])


Wrong.main()
