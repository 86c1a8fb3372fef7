"""Two states that differ only in the score count as one."""

from _correct import Attempt, State


class Wrong(Attempt):
    def key(self, state: State) -> object:
        return state.player, state.rival, state.food


Wrong.main()
