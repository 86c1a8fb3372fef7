"""In each round the rival moves before the player."""

from _correct import Attempt, State


class Wrong(Attempt):
    def play(self, state: State, move: str) -> State | None:
        return self.player_turn(self.rival_turn(state), move)


Wrong.main()
