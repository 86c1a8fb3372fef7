"""The best payout starts at 0 or -1, so a lower one never wins."""

from typing import Any

from _correct import VARIANT, Attempt, Block


class Wrong(Attempt):
    def pick(self, worst: dict[Block, Any]) -> list[Block]:
        return [block for block in super().pick(worst) if worst[block] >= int(VARIANT or 0)]


Wrong.main()
