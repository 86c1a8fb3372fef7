"""Stops when the rival can no longer catch up."""

from _correct import Attempt, State


class Wrong(Attempt):
    def is_won(self, state: State) -> bool:
        return bool(state.lead > len(state.food))


Wrong.main()
