"""The rival plans as if alone, and waits when the player is in its way."""

from _correct import Attempt, Cell, Food


class Wrong(Attempt):
    def rival_step(self, rival: Cell, player: Cell | None, food: Food) -> Cell:
        to = super().rival_step(rival, None, food)
        return rival if to == player else to


Wrong.main()
