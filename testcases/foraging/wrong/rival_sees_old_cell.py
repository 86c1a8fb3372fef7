"""The rival takes the player's old cell for the wall."""

from _correct import Attempt, State


class Wrong(Attempt):
    def play(self, state: State, move: str) -> State | None:
        after = self.player_turn(state, move)
        if after and after.food:
            after = self.rival_turn(after._replace(player=state.player))._replace(
                player=after.player
            )
        return after


Wrong.main()
