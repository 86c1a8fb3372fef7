"""A correct attempt in small parts. Each file beside it gets one part wrong."""

import sys

Cell = tuple[int, int]


class Attempt:
    def __init__(self, case: str) -> None:
        self.lines = case.splitlines()

    def size(self) -> int:
        return int(self.lines[0])

    def bot(self) -> Cell:
        r, c = self.lines[1].split()
        return int(r), int(c)

    def cells(self) -> list[Cell]:
        return [(r, c) for r in range(self.size()) for c in range(self.size())]

    def princess(self) -> Cell:
        rows = self.lines[2:]
        return next(((r, c) for r, c in self.cells() if rows[r][c : c + 1] == "p"), (0, 0))

    def step(self, down: int, right: int) -> str:
        """Columns first, unlike the stored answers: the checker must accept either."""
        if right:
            return "RIGHT" if right > 0 else "LEFT"
        return "DOWN" if down > 0 else "UP"

    def solve(self) -> str:
        (r, c), (pr, pc) = self.bot(), self.princess()
        return self.step(pr - r, pc - c)

    @classmethod
    def main(cls) -> None:
        print(cls(sys.stdin.read()).solve())


if __name__ == "__main__":
    Attempt.main()
