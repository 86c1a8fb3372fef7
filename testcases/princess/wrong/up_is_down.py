"""UP and DOWN are exchanged: rows grow downwards."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        return super().step(-down, right)


Wrong.main()
