"""Compares coordinates as text, so 9 comes after 10."""

from _correct import Attempt


class Wrong(Attempt):
    def solve(self) -> str:
        pairs = [(str(a), str(b)) for a, b in zip(self.princess(), self.bot())]
        return self.step(*((a > b) - (a < b) for a, b in pairs))


Wrong.main()
