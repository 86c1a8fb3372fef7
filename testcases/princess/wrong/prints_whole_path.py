"""Prints every step, not only the next."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        steps = [super().step(down, 0)] * abs(down) + [super().step(0, right)] * abs(right)
        return "\n".join(steps)


Wrong.main()
