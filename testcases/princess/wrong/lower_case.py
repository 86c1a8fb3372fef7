"""The step is not printed in capitals."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def solve(self) -> str:
        step = super().solve()
        return step.capitalize() if "first-capital" in VARIANT else step.lower()


Wrong.main()
