"""What the ICPC format says of validators, their arguments, limits and files."""

import pytest
from support import executable, judge, refusal, results, verdicts, write

from judge.extras.formats.default_validator import Rules, difference

CASE = {"data/secret/g/1.in": "6\n", "data/secret/g/1.ans": "2\n"}
SAYS_ITS_ARGUMENTS = "shift 3; printf '<%s>' \"$@\"; exit 43"


def first_reason(*args):
    return results(*args)[0]["message"].splitlines()[0]


@pytest.mark.parametrize(
    ("arguments", "answer", "output", "is_accepted"),
    [
        ("", "a b", " a\n\tb\n\n", True),
        ("", "a b", "a", False),
        ("", "a", "a b", False),
        ("", "a b", "a c", False),
        ("", "", "", True),
        ("", "yes", "YES", True),
        ("", "YES", "yes", True),
        ("", "1", "1.0", False),
        ("case_sensitive", "Yes", "Yes", True),
        ("space_change_sensitive", "a b", "a  b", False),
        ("space_change_sensitive", "a b", "a\tb", False),
        ("space_change_sensitive", "a b", "a c", False),
        ("space_change_sensitive", "a\n", "a", False),
        ("float_tolerance 0", "0.0314", "3.14000000e-2", True),
        ("float_tolerance 0", "200", "+2E+2", True),
        ("float_tolerance 0", "0.5 5", ".5 5.", True),
        ("float_tolerance 0.1", "100", "111", False),
        ("float_tolerance 0.1", "0", "0.11", False),
        ("float_tolerance 0.1", "1", "1x", False),
        ("float_tolerance 0.1", "1x", "1", False),
        ("float_tolerance 0.1", "1", "nan", False),
        ("float_tolerance 0.1", "yes 1", "YES 1.05", True),
        ("float_absolute_tolerance 0.1", "5", "4.9", True),
        ("float_absolute_tolerance 0.1", "5", "4.8", False),
        ("float_relative_tolerance 0.1", "-100", "-110", True),
        ("float_relative_tolerance 0.1", "-100", "-90", True),
        ("float_relative_tolerance 0.1", "-100", "-111", False),
        ("float_relative_tolerance 0.1", "-100", "100", False),
        ("float_relative_tolerance 0.1", "0", "0.01", False),
        ("float_relative_tolerance 0.5", "100", "200", False),  # it is relative to the answer
        ("float_absolute_tolerance 1 float_relative_tolerance 0.1", "1 100", "2 110", True),
        ("float_absolute_tolerance 1 float_relative_tolerance 0.1", "100", "110.5", False),
    ],
)
def test_the_default_validator(arguments, answer, output, is_accepted):
    reason = difference(answer.encode(), output.encode(), Rules(arguments.split()))
    assert (reason == "") == is_accepted


@pytest.mark.parametrize(
    ("output", "facts"),
    [
        (b"x b c", ["line 1", "'a'", "'x'"]),
        (b"\na\nx\nc\n", ["line 3", "'b'", "'x'"]),
        (b"a\nb\n\n\n", ["line 2", "'c'", "end"]),
        (b"a b c\nd", ["line 2", "end", "'d'"]),
        (b"x" * 999, [f"'{'x' * 40}'"]),
        (b"\xff", ["ASCII"]),
    ],
    ids=range(6),
)
def test_the_default_validator_says_where(output, facts):
    reason = difference(b"a b c", output, Rules([]))
    assert all(fact in reason for fact in facts) and ("ASCII" in reason) != output.isascii()


def test_the_default_validators_reason_is_reported(tmp_path):
    write(tmp_path, CASE)
    assert "'2', got '3'" in first_reason(tmp_path, "-c", "echo 3")
    assert "printed nothing" in first_reason(tmp_path, "-c", "true")
    assert "by the default validator" in judge("run", tmp_path, "-c", "true").stdout


@pytest.mark.parametrize(
    ("key", "name"),
    [("output_validator_flags", "testdata.yaml"), ("output_validator_args", "test_group.yaml")],
)
def test_the_nearest_arguments_follow_the_packages_own(tmp_path, key, name):
    arguments = {
        f"data/{name}": "data",
        f"data/secret/{name}": "secret",
        f"data/secret/a/{name}": "group 1",
        "data/secret/a/2.yaml": "['one case']",
        f"data/secret/c/{name}": "[]",
        f"data/secret/d/{name}": "",
    }
    expected = {
        "data/sample/1": "<all><data>",
        "data/secret/a/1": "<all><group><1>",
        "data/secret/a/2": "<all><one case>",
        "data/secret/a/inner/1": "<all><group><1>",
        "data/secret/b/1": "<all><secret>",
        "data/secret/c/1": "<all>",
        "data/secret/d/1": "<all>",
    }
    write(tmp_path, {file: f"{key}: {words}" for file, words in arguments.items()})
    write(tmp_path, {"problem.yaml": "validator_flags: all", f"data/secret/b/{name}": "other: 1"})
    write(tmp_path, {f"{case}.{end}": "" for case in expected for end in ("in", "ans")})
    executable(tmp_path / "output_validator/run", SAYS_ITS_ARGUMENTS)
    cases = results(tmp_path, "-c", "true")
    assert {case["name"]: case["message"].splitlines()[0] for case in cases} == expected
    assert first_reason(tmp_path / "data/secret/a", "-c", "true") == "<all><group><1>"


def test_the_current_formats_arguments_outrank_the_legacy_ones(tmp_path):
    files = {
        "data/secret/test_group.yaml": "output_validator_flags: b\noutput_validator_args: [a]",
        "data/secret/testdata.yaml": "output_validator_flags: c",
    }
    executable(tmp_path / "output_validator/run", SAYS_ITS_ARGUMENTS)
    assert first_reason(write(tmp_path, CASE | files), "-c", "true") == "<a>"


def test_only_the_data_folder_has_groups(tmp_path):
    write(tmp_path, CASE | {"testdata.yaml": "output_validator_flags: float_tolerance 9"})
    assert verdicts(tmp_path, "-c", "echo 3") == ["WA"]


def test_an_input_from_outside_gets_the_arguments_of_the_secret_cases(tmp_path):
    groups = {
        f"data/{name}/testdata.yaml": f"output_validator_flags: {name}"
        for name in ("sample", "secret")
    }
    package = write(tmp_path / "package", CASE | groups | {"problem.yaml": ""})
    executable(package / "output_validator/run", '[ "$4" = secret ] && exit 42; exit 43')
    mine = write(
        tmp_path / "mine", {"problem.toml": "extends = '../package'", "1.in": "", "1.ans": ""}
    )
    assert verdicts(mine, "-c", "echo 1") == ["AC"]
    echo = executable(tmp_path / "echo", "echo 1")
    parts = ["--generator", echo, "--reference", echo, "--runs", 1, "--out", tmp_path / "out"]
    assert judge("stress", package, "-c", "echo 2", *parts).returncode == 0


@pytest.mark.parametrize(
    ("files", "limits"),
    [
        ({}, "4 s, 512 MB"),
        ({"problem.yaml": "# nothing yet"}, "4 s, 2048 MB"),
        ({"problem.yaml": "---"}, "4 s, 2048 MB"),
        ({"problem.yaml": "limits:\n  time_limit: 1.5\n  memory: 64"}, "1.5 s, 64 MB"),
        ({"domjudge-problem.ini": "name='x'\ntimelimit='2.5'\ncolor=red\n"}, "2.5 s"),
        ({"domjudge-problem.ini": "name='x'"}, "4 s"),
        ({"domjudge-problem.ini": "timelimit=2", ".timelimit": "3"}, "3 s"),
        ({"problem.yaml": "limits: {time_limit: 1}", ".timelimit": "3"}, "1 s"),
    ],
)
def test_limits(tmp_path, files, limits):
    report = judge("run", write(tmp_path, CASE | files), "-c", "echo 2").stdout
    assert f": echo 2, {limits}, " in report


def test_the_first_line_names_each_file_that_gave_a_limit(tmp_path):
    write(tmp_path, CASE | {"problem.yaml": "", ".timelimit": "3"})
    assert "(problem.yaml, .timelimit)\n" in judge("run", tmp_path, "-c", "echo 2").stdout


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"problem.yaml": "type: Interactive"}, "interactive"),
        ({"problem.yaml": "- a list"}, "problem.yaml"),
        ({"problem.yaml": "date: 2024-13-45"}, "problem.yaml"),
        ({"problem.yaml": "[" * 999}, "problem.yaml"),
        ({"problem.yaml": "limits: 5"}, "limits"),
        ({"problem.yaml": "limits: {validation_time: long}"}, "validation_time"),
        ({".timelimit": "long"}, ".timelimit"),
        ({"problem.yaml": "validator_flags: float_absolute_tolerance -1"}, "-1"),
        ({"data/secret/g/1.yaml": "output_validator_args: [float_relative_tolerance, x]"}, "'x'"),
        ({"problem.yaml": "validator_flags: '{{e.value}}'\nconstants: {e: 1}"}, "constants"),
    ],
)
def test_what_is_refused(tmp_path, files, words):
    assert words in refusal("run", write(tmp_path, CASE | files), "-c", "echo 2")


@pytest.mark.parametrize(
    "yaml",
    [
        "{name: x, type: interactive}",
        '{"type": "interactive"}',
        "name: x\nvalidation:\n  - interactive\nsource: y",
    ],
)
def test_any_way_to_write_the_type_is_read(tmp_path, yaml):
    write(tmp_path, CASE | {"problem.yaml": yaml})
    assert "interactive problems" in refusal("run", tmp_path, "-c", "echo 2")


def test_a_later_version_uses_its_validator_without_being_told(tmp_path):
    yaml = "type: pass-fail\nname: Not interactive\nconstants: {a: 1}\nproblem_format_version: '2023-07'"
    write(tmp_path, CASE | {"problem.yaml": yaml, "data/testdata.yaml": "# only a comment\n"})
    executable(tmp_path / "output_validators/v/run", "exit 42")
    done = judge("run", tmp_path, "-c", "echo 3")
    assert done.returncode == 0 and "testdata.yaml" not in done.stderr


def test_a_package_that_is_applied_whole_gets_no_note(tmp_path):
    yaml = """problem_format_version: 2025-09
type: pass-fail
validation: default
languages: []
validator_flags: case_sensitive space_change_sensitive float_tolerance 1e-6
limits: {time_limit: 1, memory: 99, output: 1, validation_time: 9}"""
    done = judge("run", write(tmp_path, CASE | {"problem.yaml": yaml}), "-c", "echo 2")
    assert (done.returncode, done.stderr) == (0, "")


def test_all_that_is_not_applied_gets_a_note(tmp_path):
    keys = ["languages", "constants", "grading", "scoring", "args", "static_validation_score"]
    yaml = "type: [ranked]\nvalidator_flags: odd_flag\n" + "".join(f"{key}: 1\n" for key in keys)
    folders = ["include/", "graders/", "output_validators/"]
    files = {f"{folder}a.py": "exit(43)" for folder in folders} | {"data/secret/g/1.files/a": ""}
    done = judge("run", write(tmp_path, CASE | files | {"problem.yaml": yaml}), "-c", "echo 2.0")
    assert [
        word
        for word in [*keys, *folders, "ranked", "odd_flag", ".files/"]
        if word not in done.stderr
    ] == []
    assert done.returncode == 1 and "default validator" in done.stdout


def test_only_samples_and_secret_cases_are_judged(tmp_path):
    folders = [
        "data/secret/g/1.files",
        "data/invalid_input",
        "data/valid_output",
        "attachments",
        "generators",
        "submissions",
        "include",
        "statement",
        "problem_statement",
        "input_validators",
        "answer_validator",
        "output_visualizer",
    ]
    write(
        tmp_path,
        {f"{name}/2.{end}": "" for name in [*folders, "data/old"] for end in ("in", "ans")},
    )
    write(tmp_path, CASE | {"problem.yaml": "problem_format_version: 2025-09", "notes.txt": ""})
    done = judge("run", tmp_path, "-c", "echo 2")
    (unjudged,) = [line for line in done.stderr.splitlines() if "2.in" in line]
    assert "1 of 1 case passed" in done.stdout and unjudged.endswith(
        ": data/old/2.ans, data/old/2.in"
    )


@pytest.mark.parametrize(
    ("yaml", "programs", "chosen"),
    [
        ("validation: custom", ["output_validators/v"], "v"),
        ("validation: custom", ["output_validators/v.py"], "v.py"),
        ("validation: custom", ["output_validators/a/v.py", "output_validators/.gitkeep"], "v.py"),
        ("problem_format_version: 2023-07-draft", ["output_validators/a/v.py"], "v.py"),
        ("validation: custom", ["output_validator/new.py", "output_validators/old.py"], "new.py"),
        ("", ["output_validator/run", "output_validator/main.py"], "run"),
        ("", ["output_validator/a.py", "output_validator/main.py"], "main.py"),
        ("", ["output_validator/a.py", "output_validator/__main__.py"], "__main__.py"),
        ("", ["output_validator/a.py", "output_validator/Main.py"], "Main.py"),
        (
            "",
            ["output_validator/v/a.py", "output_validator/v/v.py", "output_validator/README"],
            "v.py",
        ),
        ("", ["output_validator/V.PY", "output_validator/lib/a.py"], "V.PY"),
    ],
)
def test_which_validator_runs(tmp_path, yaml, programs, chosen):
    write(tmp_path, CASE | {"problem.yaml": f"{yaml}\nvalidator_flags: float_tolerance"})
    for name in programs:
        code = f"#!/usr/bin/env python3\nprint({name.split('/')[-1]!r}); exit(43)"
        write(tmp_path, {name: code}).joinpath(name).chmod(0o755)
    done = judge("run", tmp_path, "-c", "echo 2", "--time-limit", 1)
    assert done.returncode == 1 and f"\n    {chosen}\n" in done.stdout and not done.stderr


@pytest.mark.parametrize(
    "programs",
    [
        ["output_validators/a/v.py", "output_validators/b/v.py"],
        ["output_validators/a.py", "output_validators/b.py"],
        ["output_validators/a/v.py", "output_validators/a/build"],
    ],
)
def test_a_validator_that_is_not_one_program_is_refused(tmp_path, programs):
    write(
        tmp_path,
        CASE | dict.fromkeys(programs, "exit(42)") | {"problem.yaml": "validation: custom"},
    )
    assert "--checker-style kattis" in refusal("run", tmp_path, "-c", "echo 2")


def test_a_validator_in_one_file_is_searched_for_constants_too(tmp_path):
    files = {
        "problem.yaml": "validation: custom\nconstants: {n: 1}",
        "output_validators/v.py": "{{n}}",
    }
    assert "constants" in refusal("run", write(tmp_path, CASE | files), "-c", "echo 2")
