"""The rival avoids stepping on the player, but measures through them."""

from _correct import Attempt, Cell, Food


class Wrong(Attempt):
    def distances(self, food: Food, blocked: Cell | None) -> dict[Cell, int]:
        return super().distances(food, None)


Wrong.main()
