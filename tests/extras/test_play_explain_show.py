"""play, explain and show."""

from random import Random

import pytest
from support import PROBLEMS, ROOT, hint, hook, judge, refusal, sample, script, shell, verdicts


def test_a_whole_game():
    done = judge("play", "princess", "samples/2")
    assert done.returncode == 0
    assert "  3  p  <  <  <  -\n" in done.stdout
    assert "moves 4, fewest possible 4, score 2.1" in done.stdout
    assert judge("play", "princess").stdout.endswith("\n15 of 15 games won\n")


def test_the_default_games_need_every_direction_and_every_edge():
    board, games = hook("princess", "board"), hook("princess", "game").starts(Random(1))
    starts = [board.read(game) for game in games]
    for parity in 0, 1:
        own = [board.closer(bot, princess) for n, bot, princess in starts if n % 2 == parity]
        assert {steps[0] for steps in own if len(steps) == 1} == {"UP", "DOWN", "LEFT", "RIGHT"}
    last = judge("play", "princess", "-c", "echo DOWN").stdout.splitlines()[-1]
    wins = sum(board.closer(bot, princess) == ["DOWN"] for _, bot, princess in starts)
    assert last.startswith(f"{wins} of 15 games won; first loss game-1, move 5: DOWN leaves")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("print('UP')", "move 3: UP leaves the board"),
        ("", "got nothing"),
        ("input(); print('UP' if input()[0] == '2' else 'DOWN')", "wanders"),
        ("1 / 0", "ZeroDivisionError"),
        ("import time; time.sleep(40)", "waiting"),
    ],
)
def test_a_bot_loses_with_the_reason(program, code, words):
    done = judge("play", "princess", "-s", program(code), "samples/1", "--time-limit", 0.3)
    assert done.returncode == 1 and words in done.stdout and "score 0.0" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["foraging", "samples/2"], 0, "LDLSUDDDLL wins, 3 to 1"),
        (["foraging", "samples/1"], 0, " 2  PFO     .PO\n    0-0     1-0"),
        (["foraging", "samples/2", "-c", "echo D"], 1, "Stopped: move 1 (D) walks into the rival"),
        (["foraging", "samples/2", "-c", "echo D"], 1, "LDLSUDDDLL wins"),
        (["foraging", "samples/1", "-c", "echo oh >&2; echo R"], 0, "stderr    oh"),
        (["foraging", "tests/inputs/foraging/typed/small-board.in"], 0, "3 to 1"),
        (["foraging", 'grid = ["PF", "#O"]'], 0, "R wins"),
        (["lucky_pick", '["1#2", "3#4"]'], 0, "at 4 of 4 blocks"),
        (["lucky_pick", "tests/inputs/lucky_pick/typed/one-line.in"], 0, "worst payout is 23"),
        (["princess", "m- -p"], 0, "Closer: DOWN or RIGHT"),
        (["princess", "tests/inputs/princess/typed/blog-dashes.in"], 0, "Closer: "),
        (["foraging", "samples/2", "-c", "false"], 1, "The right answer"),
        (["lucky_pick", "samples/1"], 0, "3|[54] 23  23"),
        (["lucky_pick", "samples/1", "-c", "echo '1#1'"], 1, "1|!12! 12  23"),
        (["princess", "samples/2"], 0, "Closer: DOWN or LEFT"),
        (["princess", "samples/2", "-c", "echo UP"], 1, "x is where UP leads"),
        (["foraging", "tests/inputs/foraging/typed/copied-from-a-page.in"], 0, "3 to 1"),
    ],
)
def test_explain(arguments, status, words):
    done = judge("explain", *arguments)
    assert done.returncode == status and words in done.stdout


@pytest.mark.parametrize("case", [("lucky_pick", "scattered-ties-130"), ("princess", "up-left-99")])
def test_large_cases_are_cropped(case):
    lines = judge("explain", *case).stdout.splitlines()
    assert 5 < len(lines) < 25 and max(map(len, lines)) <= 80


def test_an_input_file_needs_no_answer_but_must_be_legal(program):
    assert "3 to 1" in judge("explain", "foraging", program(sample("foraging", 2), "x.in")).stdout
    assert "not a legal input" in refusal("explain", "foraging", program("PO", "x.in"))
    assert "did you mean samples/2" in refusal("explain", "foraging", "sample/2")
    assert "has no game" in refusal("play", "foraging")


@pytest.mark.parametrize("name", PROBLEMS)
def test_show(name, program):
    rules = judge("show", name).stdout
    headings = [line for line in rules.splitlines() if line.startswith("## ")]
    assert headings == ["## Rules", "## Format"] and "](" not in rules
    assert max(map(len, rules.splitlines())) <= 80 and len(rules.splitlines()) <= 36
    assert judge("show", name, "--solution").stdout == script(name).read_text()
    plain = (ROOT / "testcases" / name / "reference.py").read_text()
    assert judge("show", name, "--plain").stdout == plain
    starter = judge("show", name, "--starter").stdout
    assert verdicts(name, "--case", "samples/1", "-s", program(starter)) == ["RE"]
    answer = sample(name, 1, "ans").split()
    filled = f"return {answer if name == 'lucky_pick' else answer[0]!r} #"
    attempt = program(starter.replace("raise ", filled))
    assert verdicts(name, "--case", "samples/1", "-s", attempt) == ["AC"]


def test_show_refuses_flags_that_would_do_nothing():
    assert "--starter" in refusal("show", "foraging", "--plain", "--language", "java")
    assert "--plain" in refusal("show", "foraging", "--function")


def test_the_board_in_the_rules_can_be_piped_to_explain():
    board = "\n".join(
        line for line in judge("show", "foraging").stdout.splitlines() if "    #" in line
    )
    assert "LDLSUDDDLL wins" in judge("explain", "foraging", "-", input=board).stdout


def test_the_command_to_see_a_failure_draws_it_without_rows_of_wall():
    report = judge("run", "foraging", "--case", "no-wrap-going-up", "-c", "echo X").stdout
    drawing = shell(hint(report, "see it")).stdout
    assert " explain foraging no-wrap-going-up " in report and "The right answer" in drawing
    assert len(report.splitlines()) < 18 and len(drawing.splitlines()) < 40


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("foraging", ["touch the edge", "not be connected"]),
        ("lucky_pick", ["2^31", "negative", "64 bits", "order is wrong"]),
        ("princess", ["Any step that brings the bot closer", "odd or even", "fourth time"]),
    ],
)
def test_show_gives_all_that_an_attempt_is_judged_by(name, facts):
    rules = " ".join(judge("show", name).stdout.split())
    assert [fact for fact in [*facts, "4 s", "512 MB"] if fact not in rules] == []
