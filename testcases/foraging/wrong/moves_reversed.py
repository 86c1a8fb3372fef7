"""The moves come out backwards, as parent links give them."""

from _correct import Attempt


class Wrong(Attempt):
    def solve(self) -> str:
        return super().solve()[::-1]


Wrong.main()
