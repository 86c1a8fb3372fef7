"""play, explain and show."""

import pytest
from support import PROBLEMS, judge, refusal, sample, script, verdicts


def test_a_whole_game():
    done = judge("play", "princess", "samples/2")
    assert done.returncode == 0
    assert "  3  p  <  <  <  -\n" in done.stdout
    assert "moves 4, fewest possible 4, score 2.1" in done.stdout
    assert judge("play", "princess").stdout.count("AC ") == 3


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("print('UP')", "move 3: UP leaves the board"),
        ("print('NORTH')", "got 'NORTH'"),
        ("", "got nothing"),
        ("input(); print('UP' if input()[0] == '2' else 'DOWN')", "wanders"),
        ("1 / 0", "ZeroDivisionError"),
        ("import time; time.sleep(40)", "waiting"),
    ],
)
def test_a_bot_loses_with_the_reason(program, code, words):
    done = judge("play", "princess", "-s", program(code), "samples/1", "--time-limit", 0.5)
    assert done.returncode == 1 and words in done.stdout and "score 0.0" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["foraging", "samples/2"], 0, "LDLSUDDDLL wins, 3 to 1"),
        (["foraging", "samples/1"], 0, " 2  PFO     .PO\n    0-0     1-0"),
        (["foraging", "samples/2", "-c", "echo D"], 1, "Stopped: move 1 (D) walks into the rival"),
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


@pytest.mark.parametrize("case", [("lucky_pick", "all-equal-499"), ("princess", "up-left-99")])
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
    assert "## Rules" in rules and "## Why" not in rules
    assert judge("show", name, "--solution").stdout == script(name).read_text()
    starter = judge("show", name, "--starter").stdout
    assert verdicts(name, "--case", "samples/1", "-s", program(starter)) == ["RE"]
    answer = sample(name, 1, "ans").split()
    filled = f"return {answer if name == 'lucky_pick' else answer[0]!r} #"
    attempt = program(starter.replace("raise ", filled))
    assert verdicts(name, "--case", "samples/1", "-s", attempt) == ["AC"]
