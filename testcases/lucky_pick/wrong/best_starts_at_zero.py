"""The best payout starts at 0, so a negative one never wins."""

from typing import Any

from _correct import Attempt, Block


class Wrong(Attempt):
    def pick(self, worst: dict[Block, Any]) -> list[Block]:
        return [block for block in super().pick(worst) if worst[block] >= 0]


Wrong.main()
