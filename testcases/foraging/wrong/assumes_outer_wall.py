"""Counts on a wall along the bottom and the right."""

from _correct import WAYS, Attempt, Cell


class Wrong(Attempt):
    def step(self, cell: Cell, way: str) -> Cell | None:
        r, c = cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]
        return (r, c) if min(r, c) >= 0 and self.grid[r][c] != "#" else None


Wrong.main()
