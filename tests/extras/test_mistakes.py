"""Naming the likely mistake. `make trial` measures it on many more attempts."""

import json
import re

import pytest
from support import PROBLEMS, executable, hint, judge, write
from tools.mistake_trial import DIRS, OLD_FOOD, source_of

from judge import cases
from judge.extras import grading
from judge.extras.advice import behaviour
from judge.extras.advice.mistakes import clear_fit
from judge.problem import Problem
from judge.result import Result


@pytest.fixture(autouse=True)
def without_reasons(monkeypatch):
    """A checker that only gives reasons would take most of the time here, and changes no mark."""
    checker_of = grading.checker_of

    def deciding_checker(problem, pool):
        return checker_of(problem, pool) if problem.checker_decides else None

    monkeypatch.setattr(grading, "checker_of", deciding_checker)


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


def marks(text):
    """One character for each case: . passes, R crashes, _ prints nothing, and a letter is an output."""
    names = {".": "", "R": behaviour.CRASH, "_": behaviour.BLANK}
    return {str(case): names.get(mark, mark) for case, mark in enumerate(text)}


def recorded(text):
    return {case: mark for case, mark in marks(text).items() if mark}


@pytest.mark.parametrize(
    ("attempt", "mistake", "other", "by_pattern", "is_named"),
    [
        ("abcde", "abcdx", "", False, True),  # 80%
        ("abcd", "abcx", "", False, False),
        ("abc.", "abcd", "", False, False),
        ("abcd", "abc.", "", False, False),
        ("a", "abcd", "", False, True),  # cases that were not judged do not count
        ("." * 10, "", "", False, False),
        ("abcde", "abcdx", "abxxx", False, True),
        ("abcde", "abcdx", "abcxx", False, False),  # another comes close
        ("abcde", "abcde", "abcdx", False, True),
        ("abcde", "abcde", "abcde", False, False),
        ("aR", "aR", "", False, True),
        ("aRb", "a__", "", False, True),  # a search that finds nothing may end in any way
        ("R" * 9, "R" * 9, "", False, False),  # fewer than ten cases need an output to go by
        ("_" * 9, "_" * 9, "", False, False),
        ("R" + "." * 9, "R", "", False, True),
        ("ba" + "." * 8, "ab", "", False, False),
        ("ba" + "." * 8, "ab", "", True, True),
        ("ca" + "." * 8, "ab", "", True, False),
        ("ab" + "." * 7, "ab", "", True, False),
    ],
)
def test_the_rule_for_naming_a_mistake(attempt, mistake, other, by_pattern, is_named):
    programs = {
        "a.py": {"": recorded(mistake), "far": recorded("." * 19 + "z")},
        "b.py": {"": recorded(other)},
        "c.py": {},
    }
    fit = clear_fit(marks(attempt), programs, by_pattern)
    assert (fit and fit.file) == ("a.py" if is_named else None)


def problem_with_a_mistake(folder, size):
    """The answer is the input, and the mistake adds a 0."""
    write(folder, {f"{n}.{end}": f"{n}\n" for n in range(size) for end in ("in", "ans")})
    write(folder, {"problem.toml": "wall_limit = 0.3\nwrong = {'a.sh' = 'WA'}"})
    executable(folder / "reference", "cat")
    executable(folder / "wrong/a.sh", f"# Of {folder.name}.\nsed 's/$/ 0/'")
    assert judge("verify", folder, "--regenerate").returncode == 0
    return folder


def test_the_best_fit_comes_first_and_says_how_sure_it_is(tmp_path):
    near, exact = (
        problem_with_a_mistake(tmp_path / "near", 10),
        problem_with_a_mistake(tmp_path / "exact", 9),
    )
    call = [near, exact, "-c", "sed 's/9/x/; s/$/   0/'"]
    assert [each["text"] for each in named(*call)] == ["Of exact.", "Of near."]
    first, second = re.findall(r"likely:.*", judge("run", *call).stdout)
    assert (
        "all" in first and "more cases" in first and "most" in second and "more cases" not in second
    )


def test_a_pass_or_a_crash_counts_against_a_mistake_but_no_slow_or_new_case(tmp_path):
    problem = write(problem_with_a_mistake(tmp_path, 2), {"new.in": "7", "new.ans": "7"})
    for otherwise in "echo $n", "false":
        assert named(problem, "-c", f"read n; [ $n = 0 ] && echo 0 0 || {otherwise}") == []
    assert len(named(problem, "-c", "read n; [ $n = 1 ] && sleep 5; echo $n 0")) == 1


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"cases": [], "programs": []}',
        '{"cases": 1, "programs": {}}',
        '{"cases": [], "programs": {"a": {"": 1}}}',
    ],
)
def test_a_damaged_record_gets_a_note(sums, text):
    done = judge("run", write(sums, {"problem.toml": "", "behaviour.json": text}), "-c", "true")
    assert done.returncode == 1 and "behaviour.json" in done.stderr


@pytest.mark.parametrize("output", ["", "None", "null", "undefined"])
def test_every_languages_word_for_nothing_is_recorded_alike(output):
    result = Result(None, None, "WA", output=f"{output}\n")
    assert behaviour.mark_of(result) == behaviour.BLANK and not behaviour.mark_of(
        result._replace(verdict="TLE")
    )


@pytest.mark.parametrize(
    "start",
    [
        '"""Why."""',
        "'''Why.'''",
        '"""Why.\n\nMore."""',
        "#!/bin/sh\n# Why.",
        "// Why.",
        "/* Why. */",
    ],
)
def test_learners_see_a_wrong_files_first_line(tmp_path, start):
    problem = Problem(home=write(tmp_path, {"wrong/a": f"{start}\ncode", "wrong/b": "code"}))
    assert behaviour.description_of(problem, "a") == "Why."
    assert all(f"wrong/{name}" in behaviour.description_of(problem, name) for name in "bc")


def test_a_long_output_is_recognised_by_its_start(tmp_path):
    problem = problem_with_a_mistake(tmp_path, 1)
    executable(problem / "wrong/a.sh", "seq 9999")
    judge("verify", problem, "--regenerate")
    assert len(named(problem, "-c", "seq 9999")) == 1


def test_a_record_with_no_mistakes_names_none():
    assert clear_fit(marks("a"), {}, by_pattern=False) is None
