"""The rival picks the first nearest food, and only then a step."""

from _correct import Attempt, Cell, Food


class Wrong(Attempt):
    def rival_step(self, rival: Cell, player: Cell | None, food: Food) -> Cell:
        meals = [frozenset([cell]) for cell in sorted(food)]
        meal = min(meals, key=lambda one: self.distances(one, player).get(rival, 999))
        return super().rival_step(rival, player, meal)


Wrong.main()
