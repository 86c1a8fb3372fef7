"""Every step is reversed: the gap is taken from the princess to the bot."""

from _correct import Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        return super().step(-down, -right)


Wrong.main()
