"""Only one best block is printed."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def solve(self) -> list[str]:
        positions = super().solve()
        return positions[-1:] if VARIANT == "last" else positions[:1]


Wrong.main()
