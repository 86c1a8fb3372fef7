"""The list is not cleared when a better block turns up."""

from itertools import accumulate
from typing import Any

from _correct import Attempt, Block


class Wrong(Attempt):
    def pick(self, worst: dict[Block, Any]) -> list[Block]:
        records = accumulate(worst.values(), max)
        return [block for block, best in zip(worst, records) if worst[block] == best]


Wrong.main()
