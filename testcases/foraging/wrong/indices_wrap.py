"""Index -1 wraps around to the far side of the board."""

from _correct import WAYS, Attempt, Cell


class Wrong(Attempt):
    def step(self, cell: Cell, way: str) -> Cell | None:
        r, c = cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]
        return (r % 15, c % 15) if max(r, c) < 15 and self.grid[r][c] != "#" else None


Wrong.main()
