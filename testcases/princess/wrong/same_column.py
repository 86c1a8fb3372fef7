"""Goes wrong when she is in the same column."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        if right:
            return super().step(0, right)
        if "crash" in VARIANT:  # no branch has set the step
            raise UnboundLocalError("step")
        return VARIANT[0] if VARIANT else "LEFT"  # as a >= in place of > does


Wrong.main()
