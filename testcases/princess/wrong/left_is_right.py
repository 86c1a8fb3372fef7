"""LEFT and RIGHT are exchanged."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        return super().step(down, -right)


Wrong.main()
