"""With cells numbered 0 to 224, a row's end joins the next row's start."""

from _correct import WAYS, Attempt, Cell


class Wrong(Attempt):
    def step(self, cell: Cell, way: str) -> Cell | None:
        r, c = divmod((cell[0] + WAYS[way][0]) * 15 + cell[1] + WAYS[way][1], 15)
        return (r, c) if 0 <= r < 15 and self.grid[r][c] != "#" else None


Wrong.main()
