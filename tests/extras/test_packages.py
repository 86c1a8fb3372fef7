"""Other tools' packages, judged with no flag."""

import pytest
from support import judge, refusal, require, results, verdicts, write, zipped

NO_YAML = "import sys; sys.modules['yaml'] = None"
CASE = {"data/secret/1.in": "6\n", "data/secret/1.ans": "2\n"}
VALIDATOR = """import sys
assert sys.argv[4:] == {}
sys.exit(42 if 6 % int(input()) == 0 else 43)"""
TESTLIB = "import sys; sys.exit(6 % int(open(sys.argv[2]).read()) != 0)"
POLYGON = """<problem><judging {}><testset name="tests"><time-limit>1500</time-limit>
<memory-limit>67108864</memory-limit></testset></judging><assets>{}</assets></problem>"""


@pytest.mark.parametrize(
    ("yaml", "kind"),
    [
        ("validation: custom interactive", "interactive"),
        ("type: [scoring, multi-pass]\nname: x", "multi-pass"),
        ("type:\n- pass-fail\n- submit-answer", "submit-answer"),
    ],
)
def test_what_we_cannot_judge_is_refused_by_name(tmp_path, yaml, kind):
    write(tmp_path / "package", CASE | {"problem.yaml": yaml})
    target = tmp_path / {"interactive": "package", "multi-pass": "package/data/secret"}.get(
        kind, ""
    )
    assert f"{kind} problems are not" in refusal("run", target, "-c", "echo 2")


@pytest.mark.parametrize(
    ("name", "yaml"),
    [
        ("problem.yaml", "validator_flags: case_sensitive"),
        ("problem.yaml", "# limits\nlimits: {memory: 64} # MB"),
        ("data/secret/testdata.yaml", "output_validator_flags: case_sensitive"),
    ],
)
def test_yaml_without_pyyaml_is_a_fault(tmp_path, name, yaml):
    message = refusal("run", write(tmp_path, CASE | {name: yaml}), "-c", "echo 2", prelude=NO_YAML)
    assert f"{name} cannot be read" in message
    assert "python3 -m pip install PyYAML" in message  # Debian has no plain python
    assert "apt install python3-yaml" in message  # and its pip refuses


@pytest.mark.parametrize("files", [{}, {"problem.yaml": ""}, {"problem.yaml": " # type: a\n\n"}])
def test_a_package_that_states_nothing_needs_no_pyyaml(tmp_path, files):
    write(tmp_path, CASE | files | {"output_validator/v.py": VALIDATOR.format([])})
    assert verdicts(tmp_path, "-c", "echo 3", prelude=NO_YAML) == ["AC"]


def test_limits(tmp_path, program):
    files = CASE | {"problem.yaml": "limits: {memory: 30, code: 1}", ".timelimit": "0.5\n"}
    hog, package = program("x = b'x' * (40 << 20); print(2)"), zipped(tmp_path / "p.zip", files)
    done = judge("run", package, "-s", hog)
    assert ", 0.5 s, 30 MB, " in done.stdout and "1 MLE" in done.stdout and "code" in done.stderr
    assert verdicts(package, "-s", hog, "--memory-limit", 100) == ["AC"]
    zipped(package, files | {"problem.yaml": "limits: {time_limit: 2, output: 0.000001}"})
    report = judge("run", package, "-c", "echo 2").stdout
    assert ", 2 s, " in report and "1 OLE" in report


def test_the_default_validator_and_its_arguments(tmp_path):
    trials = [
        ("", "Impossible 1", "IMPOSSIBLE\n\n1", "AC"),
        ("", "\u00e9", "\u00c9", "WA"),
        ("case_sensitive", "Yes", "YES", "WA"),
        ("space_change_sensitive", "a b\n", "A B\n", "AC"),
        ("space_change_sensitive", "a b\n", "a b \n", "WA"),
        ("", "a b c", "a\fb\vc", "AC"),
        ("float_tolerance 0.1", "100 0", "109 0.1", "AC"),
        ("float_absolute_tolerance 0.1", "100", "100.1", "AC"),
        ("float_absolute_tolerance 0.1", "100", "100.2", "WA"),
        ("float_relative_tolerance 0.1", "100", "110", "AC"),
        ("float_relative_tolerance 0.1", "0.5", "0.56", "WA"),
    ]
    for number, (arguments, answer, output, _) in enumerate(trials):
        files = {"in": output, "ans": answer, "yaml": f"output_validator_args: {arguments.split()}"}
        write(tmp_path, {f"data/secret/{number}.{end}": text for end, text in files.items()})
    assert verdicts(tmp_path, "-c", "cat") == [verdict for *_, verdict in trials]
    assert verdicts(tmp_path, "-c", "cat", "--case", "3", "--compare", "lines") == ["WA"]


@pytest.mark.parametrize(
    ("arguments", "printed"), [("", r"\357\273\2772\n"), ("space_change_sensitive", r"2\r\n")]
)
def test_the_default_validator_forgives_no_mark_and_no_carriage_return(
    tmp_path, arguments, printed
):
    write(tmp_path, CASE | {"problem.yaml": f"validator_flags: {arguments}"})
    assert verdicts(tmp_path, "-c", f"printf '{printed}'") == ["WA"]


def test_the_formats_own_default_limits(tmp_path):
    """The system's backstop, which a validator can ask for, is two seconds past its limit."""
    code = "from resource import *; exit(42 if getrlimit(RLIMIT_CPU)[0] == 62 else 43)"
    validator = {"output_validator/mine/v.py": code}
    write(tmp_path, CASE | validator | {"problem.yaml": "limits: {time_limit: 1}"})
    done = judge("run", tmp_path, "-c", "echo 2")
    assert done.returncode == 0 and ", 1 s, 2048 MB, " in done.stdout
    write(tmp_path, {"problem.yaml": "limits: {validation_time: 0.1}"})
    write(tmp_path, {"output_validator/mine/v.py": "sum(range(50_000_000)); exit(42)"})
    assert verdicts(tmp_path, "-c", "echo 2") == ["JE"]


def test_a_validator_that_needs_constants_is_refused(tmp_path):
    write(tmp_path, CASE | {"problem.yaml": "constants:\n  most: 9"})
    call = [
        "run",
        write(tmp_path, {"output_validator/v.py": "exit({{most}} + 33)"}),
        "-c",
        "echo 2",
    ]
    message = refusal(*call)
    assert "{{most}}" in message and "constants" in message
    assert judge(*call, "--compare", "lines").returncode == 0
    write(tmp_path, {"output_validator/v.py": "f'{{other}}'; exit(42)"})
    assert judge(*call).returncode == 0


@pytest.mark.parametrize(
    "files",
    [
        {
            "problem.yaml": "validation: custom\nvalidator_flags: a",
            "data/testdata.yaml": "output_validator_flags: b",
            "output_validators/v/v.py": VALIDATOR.format(["a", "b"]),
            "output_validators/v/README": "",
        },
        {
            "problem.yaml": "problem_format_version: 2025-09",
            "data/secret/test_group.yaml": "output_validator_args: [c, 1]",
            "data/secret/1.files/x.in": "",
            "output_validator/v.py": VALIDATOR.format(["c", "1"]),
        },
    ],
    ids=["legacy", "current"],
)
def test_a_packages_own_validator(tmp_path, files):
    write(tmp_path, CASE | files)
    assert verdicts(tmp_path, "-c", "echo 3") + verdicts(tmp_path, "-c", "echo 4") == ["AC", "WA"]
    done = judge("run", tmp_path, "-c", "echo 3", "--compare", "lines")
    assert done.returncode == 1 and "replaces the package's checker" in done.stderr


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"problem.yaml": "a: [b"}, "not valid YAML"),
        ({"problem.yaml": "limits: {memory: lots}"}, "'lots'"),
        ({"problem.yaml": "validation: custom"}, "output_validators"),
        ({"problem.yaml": "validator_flags: float_tolerance"}, "needs a number"),
        ({"output_validator/a.py": "", "output_validator/b.py": ""}, "not one program"),
        ({"data/testdata.yaml": "output_validator_flags: {name: a, flags: b}"}, "as one text"),
        ({"problem.yaml": "validator_flags: [[a]]"}, "validator_flags is not supported"),
    ],
)
def test_a_broken_package_is_refused(tmp_path, files, words):
    assert words in refusal("run", write(tmp_path, CASE | files), "-c", "echo 2")


def test_packages_inside_a_folder_keep_their_case_names_and_their_rules(tmp_path):
    for name, yaml in ("a", ""), ("b", "validator_flags: case_sensitive"):
        files = {"data/sample/1.in": "X", "data/sample/1.ans": "x", "problem.yaml": yaml}
        write(tmp_path / "contest" / name, files)
    cases = results(tmp_path / "contest", "-c", "cat")
    assert [(case["problem"], case["name"], case["verdict"]) for case in cases] == [
        ("contest", "a/data/sample/1", "AC"),
        ("contest", "b/data/sample/1", "WA"),
    ]


def test_polygon(tmp_path):
    require("gcc")
    checker = '<checker><source path="check.c"/></checker>'
    files = {
        "problem.xml": POLYGON.format('input-file="i" output-file=""', checker),
        "check.c": '#include "testlib.h"\nint main() { return OK; }',
        "files/testlib.h": "#define OK 0",
        "files/tests/checker-tests/01": "",
        "files/tests/checker-tests/01.a": "",
        "tests/01": "6\r\n",
        "tests/01.a": "2\r\n",
    }
    done = judge("run", write(tmp_path, files), "-c", "cat i")
    assert ", 1.5 s, 64 MB, reads i, judged by check.c (problem.xml)" in done.stdout
    assert "1 of 1 case passed" in done.stdout and not done.stderr
    (tmp_path / "tests/01.a").unlink()
    assert "came without its answers" in refusal("run", tmp_path, "-c", "cat")
    write(tmp_path, {"problem.xml": POLYGON.format("", "<interactor/>")})
    assert "interactive" in refusal("run", tmp_path / "tests", "-c", "cat")
    write(tmp_path, {"problem.xml": POLYGON.format('run-count="2"', "")})
    assert "multi-pass" in refusal("run", tmp_path, "-c", "cat")


def test_library_checker(tmp_path):
    files = {"info.toml": "timelimit = 2.5", "in/a.in": "6", "out/a.out": "2", "gen/a.in": "6"}
    write(tmp_path, files | {"checker": f"#!/usr/bin/env python3\n{TESTLIB}"})
    (tmp_path / "checker").chmod(0o755)
    done = judge("run", tmp_path, "-c", "echo 3")
    assert (
        ", 2.5 s, 1024 MB, " in done.stdout
        and "1 of 1 case passed" in done.stdout
        and not done.stderr
    )
    assert verdicts(tmp_path, "-c", "echo 4") == ["WA"]


@pytest.mark.parametrize(
    ("files", "target"),
    [
        (CASE | {"problem.yaml": "name: x"}, "."),
        ({"info.toml": "", "in/a.in": "", "out/a.out": "2"}, "."),
        ({"problem.xml": "<p><judging/></p>", "tests/01": "", "tests/01.a": "2"}, "."),
        ({"a.json": '{"tests": [{"input": "", "output": "2"}]}'}, "a.json"),
    ],
)
def test_a_time_limit_of_ours_is_not_credited_to_the_package(tmp_path, files, target):
    call = ["run", write(tmp_path, files) / target, "-c", "echo 2"]
    done = judge(*call)
    assert "4 s is our own default" in done.stderr and "--time-limit" in done.stderr
    assert "our own" in done.stdout.splitlines()[0] and done.returncode == 0
    done = judge(*call, "--time-limit", 1, "--memory-limit", 99)
    assert "our own" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("files", "folder"),
    [
        (CASE | {"problem.yaml": ""}, "attachments"),
        (CASE | {"problem.yaml": ""}, "submissions/accepted/mine"),
        ({"problem.xml": POLYGON.format("", ""), "tests/01": "", "tests/01.a": "2"}, "files"),
    ],
)
def test_a_packages_other_material_holds_no_problem(tmp_path, files, folder):
    write(tmp_path / "p" / folder, {"data/sample/1.in": "", "data/sample/1.ans": "other"})
    write(tmp_path / "p", files)
    assert verdicts(tmp_path / "p", "-c", "echo 2") == verdicts(tmp_path, "-c", "echo 2") == ["AC"]


def test_the_latest_format_leaves_out_names_that_start_with_a_hyphen(tmp_path):
    spare = {f"data/secret/{name}.{end}": "" for name in ("-a", "-b/1") for end in ("in", "ans")}
    assert len(results(write(tmp_path, CASE | spare | {"problem.yaml": ""}), "-c", "echo 2")) == 3
    write(tmp_path, {"problem.yaml": "problem_format_version: 2025-09"})
    done = judge("run", tmp_path, "-c", "echo 2")
    assert "1 of 1 case passed" in done.stdout and "-a.in" in done.stderr


@pytest.mark.parametrize("folder", ["output_validator", "output_validators/v"])
def test_an_empty_validator_folder_means_the_default_validator(tmp_path, folder):
    files = {"problem.yaml": "problem_format_version: 2025-09", f"{folder}/.gitkeep": ""}
    write(tmp_path, CASE | files)
    assert verdicts(tmp_path, "-c", "echo 2") + verdicts(tmp_path, "-c", "echo 3") == ["AC", "WA"]


def test_a_validator_of_two_sources_is_refused_with_the_way_out(tmp_path):
    require("gcc")
    sources = {"main.c": "int f(); int main() { return f(); }", "f.c": "int f() { return 42; }"}
    write(tmp_path / "output_validator", sources)
    message = refusal("run", write(tmp_path, CASE), "-c", "echo 2")
    assert "f.c" in message and "--checker-style kattis" in message and "undefined" not in message


@pytest.mark.parametrize(
    ("kind", "standard"),
    [
        ("cpp.g++", "== 201103"),
        ("cpp.ms", "== 201103"),
        ("cpp.g++14", "== 201402"),
        ("cpp.msys2-mingw64-9-g++17", "== 201703"),
        ("cpp.gcc11-64-winlibs-g++20", "== 202002"),
        ("cpp.gcc14-64-msys2-g++23", "> 202002"),
    ],
)
def test_a_polygon_checker_is_built_in_its_own_standard(tmp_path, monkeypatch, kind, standard):
    require("g++")
    checker = f'<checker><source path="c.cpp" type="{kind}"/></checker>'
    files = {"problem.xml": POLYGON.format("", checker), "tests/01": "", "tests/01.a": ""}
    write(tmp_path, files | {"c.cpp": f"int main() {{ return !(__cplusplus {standard}); }}"})
    monkeypatch.setenv("CXXFLAGS", "-std=c++98")
    assert verdicts(tmp_path, "-c", "true") == ["AC"]
