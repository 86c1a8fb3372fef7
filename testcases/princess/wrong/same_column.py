"""Steps sideways even in her column, as a >= in place of > does."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        if not right:
            return "RIGHT" if "right" in VARIANT else "LEFT"
        return super().step(0, right)


Wrong.main()
