"""The blocks with the smallest worst payout are picked."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def worst(self, r: int, c: int) -> Any:
        return -super().worst(r, c)


Wrong.main()
