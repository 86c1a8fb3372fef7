"""Rows decide LEFT and RIGHT, and columns decide UP and DOWN."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        return super().step(right, down)


Wrong.main()
