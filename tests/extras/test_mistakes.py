"""Naming the likely mistake. `make trial` measures it on many more attempts."""

import json
import re

import pytest
from support import PROBLEMS, hint, judge
from tools.mistake_trial import DIRS, OLD_FOOD, source_of

from judge import cases
from judge.extras.advice import behaviour
from judge.extras.advice.mistakes import clear_fit


def named(*args):
    return json.loads(judge("run", *args, "--json").stdout)["likely_mistakes"]


def test_a_twin_is_named_with_how_well_it_fits(program):
    source = program(source_of("foraging", {', ("S", 0, 0)': ""}))
    call = ["foraging", "-s", source, "--case", "edge/[m-p]*"]
    text = "The player never stays"
    assert named(*call) == [{"problem": "foraging", "mistake": "no_stay.py", "text": f"{text}."}]
    assert re.fullmatch(rf"{text} \(fits all \D*\)", hint(judge("run", *call).stdout, "likely"))


@pytest.mark.parametrize(
    ("problem", "changes", "mistake"),
    [
        ("foraging", {"path = todo.popleft()": "path = todo.pop()"}, "depth_first"),
        ("foraging", {"b += after in rest": "pass", " if f != after": ""}, "rival_never_eats"),
        ("foraging", {DIRS: f"sorted({DIRS})"}, "rival_tie_order"),
        (
            "foraging",
            OLD_FOOD | {"and to != me:": "and (to != me or me in left):"},
            "rival_chases_eaten_food",
        ),
        ("princess", {"    if y < r:": "    assert x != c\n    if y < r:"}, "same_column"),
    ],
)
def test_the_usual_idioms_are_named(program, problem, changes, mistake):
    found = named(
        problem, "-s", program(source_of(problem, changes)), "--case", "edge/*", "--case", "*-2"
    )
    assert [each["mistake"] for each in found] == [f"{mistake}.py"]


def test_a_tle_gets_its_line_and_then_a_guess(program):
    slow = program(source_of("foraging", {" and key not in seen": ""}))
    report = judge(
        "run", "foraging", "--case", "long-answer-1", "-s", slow, "--time-limit", 0.3
    ).stdout
    line = re.search(r"where +attempt.py:(\d+)", report)[1]
    assert re.search(f"line {line}.* guess.*no set of the states", hint(report, "hint"))


def test_one_case_can_be_enough_and_any_language_will_do():
    call = ["lucky_pick", "--case", "samples/1", "-c", "echo '2#0'"]
    assert [each["mistake"] for each in named(*call)] == ["counts_from_zero.py"]
    assert "judge more cases to be sure" in judge("run", *call).stdout


def test_where_many_outputs_are_right_the_failing_cases_speak(program):
    source = program(source_of("princess", {"y < r": "y <= r"}))
    assert [each["mistake"] for each in named("princess", "-s", source)] == ["same_row.py"]


@pytest.mark.parametrize("command", ["true", "false", "echo UP"])
def test_nothing_is_named_for_a_program_that_does_not_try(command):
    assert named("--case", "edge/*", "-c", command) == []


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_recorded_form_of_a_mistake_is_taken_for_another(name):
    problem = cases.load(name)
    known, by_pattern = behaviour.load(problem), problem.checker_decides
    recognised = set()
    for file, variants in known.programs.items():
        for marks in variants.values():
            attempt = dict.fromkeys(known.cases, "") | marks
            if best := clear_fit(attempt, known.programs, by_pattern):
                assert best.file == file
                recognised.add(file)
    assert recognised == set(known.programs)
