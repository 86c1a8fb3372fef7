"""Looks only in the corners, as in the first problem of the series."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def cells(self) -> list[Cell]:
        return [(r, c) for r in (0, self.size() - 1) for c in (0, self.size() - 1)]


Wrong.main()
