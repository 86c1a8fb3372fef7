"""Positions are counted from 0."""

from _correct import Attempt


class Wrong(Attempt):
    def label(self, r: int, c: int) -> str:
        return f"{r}#{c}"


Wrong.main()
