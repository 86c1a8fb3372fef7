"""The rival's step is lost, so it never moves."""

from _correct import Attempt, State


class Wrong(Attempt):
    def rival_turn(self, state: State) -> State:
        return state


Wrong.main()
