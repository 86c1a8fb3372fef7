"""Goes wrong when she is in the same row."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        if down:
            return super().step(down, 0)
        if "crash" in VARIANT:  # no branch has set the step
            raise UnboundLocalError("step")
        return VARIANT[0] if VARIANT else "DOWN"  # as a >= in place of > does


Wrong.main()
