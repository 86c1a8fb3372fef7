"""The search stops one row and one column short."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def cells(self) -> list[Cell]:
        return [(r, c) for r, c in super().cells() if max(r, c) < self.size() - 1]


Wrong.main()
