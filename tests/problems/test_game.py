"""The referee of Bot Saves Princess 2, by the rules in the problem's README."""

from random import Random

import pytest
from support import hook

DETOUR = ["DOWN", "RIGHT", "UP", "RIGHT"]


def game(n, bot, princess, steps):
    """Why the bot lost, the account, and the boards that it was given."""
    boards, remaining = [], iter(steps)

    def ask(board):
        boards.append(board)
        step = next(remaining)
        return step and f"{step}\n"

    start = hook("princess", "board").write(n, bot, princess)
    return *hook("princess", "game").play(start, ask), boards


def test_each_turn_gets_the_board_as_it_now_is():
    loss, account, boards = game(2, (0, 0), (1, 1), ["RIGHT", "DOWN"])
    assert (loss, boards) == ("", ["2\n0 0\nm-\n-p\n", "2\n0 1\n-m\n-p\n"])
    assert "RIGHT, DOWN\n" in account and account.endswith("moves 2, fewest possible 2, score 0.2")


def test_a_detour_only_lowers_the_score():
    loss, account, _ = game(5, (0, 0), (0, 4), [*DETOUR, "RIGHT", "RIGHT"])
    assert not loss and account.endswith("moves 6, fewest possible 4, score 1.9")
    assert "DOWN, RIGHT, UP, RIGHT x3\n" in account


@pytest.mark.parametrize(
    ("steps", "facts"),
    [
        (["UP"], ["move 1", "leaves the board"]),
        (["LEFT"], ["move 1", "leaves the board"]),
        (["DOWN"] * 5, ["move 5", "leaves the board from row 4, column 0"]),
        (["RIGHT"] * 5, ["move 5", "leaves the board from row 0, column 4"]),
        (["DOWN", "down"], ["move 2", "'down'"]),
        ([""], ["move 1", "nothing"]),
        (["DOWN", None], ["move 2", "failed"]),
        (["DOWN", "UP"] * 3, ["row 0, column 0", "fourth time"]),
        (["DOWN", *["RIGHT", "LEFT"] * 3], ["row 1, column 0", "fourth time"]),
    ],
)
def test_a_bot_loses_at_once(steps, facts):
    loss, account, boards = game(5, (0, 0), (2, 2), steps)
    assert all(fact in loss for fact in facts) and len(boards) == len(steps)
    assert account.endswith("score 0.0")


def test_a_lost_game_shows_where_the_bot_stands():
    _, account, _ = game(3, (0, 0), (2, 2), ["RIGHT", "UP"])
    assert ["0", ">", "m", "-"] in map(str.split, account.splitlines())
    assert "path: none" in game(3, (0, 0), (2, 2), ["UP"])[1]


def test_a_bot_has_n_times_n_moves():
    back_and_forth = ["RIGHT", "LEFT", "RIGHT"]
    assert game(2, (0, 0), (1, 1), [*back_and_forth, "DOWN"])[0] == ""
    assert "in 4 moves" in game(2, (0, 0), (1, 1), [*back_and_forth, "LEFT"])[0]


def test_a_bot_has_100_moves_more_than_the_fewest():
    steps = ["RIGHT", "LEFT", "RIGHT", *DETOUR * 48, "DOWN", "UP", "RIGHT"]
    loss, account, _ = game(99, (0, 0), (0, 98), steps)
    assert not loss and "moves 198, fewest possible 98, score 960.3" in account
    assert "in 102 moves" in game(99, (0, 2), (0, 0), DETOUR * 26)[0]


@pytest.mark.parametrize(("runs", "is_cut"), [(12, False), (13, True)])
def test_a_long_path_is_cut(runs, is_cut):
    _, account, _ = game(9, (0, 0), (8, 8), [*(DETOUR * 4)[:runs], None])
    path = account.splitlines()[-2].split(", ")
    assert len(path) == runs and (path[-1] == "...") == is_cut


def test_the_default_games_are_legal_and_start_from_every_corner():
    games = hook("princess", "game").starts(Random(1))
    for case in games:
        hook("princess", "validator").validate(case)
    starts = set(map(hook("princess", "board").read, games))
    for n in 2, 3, 4:
        assert {bot for size, bot, _ in starts if size == n} == {
            (r, c) for r in (0, n - 1) for c in (0, n - 1)
        }
    gaps = {(n, abs(r - y) + abs(c - x)) for n, (r, c), (y, x) in starts if n <= 4}
    assert any(princess[0] > 0 for n, _, princess in starts if n > 4)
    assert len(starts) == 15 and gaps == {(2, 1), (3, 2), (4, 6)}
