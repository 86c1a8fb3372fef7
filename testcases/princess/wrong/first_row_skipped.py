"""The search misses row 0."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def cells(self) -> list[Cell]:
        return [(r, c) for r, c in super().cells() if r > 0]


Wrong.main()
