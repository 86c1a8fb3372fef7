"""The maximum is worked out afresh for every block."""

import signal
from typing import Any

from _correct import Attempt, Block


class Wrong(Attempt):
    def pick(self, worst: dict[Block, Any]) -> list[Block]:
        signal.alarm(60)  # so that it ends even when nothing stops it
        return [block for block in worst if worst[block] == max(worst.values())]


Wrong.main()
