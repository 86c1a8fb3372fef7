"""Prints every step, not only the next."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def step(self, down: int, right: int) -> str:
        vertical = [super().step(down, 0)] * abs(down)
        horizontal = [super().step(0, right)] * abs(right)
        return "\n".join(
            horizontal + vertical if "columns-first" in VARIANT else vertical + horizontal
        )


Wrong.main()
