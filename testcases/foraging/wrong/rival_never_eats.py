"""The rival reaches a food, but the food stays."""

from _correct import Attempt, State


class Wrong(Attempt):
    def rival_turn(self, state: State) -> State:
        return state._replace(rival=super().rival_turn(state).rival)


Wrong.main()
