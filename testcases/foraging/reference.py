"""Competitive Foraging by the letter of the rules: try every game, shortest first."""

import sys
from collections import deque, namedtuple
from functools import lru_cache

Cell = tuple[int, int]
State = namedtuple("State", "player rival food mine theirs")
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "S": (0, 0)}


def read(case: str) -> tuple[frozenset[Cell], State]:
    """The open cells and the opening state."""
    marks = {(r, c): mark for r, row in enumerate(case.split()) for c, mark in enumerate(row)}
    where = {mark: cell for cell, mark in marks.items()}
    food = frozenset(cell for cell in marks if marks[cell] == "F")
    floor = frozenset(cell for cell in marks if marks[cell] != "#")
    return floor, State(where["P"], where["O"], food, 0, 0)


def step(cell: Cell, move: str) -> Cell:
    return cell[0] + MOVES[move][0], cell[1] + MOVES[move][1]


@lru_cache(maxsize=4096)
def distances(floor: frozenset[Cell], food: frozenset[Cell], player: Cell) -> dict[Cell, int]:
    """The walking distance to the nearest food, with the player as a wall."""
    distance, queue = dict.fromkeys(food, 0), deque(food)
    while queue:
        cell = queue.popleft()
        for near in (step(cell, move) for move in "UDLR"):
            if near in floor and near != player and near not in distance:
                distance[near] = distance[cell] + 1
                queue.append(near)
    return distance


def play_round(floor: frozenset[Cell], state: State, move: str) -> State | None:
    """The state after the player's move and the rival's reply, or None for an illegal move."""
    player, rival, food, mine, theirs = state
    player = step(player, move)
    if player not in floor or player == rival:
        return None
    if player in food:
        food, mine = food - {player}, mine + 1
    if food:
        distance = distances(floor, food, player)
        choices = [step(rival, way) for way in "UDLR" if step(rival, way) in distance]
        rival = min(choices, key=distance.__getitem__, default=rival)
        if rival in food:
            food, theirs = food - {rival}, theirs + 1
    return State(player, rival, food, mine, theirs)


def solve(case: str) -> str | None:
    floor, start = read(case)
    queue, seen = deque([(start, "")]), {start}
    while queue:
        state, moves = queue.popleft()
        if not state.food:
            if state.mine > state.theirs:
                return moves
            continue
        for move in "UDLRS":
            after = play_round(floor, state, move)
            if after and after not in seen:
                seen.add(after)
                queue.append((after, moves + move))
    return None


if __name__ == "__main__":
    print(solve(sys.stdin.read()) or sys.exit("there is no win"))
