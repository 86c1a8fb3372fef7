"""The player may step on the rival's cell."""

from _correct import Attempt, State


class Wrong(Attempt):
    def player_turn(self, state: State, move: str) -> State | None:
        after = super().player_turn(state._replace(rival=(-1, -1)), move)
        return after._replace(rival=state.rival) if after else None


Wrong.main()
