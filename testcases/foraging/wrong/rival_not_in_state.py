"""Two states that differ only in the rival's cell count as one."""

from _correct import Attempt, State


class Wrong(Attempt):
    def key(self, state: State) -> object:
        return state.player, state.food, state.lead


Wrong.main()
