"""Naming the likely mistake. `make trial` measures it on many more attempts."""

import json
from pathlib import Path

import pytest
from mistake_trial import source_of
from support import PROBLEMS, judge

from judge.practice import behaviour
from judge.practice.mistakes import best_fit, stands_out
from judge.problems.targets import Loader


def named(*args):
    return json.loads(judge("run", *args, "--json").stdout)["likely_mistakes"]


def test_a_twin_is_named_with_how_well_it_fits(program):
    source = program(source_of("foraging", {', ("S", 0, 0)': ""}))
    call = ["foraging", "-s", source, "--case", "edge/[m-p]*"]
    text = "The player never stays"
    assert named(*call) == [{"problem": "foraging", "mistake": "no_stay.py", "text": f"{text}."}]
    assert f"{text} (fits all " in judge("run", *call).stdout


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
    (problem,) = Loader(Path).load(name)
    known, by_pattern = behaviour.load(problem), problem.settings.checker_decides
    recognised = set()
    for file, variants in known.programs.items():
        for marks in variants.values():
            attempt = dict.fromkeys(known.cases, "") | marks
            fits = [
                best_fit(other, attempt, forms, by_pattern)
                for other, forms in known.programs.items()
            ]
            best, second, *_ = sorted(fits, reverse=True)
            if stands_out(best.share, second.share):
                assert best.file == file
                recognised.add(file)
    assert recognised == set(known.programs)
