"""The rival still aims at the food that the player has just eaten."""

from _correct import Attempt, State


class Wrong(Attempt):
    def play(self, state: State, move: str) -> State | None:
        after = self.player_turn(state, move)
        if not after or not after.food:
            return after
        to = self.rival_step(after.rival, after.player, state.food)
        return State(after.player, to, after.food - {to}, after.lead - (to in after.food))


Wrong.main()
