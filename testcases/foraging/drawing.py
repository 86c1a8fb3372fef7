"""Draws a game round by round, cropped to the open cells."""

from checker import replay
from cropping import label, open_part
from reference import Cells, State, set_up

WIDTH, MOST_ROUNDS = 80, 70
Frame = list[str]  # a heading, the rows of the board, and the score


def draw(case: str, output: str, answer: str) -> str:
    moves = output.strip()
    states, fault = replay(case, moves[:MOST_ROUNDS])
    floor, _ = set_up(case.split())
    rows, columns = open_part(case.split())
    headings = [
        "start",
        *(f"{number} {move}" for number, move in enumerate(moves[:MOST_ROUNDS], 1)),
    ]
    frames = [
        [heading, *picture(floor, state, rows, columns), f"{state.mine}-{state.theirs}"]
        for heading, state in zip(headings, states)
    ]
    lines = [
        f"P player, O rival, F food; columns {columns.start + 1} to {columns.stop}.",
        "Above each board: the round and the move. Below it: the score, player first.",
        *side_by_side(frames, ["  ", *map(label, rows), "  "], max(len(columns), 5) + 3),
    ]
    if fault or len(moves) > MOST_ROUNDS:
        lines += ["", f"Stopped: {fault or f'only {MOST_ROUNDS} rounds are drawn'}."]
    elif moves == answer.strip():
        lines += ["", f"{moves} wins, {states[-1].mine} to {states[-1].theirs}."]
    return "\n".join(lines)


def picture(floor: Cells, state: State, rows: list[int | None], columns: range) -> list[str]:
    marks: dict[object, str] = dict.fromkeys(floor, ".")
    marks |= dict.fromkeys(state.food, "F") | {state.player: "P", state.rival: "O"}
    return ["".join(marks.get((r, c), "#") for c in columns) for r in rows]


def side_by_side(frames: list[Frame], labels: list[str], width: int) -> list[str]:
    lines, across = [], (WIDTH - 4) // width
    for start in range(0, len(frames), across):
        lines.append("")
        for row_label, *parts in zip(labels, *frames[start : start + across]):
            lines.append(f"{row_label}  {''.join(part.ljust(width) for part in parts)}".rstrip())
    return lines
