"""Only blocks with eight neighbours are tried."""

from _correct import Attempt, Block


class Wrong(Attempt):
    def blocks(self) -> list[Block]:
        return [(r, c) for r in range(1, self.n - 1) for c in range(1, self.n - 1)]


Wrong.main()
