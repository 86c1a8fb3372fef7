"""The positions come column by column."""

from _correct import Attempt, Block


class Wrong(Attempt):
    def blocks(self) -> list[Block]:
        return [(r, c) for c, r in super().blocks()]


Wrong.main()
