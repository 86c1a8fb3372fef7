"""Positions are printed as column#row."""

from _correct import Attempt


class Wrong(Attempt):
    def label(self, r: int, c: int) -> str:
        return super().label(c, r)


Wrong.main()
