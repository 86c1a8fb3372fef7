"""With no food in reach, the rival still takes a step."""

from _correct import Attempt, Cell, Food


class Wrong(Attempt):
    def rival_step(self, rival: Cell, player: Cell | None, food: Food) -> Cell:
        distance = self.distances(food, player)
        return min(
            self.neighbours(rival, player), key=lambda to: distance.get(to, 999), default=rival
        )


Wrong.main()
