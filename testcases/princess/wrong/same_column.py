"""Steps sideways even in her column."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        return "RIGHT" if right > 0 else "LEFT"


Wrong.main()
