"""Index -1 wraps around to the far side of the grid."""

from _correct import Attempt


class Wrong(Attempt):
    def inside(self, r: int, c: int) -> bool:
        return r < self.n and c < self.n


Wrong.main()
