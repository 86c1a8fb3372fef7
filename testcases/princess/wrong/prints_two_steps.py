"""Prints a step for each direction, where only one is wanted."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        steps = [super().step(down, 0)] if down else []
        steps += [super().step(0, right)] if right else []
        return "\n".join(steps if "rows-first" in VARIANT else reversed(steps))


Wrong.main()
