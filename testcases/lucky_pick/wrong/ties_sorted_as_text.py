"""Sorting the printed positions puts 10 before 2."""

from _correct import Attempt


class Wrong(Attempt):
    def solve(self) -> list[str]:
        return sorted(super().solve())


Wrong.main()
