"""Tests find("p") > 0, which misses column 0."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def cells(self) -> list[Cell]:
        return [(r, c) for r, c in super().cells() if c > 0]


Wrong.main()
