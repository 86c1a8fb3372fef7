"""The rival still aims at food that has been eaten."""

from _correct import VARIANT, Attempt, State


class Wrong(Attempt):
    def play(self, state: State, move: str) -> State | None:
        after = self.player_turn(state, move)
        if not after or not after.food:
            return after
        to = self.rival_step(after.rival, after.player, state.food)
        if VARIANT == "onto-the-player":  # a flood from the old food starts under the player
            distance = self.distances(state.food, after.player)
            choices = [cell for cell in self.neighbours(after.rival, None) if cell in distance]
            to = min(choices, key=distance.__getitem__, default=after.rival)
        return State(after.player, to, after.food - {to}, after.lead - (to in after.food))


Wrong.main()
