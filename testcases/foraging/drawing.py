"""Draws a game round by round, cropped to the open cells."""

from checker import replay
from reference import set_up

WIDTH, MOST_ROUNDS = 80, 70


def draw(case: str, output: str, answer: str) -> str:
    floor, _ = set_up(case.split())
    moves = output.strip()
    states, fault = replay(case, moves[:MOST_ROUNDS])
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*floor))
    frames = []
    for number, state in enumerate(states):
        marks = dict.fromkeys(floor, ".") | dict.fromkeys(state.food, "F")
        marks |= {state.player: "P", state.rival: "O"}
        board = ["".join(marks.get((r, c), "#") for c in columns) for r in rows]
        heading = f"{number} {moves[number - 1]}" if number else "start"
        frames.append([heading, *board, f"{state.mine}-{state.theirs}"])
    width = max(len(columns), 5) + 3
    across = (WIDTH - 4) // width
    lines = [
        f"P player, O rival, F food; columns {columns[0] + 1} to {columns[-1] + 1}.",
        "Above each board: the round and the move. Below it: the score, player first.",
    ]
    for start in range(0, len(frames), across):
        lines.append("")
        for label, *parts in zip(["", *(r + 1 for r in rows), ""], *frames[start : start + across]):
            lines.append(f"{label:>2}  " + "".join(part.ljust(width) for part in parts).rstrip())
    end = states[-1]
    if fault or len(moves) > MOST_ROUNDS:
        lines += ["", f"Stopped: {fault or f'only {MOST_ROUNDS} rounds are drawn'}."]
    elif moves == answer.strip():
        lines += ["", f"{moves} wins, {end.mine} to {end.theirs}."]
    return "\n".join(lines)
