"""The rival uses Manhattan distance, not walking distance."""

from _correct import VARIANT, Attempt, Cell, Food


class Wrong(Attempt):
    def rival_step(self, rival: Cell, player: Cell | None, food: Food) -> Cell:
        def distance(to: Cell) -> int:
            return min(abs(to[0] - r) + abs(to[1] - c) for r, c in food)

        if VARIANT != "never-stuck" and rival not in self.distances(food, player):
            return rival
        return min(self.neighbours(rival, player), key=distance, default=rival)


Wrong.main()
