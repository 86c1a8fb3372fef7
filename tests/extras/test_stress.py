"""Finding, shrinking and saving counterexamples."""

import re
import shutil
import signal
import subprocess
from unittest.mock import patch

import pytest
from support import (
    DEEP_CRASH,
    JUDGE,
    ROOT,
    contents,
    environment,
    executable,
    hint,
    hook,
    in_a_namespace,
    in_a_process,
    judge,
    quoted,
    refusal,
    require,
    shell,
    threaded_program,
    verdicts,
    write,
    zipped,
)

from judge.runner import Runner

ADDS = "print(sum(map(int, input().split())))"
PAIRS = "import random, sys; random.seed(sys.argv[1]); print(*random.sample(range(2000), 2))"


def without_small_cases(name, folder):
    """A copy of a problem with no stored cases, so that generating and shrinking do the work."""
    shutil.copytree(
        ROOT / "testcases" / name, folder, ignore=shutil.ignore_patterns("*.in", "*.ans")
    )
    toml = folder / "problem.toml"
    toml.write_text(toml.read_text().replace("../..", str(ROOT)))
    return folder


@pytest.mark.parametrize(
    ("name", "mistake", "largest"),
    [
        ("foraging", "rival_paths_through_player", 12),
        ("lucky_pick", "four_neighbours", 4),
        ("princess", "same_column", 2),
    ],
)
def test_a_mistake_gets_a_small_legal_counterexample(tmp_path, name, mistake, largest):
    problem, out = without_small_cases(name, tmp_path / name), tmp_path / "out"
    wrong = problem / "wrong" / f"{mistake}.py"
    done = judge("stress", problem, "-s", wrong, "--out", out, "--runs", 40)
    assert done.returncode == 1, done.stderr
    assert all(word in done.stdout for word in ("seed 1", "input", "expected", "got", "rerun:"))
    case = (out / "counterexample-1.in").read_text()
    hook(name, "validator").validate(case)
    assert hook(name, "generator").size(case)[0] <= largest
    assert f"WA  {name}/counterexample-1 " in done.stdout and "#" * 15 not in done.stdout
    assert "1 WA" in shell(hint(done.stdout, "rerun")).stdout
    assert verdicts(out, "-s", problem / "wrong/_correct.py") == ["AC"]


def test_a_large_failure_shrinks(tmp_path):
    problem = without_small_cases("lucky_pick", tmp_path / "lucky_pick")
    for file in (ROOT / "testcases/lucky_pick/generated").glob("scattered-ties-130.*"):
        shutil.copy(file, problem)
    judge(
        "stress",
        problem,
        "-s",
        problem / "wrong/only_the_first.py",
        "--out",
        tmp_path / "out",
        "--runs",
        1,
    )
    assert (tmp_path / "out/counterexample-1.in").read_text() == "2\n0#0\n0#0\n"


def test_saving_disturbs_nothing(tmp_path):
    mine = {"counterexample-1.in": "mine", "counterexample-1.ans": "mine"}
    write(tmp_path, mine)
    for _ in range(2):
        judge("stress", "princess", "-c", "echo UP", "--out", tmp_path, "--runs", 1)
    assert {file.name: file.read_text() for file in tmp_path.glob("*.*")} == mine
    assert (tmp_path / "princess/problem.toml").read_text() == 'extends = "princess"\n'
    assert verdicts(tmp_path / "princess", "-c", "echo UP") == ["WA", "WA"]


def test_a_right_program_ends_with_the_count(tmp_path):
    columns_first = "testcases/princess/wrong/_correct.py"
    done = judge("stress", "princess", "-s", columns_first, "--runs", 8, "--out", tmp_path / "out")
    assert done.returncode == 0 and "8 generated inputs" in done.stdout
    assert not (tmp_path / "out").exists()


def test_any_problem_keeps_the_smallest_failure(program, tmp_path):
    generator = program("import sys; print(*[1] * (9 - int(sys.argv[1]) % 8))", "make.py")
    parts = ["--generator", generator, "--reference", program(ADDS, "right.py")]
    attempt = program("print(min(3, len(input().split())))")
    done = judge("stress", "-s", attempt, *parts, "--runs", 10, "--out", tmp_path / "out")
    assert done.returncode == 1 and "seed 5" in done.stdout
    assert (tmp_path / "out/counterexample-1.in").read_text() == "1 1 1 1\n"
    assert verdicts(tmp_path / "out", "-c", "echo 4") == ["AC"]


def test_a_failing_helper_is_not_a_counterexample(program, tmp_path):
    good, broken = program(PAIRS, "make.py"), program("1 / 0", "broken.py")
    call = ["stress", "-c", "cat", "--out", tmp_path / "out"]
    assert "the reference" in refusal(*call, "--generator", good, "--reference", broken)
    assert "the generator" in refusal(*call, "--generator", broken, "--reference", good)
    assert "--reference" in refusal(*call, "--generator", good)
    assert judge("stress", "princess", "-s", program("(")).returncode == 1


@pytest.mark.parametrize("role", ["generator", "reference"])
def test_a_helper_whose_thread_crashes_has_failed_even_after_printing(tmp_path, role):
    helpers = {"generator": PAIRS, "reference": ADDS}
    call = ["stress", "-s", "a.py", "--generator", "generator.py", "--reference", "reference.py"]
    write(tmp_path, {f"{name}.py": threaded_program(code) for name, code in helpers.items()})
    write(tmp_path, {"a.py": ADDS})
    assert judge(*call, "--runs", 3, cwd=tmp_path).returncode == 0
    before = contents(write(tmp_path, {f"{role}.py": threaded_program(f"{helpers[role]}; 1 / 0")}))
    message = refusal(*call, "--runs", 3, cwd=tmp_path)
    assert re.search(rf"the {role} \(.*\) failed: a thread crashed\n", message)
    assert "ZeroDivisionError" in message and contents(tmp_path) == before


@pytest.mark.parametrize(
    ("tool", "name", "code", "error"),
    [
        ("python3", "r.py", threaded_program("raise KeyError('why')"), "why"),
        ("python3", "deep.py", DEEP_CRASH, "ZeroDivisionError"),
        (
            "javac",
            "R.java",
            "class R { public static void main(String[] a) {"
            'new Thread(() -> { throw new Error("why"); }).start(); } }',
            "why",
        ),
        (
            "rustc",
            "r.rs",
            'fn main() { let _ = std::thread::spawn(|| panic!("why")).join(); }',
            "why",
        ),
    ],
)
def test_a_crash_in_a_references_thread_saves_no_blank_answer(
    program, tmp_path, tool, name, code, error
):
    require(tool)
    parts = ["--generator", program(PAIRS, "make.py"), "--reference", program(code, name)]
    message = refusal("stress", "-s", program(ADDS), *parts, "--out", tmp_path / "out")
    assert "a thread crashed" in message and error in message
    assert not (tmp_path / "out").exists()


def test_flags_are_checked_against_the_problems_own_settings(tmp_path):
    done = judge("stress", "--checker-style", "testlib", "princess", "--runs", 1, "--out", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.fixture
def countdown(program):
    """Flags for inputs that grow shorter, until the reference divides by zero."""
    generator = program("#!/bin/sh\necho $((100 - $1 * 10))", "make")
    generator.chmod(0o755)
    return ["--generator", generator, "--reference", program("print(1000 // int(input()))")]


def test_the_seed_is_the_generators_argument(countdown, tmp_path):
    judge("stress", "-c", "echo 0", *countdown, "--seed", 7, "--runs", 1, "--out", tmp_path / "out")
    assert (tmp_path / "out/counterexample-1.in").read_text() == "30\n"


def test_a_generator_and_a_reference_have_the_limits_that_the_manual_gives(countdown, tmp_path):
    call = ["stress", "-c", "echo 11", *countdown, "--runs", 1, "--time-limit", 2]
    with patch.object(Runner, "send", autospec=True, side_effect=Runner.send) as send:
        assert judge(*call, cwd=tmp_path).returncode == 0
    limits = [each.args[-1] for each in send.call_args_list]
    of_a_helper, of_the_program = (60, 2048, 256), (2, 512, 64)
    found = [(each.time, each.memory, each.output) for each in limits]
    assert found == [of_a_helper, of_a_helper, of_the_program]
    assert all(each.wall > each.time for each in limits)


def test_a_helpers_limit_outranks_the_crash_of_its_thread(program, tmp_path):
    floods = f"echo Exception in thread main >&2; head -c {257 << 20} /dev/zero"
    reference = executable(tmp_path / "reference", floods)
    parts = ["--generator", program(PAIRS, "make.py"), "--reference", reference]
    message = refusal("stress", "-s", program(ADDS), *parts, "--out", tmp_path / "out")
    assert "failed: printed more than 256 MB\n" in message


def test_a_later_fault_does_not_lose_the_failure(countdown, tmp_path):
    done = judge("stress", "-c", "echo 0", *countdown, "--out", tmp_path / "out")
    assert done.returncode == 2 and "input     90" in done.stdout
    assert "seed 10" in done.stderr and done.stderr.endswith("The input was:\n0\n")
    assert (tmp_path / "out/counterexample-1.ans").read_text() == "11\n"


def test_an_interrupt_does_not_lose_the_failure(program, tmp_path):
    parts = ["--generator", program(PAIRS, "make.py"), "--reference", program(ADDS, "right.py")]
    command = [*JUDGE, "stress", "-c", "cat", *parts, "--runs", "1000", "--out", tmp_path / "out"]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as run:
        assert any("fails" in line for line in run.stdout)
        run.send_signal(signal.SIGINT)
        assert "saved:" in run.stdout.read() and run.wait() == 130
    assert verdicts(tmp_path / "out", "-c", "cat") == ["WA"]


def test_a_save_that_fails_leaves_no_half_pair(program, tmp_path):
    parts = [
        "--generator",
        program("print('1' * 99999)", "make.py"),
        "--reference",
        program("print(1)"),
    ]
    (out := tmp_path / "out").mkdir()
    done = in_a_namespace(
        f'mount -t tmpfs -o size=64k none {quoted(out)} && trap "ls -A {quoted(out)}" EXIT',
        *["stress", "-c", "echo 0", *parts, "--runs", 1, "--out", out],
    )
    assert done.returncode == 2 and "cannot save" in done.stderr
    assert "counterexample-" not in done.stdout and ".saving" not in done.stdout


def test_a_failure_is_shown_even_if_it_cannot_be_saved(countdown, tmp_path):
    done = judge("stress", "-c", "echo 0", *countdown, "--runs", 1, "--out", tmp_path / "make/out")
    assert done.returncode == 2 and "input     90" in done.stdout and "cannot save" in done.stderr


def test_saving_here_leaves_the_neighbours_as_they_were(sums):
    before = contents(sums)
    judge("stress", "princess", "-c", "echo UP", "--out", ".", "--runs", 1, cwd=sums.parent)
    assert verdicts(sums, "-c", "echo 42") == ["AC"] and contents(sums) == before
    assert judge("verify", sums.parent / "princess").returncode == 0


def test_a_counterexample_outlives_its_zip(countdown, tmp_path):
    checker = "import sys; sys.exit(open(sys.argv[2]).read() != 'fine\\n')"
    files = {"problem.toml": "checker = 'c.py'", "c.py": checker, "1.in": "1", "1.ans": "1"}
    archive, out = zipped(tmp_path / "p.zip", files), tmp_path / "out"
    for _ in range(2):
        judge("stress", archive, "-c", "echo 0", *countdown, "--runs", 1, "--out", out)
    archive.unlink()
    assert verdicts(out, "-c", "echo fine") == ["AC", "AC"]


def test_a_counterexample_keeps_its_packages_rules(countdown, tmp_path):
    files = {"data/secret/1.in": "1", "data/secret/1.ans": "Yes", "problem.yaml": ""}
    package, out = write(tmp_path / "package", files), tmp_path / "out"
    judge("stress", package, "-c", "echo 0", *countdown, "--runs", 1, "--out", out)
    assert verdicts(out, "-c", "echo YES") == ["AC"]


def test_files(countdown, program, tmp_path):
    source = program("print(1000 // int(open('i').read()), file=open('o', 'w'))", "files.py")
    call = ["stress", "-s", source, *countdown, "--runs", 2, "--out", tmp_path / "out"]
    assert judge(*call, "--files", "i", "o").returncode == 0


def test_assumptions_come_last_and_are_named(tmp_path):
    wrong = "testcases/lucky_pick/wrong/overflow_32_bits.py"
    problem = without_small_cases("lucky_pick", tmp_path / "lucky_pick")
    for file in (ROOT / "testcases/lucky_pick/edge").glob("past-32-bits.*"):
        shutil.copy(file, problem / "edge")
    done = judge("stress", problem, "-s", wrong, "--runs", 20, "--out", tmp_path / "out")
    assert "from case edge/past-32-bits" in done.stdout and "our assumption" in done.stdout


ANY_ORDER = """import sys
_, output, answer = (sorted(open(name).read().split()) for name in sys.argv[1:4])
sys.exit(output != answer)"""


@pytest.mark.parametrize(
    ("settings", "here"),
    [
        ({"problem.toml": "checker = 'c.py'"}, "."),
        ({"problem.toml": "checker = 'c.py'"}, "a/b"),
        ({"problem.toml": "extends = 'base'\nchecker = 'c.py'", "base/problem.toml": ""}, "a/b"),
        ({"problem.yaml": "", "output_validator/v.py": "exit(42 if '1' in input() else 43)"}, "."),
    ],
    ids=["here", "above", "extended", "package"],
)
def test_with_no_problem_the_current_folders_settings_apply(tmp_path, settings, here):
    write(tmp_path, settings | {"c.py": ANY_ORDER})
    work = write(tmp_path / here, {"make.py": "print(1, 2)", "brute.py": "print(input())"})
    call = ["stress", "--generator", "make.py", "--reference", "brute.py", "--runs", 1]
    assert judge(*call, "-c", "echo 2 1", cwd=work).returncode == 0
    assert not (work / "counterexamples").exists()
    assert judge(*call, "-c", "echo 3", cwd=work).returncode == 1
    saved = work / "counterexamples/stress"
    assert verdicts(saved, "-c", "echo 2 1") + verdicts(saved, "-c", "echo 3") == ["AC", "WA"]


@pytest.mark.parametrize("validator", ["exit(43)", "def validate(case): raise ValueError('never')"])
def test_with_no_problem_the_folders_validator_is_not_used(countdown, tmp_path, validator):
    work = write(tmp_path / "work", {"problem.toml": "time_limit = 1", "validator.py": validator})
    done = judge("stress", "-c", "echo 0", *countdown, "--runs", 1, cwd=work)
    assert done.returncode == 1 and ", 1 s, " in done.stdout and "validator.py" in done.stderr
    assert (work / "counterexamples/stress/counterexample-1.in").read_text() == "90\n"


@pytest.mark.parametrize("flags", [[], ["--generator", "make.py"]], ids=["own", "given"])
def test_the_flags_that_are_printed_find_the_input_again(tmp_path, flags):
    generate = "def generate(rng, scale): return f'{round(scale * 300)} {rng.random()}'"
    files = {"generator.py": generate, "make.py": "import sys; print(int(sys.argv[1]) - 7)"}
    work = write(tmp_path / "work", files | {"problem.toml": "", "reference.py": "print('ok')"})
    call = ["stress", ".", "-c", "grep -q '^3' || echo ok", *flags]
    report = judge(*call, "--seed", 7, "--runs", 4, "--out", "../first", cwd=work).stdout
    printed = re.search(r"--seed \d+ --runs \d+", report)[0].split()
    assert judge(*call, *printed, "--out", "../again", cwd=work).returncode == 1
    first, again = (tmp_path / out / "counterexample-1.in" for out in ("first", "again"))
    assert first.read_text() == again.read_text()


def test_a_missing_helper_is_named_as_missing(countdown):
    assert "no such file" in refusal("stress", "-c", "cat", *countdown, "--reference", "absent")


@pytest.mark.parametrize(
    ("given", "missing"), [("generator", "reference"), ("reference", "generator")]
)
def test_a_file_that_the_problem_lacks_is_asked_for_by_its_flag(sums, program, given, missing):
    write(sums, {"problem.toml": ""})
    message = refusal("stress", sums, "-c", "cat", f"--{given}", program("print(1)"))
    assert f"has no {missing} file" in message and f"--{missing} FILE" in message
    assert refusal("verify", sums).endswith(" file\n")  # it has no such flag


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import sys\nprint(int(sys.argv[1]), 1)", "generator.py has no function generate"),
        (
            "import sys\ngenerate = print\ngenerate(int(sys.argv[1]))",
            "generator.py, line 3: ValueError",
        ),
        ("from sys import *\nprint(1, 1)\nexit(0)", "generator.py has no function generate"),
        ("generate = print\ngenerate(1, 1)\nexit(0)", "generator.py, line 3: SystemExit(0)"),
        ("if __name__ == '__main__': print(1, 1)", "generator.py has no function generate"),
    ],
)
def test_a_script_called_generator_py_is_sent_to_the_flag(sums, code, cause):
    write(sums, {"problem.toml": "", "generator.py": code, "reference.py": ADDS})
    call = ["stress", sums, "-s", sums / "reference.py", "--runs", 1]
    done = in_a_process(*call)  # so that sys.argv is the judge's
    assert done.returncode == 2 and cause in done.stderr and "--generator FILE" in done.stderr
    assert judge(*call, "--generator", sums / "generator.py").returncode == 0
