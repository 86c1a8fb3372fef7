"""The search misses column 0, as find("p") > 0 does."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def cells(self) -> list[Cell]:
        return [(r, c) for r, c in super().cells() if c > 0]


Wrong.main()
