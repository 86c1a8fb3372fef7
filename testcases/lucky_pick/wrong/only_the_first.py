"""Only one best block is printed."""

from _correct import Attempt


class Wrong(Attempt):
    def solve(self) -> list[str]:
        return super().solve()[:1]


Wrong.main()
