"""The function prints the step, but should return it."""

from _correct import Attempt


class Wrong(Attempt):
    def solve(self) -> str:
        return f"{super().solve()}\nNone"


Wrong.main()
