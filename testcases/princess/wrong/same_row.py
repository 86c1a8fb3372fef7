"""Steps up or down even in her row, as a >= in place of > does."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        if not down:
            return "UP" if "up" in VARIANT else "DOWN"
        return super().step(down, 0)


Wrong.main()
