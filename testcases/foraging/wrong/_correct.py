"""A correct attempt in small parts. Each file beside it gets one part wrong."""

import sys
from collections import deque, namedtuple

Cell = tuple[int, int]
Food = frozenset[Cell]
WAYS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "S": (0, 0)}
VARIANT = "".join(sys.argv[1:])  # some mistakes come in several forms
State = namedtuple("State", "player rival food lead")


class Attempt:
    player_order, rival_order, most_moves = "UDLRS", "UDLR", 1000

    def __init__(self, case: str) -> None:
        self.grid = case.split()
        self.maps: dict[tuple[Food, Cell | None], dict[Cell, int]] = {}

    def find(self, mark: str) -> list[Cell]:
        return [(r, c) for r in range(15) for c in range(15) if self.grid[r][c] == mark]

    def step(self, cell: Cell, way: str) -> Cell | None:
        r, c = cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]
        return (r, c) if 0 <= r < 15 and 0 <= c < 15 and self.grid[r][c] != "#" else None

    def neighbours(self, cell: Cell, blocked: Cell | None) -> list[Cell]:
        return [to for way in self.rival_order if (to := self.step(cell, way)) and to != blocked]

    def distances(self, food: Food, blocked: Cell | None) -> dict[Cell, int]:
        if (food, blocked) not in self.maps:
            self.maps[food, blocked] = distance = dict.fromkeys(food, 0)
            queue = list(food)
            for cell in queue:
                for to in self.neighbours(cell, blocked):
                    if to not in distance:
                        distance[to] = distance[cell] + 1
                        queue.append(to)
        return self.maps[food, blocked]

    def rival_step(self, rival: Cell, player: Cell | None, food: Food) -> Cell:
        distance = self.distances(food, player)
        choices = [to for to in self.neighbours(rival, player) if to in distance]
        return min(choices, key=distance.__getitem__, default=rival)

    def player_turn(self, state: State, move: str) -> State | None:
        to = self.step(state.player, move)
        if not to or to == state.rival:
            return None
        return State(to, state.rival, state.food - {to}, state.lead + (to in state.food))

    def rival_turn(self, state: State) -> State:
        to = self.rival_step(state.rival, state.player, state.food)
        return State(state.player, to, state.food - {to}, state.lead - (to in state.food))

    def play(self, state: State, move: str) -> State | None:
        after = self.player_turn(state, move)
        return self.rival_turn(after) if after and after.food else after

    def is_won(self, state: State) -> bool:
        return not state.food and state.lead > 0

    def key(self, state: State) -> object:
        return state

    def start(self) -> State:
        return State(self.find("P")[0], self.find("O")[0], frozenset(self.find("F")), 0)

    def take(self, queue: deque[tuple[State, str]]) -> tuple[State, str]:
        return queue.popleft()

    def solve(self) -> str:
        queue, seen = deque([(self.start(), "")]), {self.key(self.start())}
        while queue:
            state, moves = self.take(queue)
            for move in self.player_order if len(moves) < self.most_moves else "":
                after = self.play(state, move)
                if after and self.is_won(after):
                    return moves + move
                if after and after.food and self.key(after) not in seen:
                    seen.add(self.key(after))
                    queue.append((after, moves + move))
        return ""

    @classmethod
    def main(cls) -> None:
        print(cls(sys.stdin.read()).solve())


if __name__ == "__main__":
    Attempt.main()
