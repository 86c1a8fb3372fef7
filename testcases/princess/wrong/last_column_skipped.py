"""The search stops one column short."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def cells(self) -> list[Cell]:
        return [(r, c) for r, c in super().cells() if c < self.size() - 1]


Wrong.main()
