"""Finds the direction as gap / |gap|, even when the gap is 0."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        return super().step(down // abs(down), right // abs(right))


Wrong.main()
