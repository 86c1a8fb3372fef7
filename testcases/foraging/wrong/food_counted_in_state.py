"""The state says how many foods are left, but not which."""

from _correct import Attempt, State


class Wrong(Attempt):
    def key(self, state: State) -> object:
        return state.player, state.rival, len(state.food), state.lead


Wrong.main()
