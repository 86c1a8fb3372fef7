"""The rival aims at the first food of the list, not at the nearest."""

from _correct import Attempt, Cell, Food


class Wrong(Attempt):
    def rival_step(self, rival: Cell, player: Cell | None, food: Food) -> Cell:
        return super().rival_step(rival, player, frozenset([min(food)]))


Wrong.main()
