"""Competitive Foraging, the plain version: try every game, shortest first.

The rival has no choices, so a game is fixed by the player's moves. Breadth-first search tries them
in the order U, D, L, R, S, so the first win that it meets is the shortest, and the first of those.
Cost: at most 30 * 30 * 2^6 * 7 states, for the two cells, the food left and the score.
"""

import sys
from collections import deque, namedtuple
from functools import lru_cache
from typing import Dict, FrozenSet, List, Optional, Tuple

Cell = Tuple[int, int]
Cells = FrozenSet[Cell]
State = namedtuple("State", "player rival food mine theirs")
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "S": (0, 0)}


def competitiveForaging(grid: List[str]) -> str:
    """The moves of the first shortest win, or "" if there is none."""
    floor, start = set_up(grid)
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
    return ""


def set_up(grid: List[str]) -> Tuple[Cells, State]:
    """The open cells and the opening state."""
    marks = {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row)}
    where = {mark: cell for cell, mark in marks.items()}
    food = frozenset(cell for cell in marks if marks[cell] == "F")
    floor = frozenset(cell for cell in marks if marks[cell] != "#")
    return floor, State(where["P"], where["O"], food, mine=0, theirs=0)


def play_round(floor: Cells, state: State, move: str) -> Optional[State]:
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
        rival = min(choices, key=lambda cell: distance[cell], default=rival)  # ties: the first
        if rival in food:
            food, theirs = food - {rival}, theirs + 1
    return State(player, rival, food, mine, theirs)


@lru_cache(maxsize=4096)
def distances(floor: Cells, food: Cells, player: Cell) -> Dict[Cell, int]:
    """The walking distance to the nearest food, with the player as a wall."""
    distance, queue = dict.fromkeys(food, 0), deque(food)
    while queue:
        cell = queue.popleft()
        for way in "UDLR":
            near = step(cell, way)
            if near in floor and near != player and near not in distance:
                distance[near] = distance[cell] + 1
                queue.append(near)
    return distance


def step(cell: Cell, move: str) -> Cell:
    (row, column), (down, right) = cell, MOVES[move]
    return row + down, column + right


class Solution:
    def competitiveForaging(self, grid: List[str]) -> str:
        return competitiveForaging(grid)


# ---- Standard input and output. A box that calls the function needs only what is above. ----


def solve(case: str) -> Optional[str]:
    return competitiveForaging(case.split()) or None


if __name__ == "__main__":
    board = sys.stdin.read().lstrip("\ufeff")  # some editors start a file with this mark
    marks = set("".join(board.split()))
    if marks - set("#.POF") or "P" not in marks or "O" not in marks:
        sys.exit("this version reads only the rows of a board, made of # . P O F, one a line")
    answer = solve(board)
    if answer is None:
        sys.exit("there is no win")
    print(answer)
