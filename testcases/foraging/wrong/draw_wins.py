"""A draw counts as a win."""

from _correct import Attempt, State


class Wrong(Attempt):
    def is_won(self, state: State) -> bool:
        return not state.food and state.lead >= 0


Wrong.main()
