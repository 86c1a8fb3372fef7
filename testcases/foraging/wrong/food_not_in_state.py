"""Two states that differ only in the food left count as one."""

from _correct import Attempt, State


class Wrong(Attempt):
    def key(self, state: State) -> object:
        return state.player, state.rival


Wrong.main()
