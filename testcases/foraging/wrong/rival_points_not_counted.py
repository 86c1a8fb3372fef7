"""The rival's foods do not count against the player."""

from _correct import Attempt, State


class Wrong(Attempt):
    def rival_turn(self, state: State) -> State:
        return super().rival_turn(state)._replace(lead=state.lead)


Wrong.main()
