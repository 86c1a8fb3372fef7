"""Exchanges the princess's row and column."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def princess(self) -> Cell:
        c, r = super().princess()
        return r, c


Wrong.main()
