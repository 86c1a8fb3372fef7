"""Help, and calls that go wrong before any program runs."""

import re
import signal
import subprocess
import sys

import pytest
from support import PROBLEMS, ROOT, environment, judge, quoted, refusal, shell, write

from judge.options import COMMANDS


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_the_problems_and_an_example_and_fits(command):
    text = judge(*command.split(), "--help").stdout
    assert all(name in text for name in PROBLEMS) and max(map(len, text.splitlines())) <= 80
    example = text.partition("example:\n")[2].split()
    assert example[3] == (command or "run") and example[4] in PROBLEMS
    assert not re.search(r"-s S\b|-j J\b|FILES|_LIMIT", text)
    assert command or all(f"\n  {name} " in text for name in COMMANDS)


@pytest.mark.parametrize("call", [["--version"], ["--help"], *([name, "-h"] for name in COMMANDS)])
def test_help_and_the_version_end_with_0(call):
    done = judge(*call, env=environment())
    assert (done.returncode, done.stderr) == (0, "") and done.stdout


def test_help_says_what_a_checker_gets_and_how_it_decides():
    text = " ".join(judge("run", "--help").stdout.split())
    assert "INPUT OUTPUT ANSWER" in text and "status 0 accepts, 1 rejects" in text


def test_no_command_lists_the_commands():
    message = refusal()
    assert all(name in message for name in COMMANDS)


def test_starting_the_folder_gives_the_call_that_works(sums, program):
    call = [sys.executable, ROOT / "judge", "run", ".", "-s", program("print(42)")]
    done = subprocess.run(call, cwd=sums, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    advice = line[line.index("PYTHONPATH") :]
    assert shell(f"PATH=/nowhere {advice}", cwd=sums).returncode == 0


def test_an_input_with_no_answer_names_the_flag_that_shows_the_output(tmp_path):
    assert "--case 1 " in refusal("run", write(tmp_path, {"1.in": ""}), "-c", "cat")


@pytest.mark.parametrize("call", [["run", "princess", "--json"], ["explain", "princess", "up-2"]])
def test_a_fault_of_the_judge_is_owned_and_placed(call):
    done = judge(*call, prelude="import judge.cases; judge.cases.pairs_in = lambda files: {}[0]")
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert re.search(r"the judge's own fault.*cases\.py, line \d+: KeyError", done.stderr)


@pytest.mark.parametrize(
    "code", ["def draw(*_): 1 / 0", "def draw(): pass", "", "(", "import absent", "1 / 0"]
)
def test_a_fault_in_a_problems_own_file_is_not_the_judges(sums, code):
    done = judge("explain", write(sums, {"problem.toml": "", "drawing.py": code}), "1")
    assert done.returncode == 2 and "drawing.py" in done.stderr and "judge's" not in done.stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["-j", 0], "-j must be above 0"),
        (["--compare", "exact", "--tolerance", 1], "cannot have a tolerance"),
        (["--checker-style", "kattis"], "needs --checker"),
    ],
)
def test_flags_that_cannot_be_applied(sums, flags, words):
    assert words in refusal("run", sums, "-c", "echo 42", *flags)


@pytest.mark.parametrize(("tolerance", "is_noted"), [("0.99", False), ("1", True), ("1e6", True)])
def test_a_tolerance_from_1_upward_gets_a_note(sums, tolerance, is_noted):
    call = ["run", sums, "-c", "echo 42"]
    from_a_flag = judge(*call, "--tolerance", tolerance)
    write(sums, {"problem.toml": f"tolerance = {tolerance}"})
    for done in from_a_flag, judge(*call):
        assert done.returncode == 0 and ("note: a tolerance of" in done.stderr) == is_noted


def test_a_source_may_start_with_a_tilde(sums, program):
    home = program("print(42)").parent
    assert judge("run", sums, "-s", "~/attempt.py", env=environment(HOME=home)).returncode == 0


def test_under_nohup_a_hangup_is_ignored(sums, tmp_path):
    def nohup():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    prelude = f"import os; open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))"
    call = ["run", sums, "-c", f"kill -HUP $(cat {quoted(tmp_path)}/pid); sleep 0.1; echo 42"]
    assert judge(*call, prelude=prelude, preexec_fn=nohup).returncode == 0


def test_a_forgotten_flag_or_problem_is_named(program):
    source = program("(")
    assert "put -s before it" in refusal("run", "princess", source)
    advice = judge("run", "-s", source).stderr
    assert all(words in advice for words in ("no problem is named", "run FOLDER -s", "P=NAME"))


@pytest.mark.parametrize(("cores", "jobs"), [(3, 3), (64, 8)])
def test_the_default_jobs_are_the_cores_up_to_8(cores, jobs):
    code = f"import os; os.cpu_count = lambda: {cores}\n"
    code += "from judge.options import run_options; exit(run_options([]).jobs)"
    assert subprocess.call([sys.executable, "-c", code], cwd=ROOT) == jobs


def test_python_runs_on_the_judges_own_python(sums, program):
    write(sums, {"1.ans": sys.executable})
    assert judge("run", sums, "-s", program("import sys; print(sys.executable)")).returncode == 0
