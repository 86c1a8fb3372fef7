"""A correct attempt in small parts. Each file beside it gets one part wrong.

Right programs differ in habits that change how a mistake shows. Arguments choose among them:
rows-first, perhaps with ends-left or ends-right for its last `else`, or larger-gap; and, for a
princess who is not found, else-crash or else-minus-one.
"""

import sys

Cell = tuple[int, int]
VARIANT = sys.argv[1:]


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
        for r, c in self.cells():
            if rows[r][c : c + 1] == "p":
                return r, c
        if "else-crash" in VARIANT:
            raise LookupError("there is no princess")
        return (-1, -1) if "else-minus-one" in VARIANT else (0, 0)

    def step(self, down: int, right: int) -> str:
        """Columns first by default, unlike the stored answers: the checker must accept either."""
        vertical, horizontal = "DOWN" if down > 0 else "UP", "RIGHT" if right > 0 else "LEFT"
        if "rows-first" in VARIANT and not (down or right):  # only a mistake leads here
            return {"ends-left": "LEFT", "ends-right": "RIGHT"}.get(VARIANT[-1], "")
        if "rows-first" in VARIANT:
            return vertical if down else horizontal
        if "larger-gap" in VARIANT:
            return vertical if abs(down) >= abs(right) else horizontal
        return horizontal if right else vertical

    def solve(self) -> str:
        (r, c), (princess_row, princess_column) = self.bot(), self.princess()
        return self.step(princess_row - r, princess_column - c)

    @classmethod
    def main(cls) -> None:
        print(cls(sys.stdin.read()).solve())


if __name__ == "__main__":
    Attempt.main()
