"""The positions pass through a set."""

from typing import Any

from _correct import Attempt, Block


class Wrong(Attempt):
    def pick(self, worst: dict[Block, Any]) -> list[Block]:
        return list(set(super().pick(worst)))


Wrong.main()
