"""A problem's own Python files, and the folder in which its programs run."""

import os
import signal
import sys

import pytest
from support import contents, executable, in_a_process, judge, refusal, results, verdicts, write


def test_a_file_imports_its_neighbours_and_the_solution_and_leaves_no_trace(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    usual_path = list(sys.path)
    for name in "ab":
        files = {
            "p/problem.toml": "solution = '../code/mine.py'",
            "p/drawing.py": "import colorsys, mine, near\ndef draw(*_): return mine.WORD + near.WORD",
            "p/near.py": f"WORD = '{name}'",
            "p/drawing.txt": "",
            "p/1.in": "",
            "p/1.ans": "",
            "code/mine.py": f"WORD = '{name.upper()}'",
        }
        before = contents(write(tmp_path / name, files))
        assert judge("explain", tmp_path / name / "p", "1").stdout == f"{name.upper()}{name}\n"
        assert contents(tmp_path / name) == before
    assert sys.path == usual_path and not sys.dont_write_bytecode


def test_a_fault_is_placed_at_the_innermost_line_of_the_problems_own(sums):
    write(sums, {"problem.toml": "solution = '../s.py'", "../s.py": "\n\ndef f(): return len(1)"})
    done = judge("explain", write(sums, {"drawing.py": "import s\ndef draw(*_): s.f()"}), "1")
    assert done.returncode == 2 and "s.py, line 3: TypeError" in done.stderr
    write(sums, {"drawing.py": "draw = 1"})
    assert "no function draw(case, output, answer)" in refusal("explain", sums, "1")


GENERATES = "def generate(rng, scale): return '1'\n"
STRESS = ["stress", ".", "-c", "true", "--runs", 2]


@pytest.mark.parametrize("status", ["", "1", "130"])
@pytest.mark.parametrize(
    ("call", "name", "code"),
    [
        (STRESS, "generator.py", GENERATES + "{exit}"),
        (STRESS, "generator.py", "\ndef generate(rng, scale): {exit}"),
        (STRESS, "generator.py", GENERATES + "def size(case): {exit}"),
        (STRESS, "generator.py", GENERATES + "def shrink(case): yield {exit}"),
        (["verify", "."], "generator.py", "\ndef cases(): yield {exit}"),
        (["verify", "."], "validator.py", "\ndef validate(case): {exit}"),
        (["explain", ".", "1"], "drawing.py", "\ndef draw(*_): {exit}"),
        (["play", ".", "1", "-c", "true"], "game.py", "\ndef play(*_): {exit}"),
    ],
)
def test_an_exit_is_a_fault_of_its_file(echo, call, name, code, status):
    write(echo, {name: "import sys\n" + code.format(exit=f"sys.exit({status})")})
    done = judge(*call, cwd=echo)
    assert done.returncode == 2 and f"{name}, line 3: SystemExit({status})" in done.stderr


@pytest.mark.parametrize(
    ("call", "name", "code"),
    [
        (["verify", "."], "validator.py", "def validate(case): sys.exit(0)"),
        (["verify", "."], "generator.py", "def cases(): yield sys.exit(0)"),
        (STRESS, "generator.py", "def size(case): sys.exit(0)"),
        (STRESS, "generator.py", "def size(case): exit(0)"),
        (STRESS, "generator.py", "def size(case): argparse.ArgumentParser().exit(0)"),
        (STRESS, "generator.py", "def shrink(case): yield sys.exit(0)"),
    ],
)
def test_an_exit_in_code_from_another_folder_is_a_fault(echo, call, name, code):
    write(echo, {name: GENERATES + "from in_common.exits import *"})
    write(echo, {"in_common/exits.py": f"import argparse, sys\n{code}"})
    done = in_a_process(*call, cwd=echo)
    assert done.returncode == 2 and "in_common/exits.py, line 2: SystemExit(0)" in done.stderr
    assert "judge's" not in done.stderr


SCRIPT = """import os
def main():
    generate = cases = validate = draw = 'import *'
open(os.path.join(os.path.dirname(__file__), '1.in'), 'w').write('lost')
print(generate, cases, validate, draw)"""


@pytest.mark.parametrize(
    ("call", "name", "function"),
    [
        (["verify", "."], "generator.py", "cases()"),
        (["verify", ".", "--regenerate"], "generator.py", "cases()"),
        (["verify", "."], "validator.py", "validate(case), which rejects by raising ValueError"),
        (["explain", ".", "1"], "drawing.py", "draw(case, output, answer)"),
        (["play", ".", "-c", "cat"], "game.py", "play(case, ask)"),
        (STRESS, "generator.py", "generate(rng, scale)"),
    ],
)
def test_a_script_without_the_function_is_not_run(echo, call, name, function):
    before = contents(write(echo, {name: SCRIPT}))
    assert f"{name} has no function {function}" in refusal(*call, cwd=echo)
    assert contents(echo) == before


@pytest.mark.parametrize(
    "parameters", ["", "n", "n=1, **more", "a, b, c", "a, b, *, c", "a, /, b, c"]
)
def test_a_generate_that_cannot_take_two_arguments_is_no_reason_to_run_a_script(echo, parameters):
    code = f"{GENERATES}def generate({parameters}): pass\n{SCRIPT}"
    before = contents(write(echo, {"generator.py": code}))
    message = refusal(*STRESS, cwd=echo)
    assert "no function generate(rng, scale)" in message and "--generator" in message
    assert contents(echo) == before


@pytest.mark.parametrize(
    "code",
    [
        "def generate(*arguments): return '1'",
        "def generate(rng, scale, /): return '1'",
        "def generate(rng, /, scale=1, most=9, *, least=1): return '1'",
        f"def generate(n): pass\n{GENERATES}",
        f"{GENERATES}class Helper:\n def generate(self): pass",
        "@(lambda function: lambda rng, scale: function(rng))\ndef generate(rng): return '1'",
    ],
)
def test_a_generate_that_may_take_two_arguments_is_used(echo, code):
    done = judge("stress", write(echo, {"generator.py": code}), "-c", "cat", "--runs", 2)
    assert done.returncode == 0 and "2 generated inputs" in done.stdout


def test_cases_may_have_a_helper_called_generate(echo):
    code = "def generate(n): return str(n)\ndef cases(): yield 'a', generate(7)"
    assert judge("verify", write(echo, {"generator.py": code}), "--regenerate").returncode == 0
    assert (echo / "generated/a.in").read_text() == "7"


@pytest.mark.parametrize("code", ["cases = 1", "for cases in [1]: pass", "cases = lambda: []"])
def test_a_variable_called_cases_is_no_reason_to_run_a_script(echo, code):
    before = contents(write(echo, {"generator.py": f"{code}\n{SCRIPT}"}))
    assert "has no function cases()\nDefine it with def" in refusal("verify", echo)
    assert contents(echo) == before


@pytest.mark.parametrize(
    "code",
    [
        "def cases(): return []\nif __name__ == '__main__': cases = 1",
        "class cases(list): pass",
        "from builtins import list as cases",
    ],
)
def test_cases_counts_as_a_def_a_class_or_an_import(echo, code):
    done = judge("verify", write(echo, {"generator.py": code}))
    assert done.returncode == 0 and "byte for byte" in done.stdout


@pytest.mark.parametrize("module", ["random", "os.path", "sys", "installed", "installed.part"])
def test_import_star_from_a_library_is_no_reason_to_run_a_script(echo, monkeypatch, module):
    library = write(echo.parent / "library", {"installed/__init__.py": "", "installed/part.py": ""})
    monkeypatch.syspath_prepend(library)
    write(echo, {"random/1.in": "", "random/1.ans": ""})  # a folder of cases is no module
    before = contents(write(echo, {"generator.py": f"from {module} import *\n{SCRIPT}"}))
    assert "generator.py has no function cases()" in refusal("verify", echo)
    assert contents(echo) == before


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("colorsys.py", "from colorsys import *"),
        ("colorsys/__init__.py", "from colorsys import *"),
        ("tools/checks.py", "from math import *\nfrom tools.checks import *"),
        ("../common/checks.py", "import sys; sys.path.append('common')\nfrom checks import *"),
    ],
)
def test_import_star_from_the_users_own_code_counts_each_time(echo, file, code):
    write(echo, {"validator.py": code, file: "def validate(case): return False"})
    done = in_a_process("verify", echo, echo, cwd=echo.parent)
    assert done.stdout.count("1: validate returned False") == 2


@pytest.mark.parametrize(
    "code",
    [
        b"from near import validate",
        b"from near import *",
        b"import near\nvalidate = near.validate",
        b"try:\n    from absent import check as validate\nexcept ImportError:\n    def validate(case): return False",
        b"\xef\xbb\xbfdef validate(case):\r\n    return False",
        b"def validate(case):\n    global validate\n    return False",
        b"# coding: latin-1\ndef validate(case): return case == '\xe9'",
    ],
)
def test_any_way_to_bind_the_function_counts(echo, code):
    write(echo, {"validator.py": code, "near.py": "def validate(case): return False"})
    assert "1: validate returned False" in judge("verify", echo).stdout


@pytest.mark.parametrize("code", [b"def validate(", b"\0", b"\xff", b"nonlocal validate"])
def test_a_file_that_is_not_python_is_named(echo, code):
    message = judge("verify", write(echo, {"validator.py": code})).stderr
    assert "validator.py cannot be imported as Python" in message


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (["verify", "."], "validator.cpp"),
        (["verify", "."], "generator.cpp"),
        (STRESS, "generator.cpp"),
    ],
)
def test_a_file_in_another_language_is_to_be_renamed(echo, call, name):
    message = refusal(*call, cwd=write(echo, {name: "int main() {}"}))
    assert f"{name} cannot be imported as Python; rename it, such as to my_{name}" in message
    assert message.count("--generator FILE") == (name == "generator.cpp")
    (echo / name).rename(echo / f"my_{name}")
    assert judge("verify", echo).returncode == 0


@pytest.mark.parametrize(
    ("name", "has_settings", "is_used"),
    [("validator.cpp", True, False), ("validator.py", False, False), ("validator.py", True, True)],
)
def test_stress_notes_a_validator_that_it_does_not_use(echo, name, has_settings, is_used):
    write(echo, {name: "def validate(case): return False"})
    if not has_settings:
        (echo / "problem.toml").unlink()
    parts = ["--generator", "reference", "--reference", "reference"]
    done = judge("stress", ".", "-c", "cat", "--runs", 1, *parts, cwd=echo)
    assert done.returncode == (2 if is_used else 0)
    assert (f"note: {name} does not check" in done.stderr) != is_used


def test_stress_notes_an_unused_validator_above_the_folder_of_cases(echo):
    write(echo, {"validator.cpp": "int main() {}", "samples/1.in": "1", "samples/1.ans": "1"})
    done = judge(
        "stress", "samples", "-c", "cat", "--runs", 1, "--generator", "reference", cwd=echo
    )
    assert done.returncode == 0 and "note: validator.cpp does not check" in done.stderr


def test_a_file_that_lacks_only_a_problem_toml_says_so(echo):
    (echo / "problem.toml").unlink()
    advice = "reference is used only beside a problem.toml, which may be empty"
    assert advice in refusal("verify", echo) and advice in refusal(*STRESS, cwd=echo)
    (echo / "reference").unlink()
    assert "problem.toml" not in refusal("verify", echo)


def test_an_exit_under_the_main_guard_is_not_reached(echo):
    code = "def validate(case): pass\nif __name__ == '__main__': raise SystemExit(42)"
    assert judge("verify", write(echo, {"validator.py": code})).returncode == 0


@pytest.mark.parametrize(
    "code", ["def crop(*_): raise SystemExit", "def crop(*_): pass\nraise SystemExit"]
)
def test_an_exit_in_cropping_is_passed_over(echo, code):
    (case,) = results(write(echo, {"cropping.py": code}), "-c", "true")
    assert case["verdict"] == "WA" and "input     1\n" in case["message"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    ("call", "name", "code", "saved"),
    [
        (["run", ".", "-c", "true"], "cropping.py", "def crop(*_): {kill}", 0),
        (["verify", "."], "validator.py", "def validate(case): {kill}", 0),
        (STRESS, "generator.py", GENERATES + "{kill}", 0),
        (STRESS, "generator.py", "def generate(rng, scale): {kill}", 1),
        (STRESS, "generator.py", GENERATES + "def shrink(case): yield {kill}", 1),
    ],
)
def test_a_signal_is_no_fault_of_the_file_that_is_running(echo, call, name, code, saved, number):
    write(echo, {name: "import os\n" + code.format(kill=f"os.kill(os.getpid(), {int(number)})")})
    without_nohup = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    done = in_a_process(*call, cwd=echo, prelude=without_nohup)
    assert (done.returncode, done.stderr) == (128 + number, "")
    assert len(list(echo.rglob("counterexample-*.in"))) == saved


def test_python_comes_first_and_a_case_is_no_program(sums):
    write(
        sums,
        {"problem.toml": "", **{f"reference.{end}": end for end in ("ans", "in", "out", "rs")}},
    )
    (sums / "reference.d").mkdir()
    assert judge("show", write(sums, {"reference": "bare"}), "--plain").stdout == "rs"
    assert judge("show", write(sums, {"reference.c": "c"}), "--plain").stdout == "c"
    assert judge("show", write(sums, {"reference.py": "py"}), "--plain").stdout == "py"


def test_a_packages_python_files_are_never_imported(tmp_path):
    files = {"problem.yaml": "", "data/secret/1.in": "", "data/secret/1.ans": ""}
    write(tmp_path, files | {"drawing.py": "def draw(*_): return ''"})
    assert "no drawing" in refusal("explain", tmp_path, "1")


def test_assumptions_start_at_the_folder_that_states_them(tmp_path):
    toml = "extends = '../base'\n[assumptions]\n'odd/*' = 'B holds'\n'*/1' = 'A holds'\n'*' = 'E'\n'o*' = 'F'\n'1' = 'C'\n'p/*' = 'D'"
    write(
        tmp_path,
        {"base/problem.toml": "", "p/problem.toml": toml, "p/odd/1.in": "", "p/odd/1.ans": ""},
    )
    (tmp_path / "link").symlink_to("p")
    for target in "p", "p/odd", "link":
        assert (
            " that A holds; B holds; E; F\n"
            in results(tmp_path / target, "-c", "echo 1")[0]["message"]
        )


def test_the_files_of_one_case_are_not_left_for_the_next(sums, tmp_path):
    write(sums, {"2.in": "", "2.ans": "42"})
    call = [sums, "-c", "[ -s i ] && echo 42 > o; true", "--files", "i", "o", "-j", 1]
    assert verdicts(*call) == ["AC", "WA"]


def test_the_users_own_files_of_those_names_are_neither_read_nor_written(sums, tmp_path):
    work = write(tmp_path / "work", {"i": "mine", "o": "42"})
    done = judge("run", sums, "-c", "cp i o", "--files", "i", "o", cwd=work)
    assert "got       40 2" in done.stdout and not done.stderr
    assert verdicts(sums, "-c", "true", "--files", "i", "o", cwd=work) == ["WA"]
    assert contents(work) == {"i": b"mine", "o": b"42"}


def test_cropping_gets_only_the_start_of_each_output(sums):
    crop = "def crop(*texts): return str([len(text) < 9999 for text in texts])"
    write(sums, {"problem.toml": "", "cropping.py": crop, "1.in": "x" * 9999, "1.ans": "y" * 9999})
    assert "[False, True, True]" in results(sums, "-c", "cat")[0]["message"]


def test_a_program_that_reads_a_file_has_an_empty_standard_input(sums):
    assert verdicts(sums, "-c", "cat; echo 42", "--files", "i", "") == ["AC"]
    assert verdicts(sums, "-c", "grep -q 40 && echo 42 > o", "--files", "", "o") == ["AC"]


def test_a_crash_outranks_a_missing_file(sums):
    assert verdicts(sums, "-c", "false", "--files", "i", "o") == ["RE"]


@pytest.mark.parametrize("script", ["cat", "cp i o"])
def test_a_reference_may_use_the_files_or_the_streams(tmp_path, script):
    write(tmp_path, {"problem.toml": "files = ['i', 'o']\noutput_limit = 0.000001", "1.in": "42"})
    executable(tmp_path / "reference", script)
    assert judge("verify", tmp_path, "--regenerate").returncode == 0
    assert (tmp_path / "1.ans").read_text() == "42"


def test_a_missing_answer_does_not_move_the_program(sums, tmp_path):
    work = write(tmp_path / "work", {"notes": ""})
    (work / "broken").symlink_to("nowhere")
    judge("run", write(sums, {"2.in": ""}), "--case", "1", "-c", ": > kept", cwd=work)
    assert (work / "kept").exists()


def test_a_folder_above_need_not_be_readable(sums, monkeypatch):
    listdir = os.listdir

    def guarded(folder="."):
        if folder == sums.parent:
            raise PermissionError
        return listdir(folder)

    monkeypatch.setattr(os, "listdir", guarded)
    assert verdicts(".", "-c", "echo 42", cwd=sums) == ["AC"]


def test_what_a_program_prints_for_a_case_with_no_answer(sums):
    call = ["run", write(sums, {"2.in": ""}), "--case", "2", "-c"]
    assert refusal(*call, "echo").endswith("\n(nothing)\n")
    assert refusal(*call, "echo 1; exit 3").endswith("\n1\nexit status 3\n")


def test_a_case_below_keeps_the_assumptions_of_what_it_extends(tmp_path):
    files = {
        "problem.toml": "assumptions = {'a/b/c/*' = 'it is so'}",
        "a/b/c/problem.toml": "extends = '../../..'",
    }
    write(tmp_path, files | {"a/b/c/1.in": "", "a/b/c/1.ans": ""})
    assert "it is so" in results(tmp_path / "a/b/c", "-c", "echo 1")[0]["message"]
