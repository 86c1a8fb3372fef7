"""Says why a move string is not the answer. Called as: checker.py INPUT OUTPUT ANSWER."""

import sys

from reference import MOVES, State, play_round, set_up, step


def outcome(end: State) -> str:
    result = "won" if end.mine > end.theirs else "lost" if end.mine < end.theirs else "drawn"
    return f"{result}, {end.mine} to {end.theirs}"


def replay(case: str, moves: str) -> tuple[list[State], str]:
    """The states of the game as far as it is legal, and what stopped it, if anything."""
    rows = case.split()
    floor, state = set_up(rows)
    states = [state]
    for number, move in enumerate(moves, 1):
        if not state.food:
            fault = f"the game ends with move {number - 1}, but more moves follow"
            return states, f"{fault}; it is {outcome(state)}"
        if move not in MOVES:
            return states, f"move {number} ({move!a}) is not one of U, D, L, R, S"
        after = play_round(floor, state, move)
        if not after:
            r, c = step(state.player, move)
            if not (0 <= r < len(rows) and 0 <= c < len(rows[0])):
                return states, f"move {number} ({move}) leaves the board"
            thing = "the rival" if (r, c) == state.rival else "a wall"
            place = f"row {r + 1}, column {c + 1}"
            return states, f"move {number} ({move}) walks into {thing} at {place}"
        states.append(state := after)
    return states, ""


def reason(case: str, moves: str, best: str) -> str:
    """Why the moves are wrong, or nothing. Raises ValueError if they beat the stored answer."""
    states, fault = replay(case, moves)
    end = states[-1]
    if fault or not moves:
        return fault or "no moves were printed"
    if end.food:
        return f"the game is not over after move {len(moves)}: {len(end.food)} food left"
    if end.mine <= end.theirs:
        result = "a draw" if end.mine == end.theirs else "a loss"
        return f"the game ends in {result}, {end.mine} to {end.theirs}"
    if len(moves) > len(best):
        return f"a win in {len(moves)} moves, but the shortest takes {len(best)}"
    if moves == best:
        return ""
    if len(moves) == len(best):
        same = next(place for place in range(len(best)) if moves[place] != best[place])
        got, want = moves[same], best[same]
        if "UDLRS".index(want) < "UDLRS".index(got):
            return f"a shortest win, but not the first in order: at move {same + 1}, {want} < {got}"
    raise ValueError("the output is better than the stored answer")


def main() -> int:
    texts = []
    for path in sys.argv[1:4]:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            texts.append(file.read(1 << 20).strip())
    fault = reason(*texts)
    print(fault)
    return 1 if fault else 0


if __name__ == "__main__":
    sys.exit(main())
