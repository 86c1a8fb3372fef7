"""Prints the step in lower case."""

from _correct import Attempt


class Wrong(Attempt):
    def solve(self) -> str:
        return super().solve().lower()


Wrong.main()
