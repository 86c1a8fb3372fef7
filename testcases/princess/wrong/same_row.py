"""Steps down in her row, through a >= where > was meant."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        return "DOWN" if down >= 0 else "UP"


Wrong.main()
