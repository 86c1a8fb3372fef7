"""Stops as soon as the player leads, with food still on the board."""

from _correct import Attempt, State


class Wrong(Attempt):
    def is_won(self, state: State) -> bool:
        return bool(state.lead > 0)


Wrong.main()
