"""How well `run` names mistakes, on attempts that share no code with wrong/: `make trial`.

Each attempt is a right program in attempts/ with some text replaced. Its twin is the file in wrong/
that makes the same mistake, or None. The pairs are model-labelled.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
ORDER = '[("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("S", 0, 0)]'
DIRS = "[(-1, 0), (1, 0), (0, -1), (0, 1)]"
INSIDE, KEY = "0 <= i < 15 and 0 <= j < 15", "(to, after, rest, a)"
WALK, WON = "walk(to, me, left)", "not rest and a > b"
NEAR, POSITION = "0 <= x < n and 0 <= y < n", "(i + 1, j + 1)"
ROWS = '    if y < r:\n        return "UP"\n    if y > r:\n        return "DOWN"\n'
COLUMNS = '    if x < c:\n        return "LEFT"\n    if x > c:\n        return "RIGHT"\n'
COLUMNS_FIRST = {ROWS: COLUMNS + ROWS}
OLD_FOOD = {"(foe, to, rest)": "(foe, to, left)", WALK: "walk(to, me not in left and me, left)"}
START = "    for i in"

FORAGING = [
    ("no_stay", {', ("S", 0, 0)': ""}),
    ("stay_ranked_first", {ORDER: f"{ORDER}[4:] + {ORDER}[:4]"}),
    ("player_tie_order", {ORDER: f"sorted({ORDER})"}),
    ("player_tie_order", {ORDER: f"[{ORDER}[k] for k in (0, 2, 1, 3, 4)]"}),
    ("rival_tie_order", {DIRS: "[(0, 1), (1, 0), (0, -1), (-1, 0)]"}),
    ("rival_tie_order", {DIRS: "[(0, -1), (0, 1), (-1, 0), (1, 0)]"}),
    ("rival_takes_last_tie", {"steps < best": "steps <= best"}),
    ("draw_wins", {"a > b": "a >= b"}),
    ("stops_once_ahead", {WON: "a > b"}),
    ("stops_once_safe", {WON: "2 * a > len(foods)"}),
    ("player_must_eat_last", {WON: f"{WON} and b == theirs"}),
    ("player_enters_rival", {" or to == foe": ""}),
    ("rival_paths_through_player", {WALK: "walk(to, None, left)"}),
    ("rival_ignores_walls", {WALK: "min(abs(to[0] - i) + abs(to[1] - j) for i, j in left)"}),
    ("rival_sees_old_cell", {"reply(foe, to, rest)": "reply(foe, me, rest)"}),
    ("rival_wanders_when_cut_off", {"return None": "return 999"}),
    ("assumes_outer_wall", {f"{INSIDE} and ": ""}),
    ("indices_wrap", {INSIDE: "-15 <= i < 15 and -15 <= j < 15"}),
    ("score_not_in_state", {KEY: "(to, after, rest)"}),
    ("rival_not_in_state", {KEY: "(to, rest, a)"}),
    ("food_counted_in_state", {KEY: "(to, after, a, b)"}),
    ("food_not_in_state", {KEY: "(to, after)"}),
    ("depth_limit", {"if rest and key": "if rest and len(path) < 24 and key"}),
    ("rival_never_moves", {"after = reply(foe, to, rest)": "after = foe"}),
    ("rival_points_not_counted", {"b += after in rest": "pass"}),
    ("rival_chases_first_food", {"reply(foe, to, rest)": "reply(foe, to, rest[:1])"}),
    ("moves_reversed", {"return path + letter": "return (path + letter)[::-1]"}),
    ("depth_first", {"path = todo.popleft()": "path = todo.pop()"}),
    ("rival_never_eats", {"b += after in rest": "pass", " if f != after": ""}),
    ("rival_chases_eaten_food", OLD_FOOD),
    ("rival_chases_eaten_food", OLD_FOOD | {"and to != me:": "and (to != me or me in left):"}),
    ("rival_tie_order", {DIRS: f"sorted({DIRS})"}),
    (None, {"return path + letter": "return path"}),
    (None, {"a > b": "a > b + 1"}),
    (None, {"reply(foe, to, rest)": "reply(foe, to, tuple(foods))"}),
    (None, {INSIDE: "0 < i < 14 and 0 < j < 14"}),
    (None, {"steps < best": "best == 10**9"}),
    (None, {"foods, memo = [], {}": 'return "R"'}),
]
LUCKY_PICK = [
    ("four_neighbours", {NEAR: f"{NEAR} and (x == i or y == j)"}),
    (
        "picked_block_left_out",
        {"low = a[i][j]": "low = 1e99", NEAR: f"{NEAR} and (x, y) != (i, j)"},
    ),
    ("one_diagonal_missing", {NEAR: f"{NEAR} and (x, y) != (i - 1, j + 1)"}),
    ("indices_wrap", {NEAR: "x < n and y < n"}),
    ("counts_from_zero", {POSITION: "(i, j)"}),
    ("row_and_column_exchanged", {POSITION: "(j + 1, i + 1)"}),
    ("best_starts_at_zero", {"None, []": "0, []"}),
    ("old_ties_kept", {"best, found = low, []": "best = low"}),
    ("only_the_first", {"in found:": "in found[:1]:"}),
    ("ties_sorted_as_text", {"in found:": 'in sorted(found, key=lambda p: "%d#%d" % p):'}),
    ("ties_by_column", {"in found:": "in sorted(found, key=lambda p: p[::-1]):"}),
    ("ties_unordered", {"in found:": "in set(found):"}),
    ("amounts_as_text", {"int(x) for": "x.strip() for"}),
    ("amounts_as_floats", {"int(x) for": "float(x) for"}),
    ("small_padding", {"low = a[i][j]": "low = 999999999"}),
    (
        "border_never_picked",
        {"i in range(n)": "i in range(1, n - 1)", "j in range(n)": "j in range(1, n - 1)"},
    ),
    (
        "zero_padding",
        {"low = a[i][j]": "low = min(0, a[i][j]) if {i, j} & {0, n - 1} else a[i][j]"},
    ),
    ("grid_overwritten", {"        if best is": "        a[i][j] = low\n        if best is"}),
    ("best_payout_taken", {"min(low,": "max(low,"}),
    (None, {"low > best": "low < best"}),
    ("window_stops_short", {"(i - 1, i, i + 1)": "(i - 1, i)", "(j - 1, j, j + 1)": "(j - 1, j)"}),
    ("first_row_never_pays", {NEAR: "0 < x < n and 0 < y < n"}),
    (None, {NEAR: "False"}),
    (None, {"in found:": "in found[::-1]:"}),
    (None, {"{i}#{j}": "{i} {j}"}),
    (None, {f"if {NEAR}": "if True"}),
]
PRINCESS = [
    ("up_is_down", {'"UP"': '"DOWN" ', '"DOWN"\n': '"UP"\n'}),
    ("up_is_down", COLUMNS_FIRST | {'"UP"': '"DOWN" ', '"DOWN"\n': '"UP"\n'}),
    ("left_is_right", {"x < c": "x > c"}),
    ("walks_away", {"y, x = i, j": "y, x = 2 * r - i, 2 * c - j"}),
    ("row_and_column_exchanged", {"(n, r, c,": "(n, c, r,"}),
    ("row_and_column_exchanged", COLUMNS_FIRST | {"(n, r, c,": "(n, c, r,"}),
    ("princess_transposed", {"y, x = i, j": "x, y = i, j"}),
    ("same_row", {"y > r": "y >= r"}),
    ("same_row", {"y < r": "y <= r"}),
    ("same_column", {ROWS: ""}),
    ("counts_from_one", {START: f"    r, c = r - 1, c - 1\n{START}"}),
    ("counts_from_one", {"y, x = i, j": "y, x = i + 1, j + 1"}),
    ("bot_in_the_centre", {START: f"    r = c = n // 2\n{START}"}),
    ("assumes_five", {"range(n)": "range(min(n, 5))"}),
    ("last_row_skipped", {"i in range(n)": "i in range(n - 1)"}),
    ("last_row_and_column_skipped", {"range(n)": "range(n - 1)", START: f"    y = x = 0\n{START}"}),
    (
        "first_column_skipped",
        {"j in range(n)": "j in range(1, n)", START: f"    y = x = -1\n{START}"},
    ),
    ("princess_in_a_corner", {"range(n)": "(0, n - 1)"}),
    ("compares_as_text", {ROWS: f"    y, x, r, c = map(str, (y, x, r, c))\n{ROWS}"}),
    ("lower_case", {"UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right"}),
    ("prints_and_returns_nothing", {'return "': 'return print("', '"\n': '")\n'}),
    (None, {START: f'    return "UP"\n{START}'}),
    (None, {START: f'    return "LEFT"\n{START}'}),
    (None, {START: f"    return None\n{START}"}),
    (None, {START: f"    raise NotImplementedError\n{START}"}),
    (None, {'== "p"': '== "m"'}),
    (None, {'return "RIGHT"': "return None"}),
    (None, {'return "UP"': 'return "LEFT"'}),
    (None, {"y < r": "y < r - 1", "y > r": "y > r + 1"}),
    (None, {"UP": "U", "DOWN": "D", "LEFT": "L", "RIGHT": "R"}),
    (None, {"x < c": "x < r"}),
]
ATTEMPTS = {"foraging": FORAGING, "lucky_pick": LUCKY_PICK, "princess": PRINCESS}


def source_of(problem, changes):
    text = (TOOLS / "attempts" / f"{problem}.py").read_text()
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


def named_for(problem, changes, folder):
    attempt = Path(folder, "attempt.py")
    attempt.write_text(source_of(problem, changes))
    command = [sys.executable, "-m", "judge", "run", problem, "-s", attempt, "--json"]
    done = subprocess.run(command, cwd=TOOLS.parent.parent, capture_output=True)
    assert done.returncode == 1, (changes, done.stderr)
    mistakes = json.loads(done.stdout)["likely_mistakes"]
    return mistakes[0]["mistake"].removesuffix(".py") if mistakes else None


def main():
    with tempfile.TemporaryDirectory() as folder:
        for problem in sys.argv[1:] or ATTEMPTS:
            tally = Counter()
            for twin, changes in ATTEMPTS[problem]:
                named = named_for(problem, changes, folder)
                tally["with a twin" if twin else "without"] += 1
                tally["named rightly"] += bool(named) and named == twin
                tally["named wrongly"] += bool(named) and named != twin
                if named != twin:
                    print(f"  {twin} was called {named}: {changes}"[:160], flush=True)
            print(f"{problem}: " + ", ".join(f"{number} {what}" for what, number in tally.items()))


if __name__ == "__main__":
    main()
