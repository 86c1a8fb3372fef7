"""Misses the wins in which the rival eats the last food."""

from _correct import Attempt, State


class Wrong(Attempt):
    def rival_turn(self, state: State) -> State:
        after = super().rival_turn(state)
        return after if after.food else after._replace(lead=0)


Wrong.main()
