"""Finding, shrinking and saving counterexamples."""

import shutil

import pytest
from support import ROOT, hook, judge, refusal, verdicts, write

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
        ("foraging", "player_tie_order", 12),
        ("lucky_pick", "four_neighbours", 4),
        ("lucky_pick", "overflow_32_bits", 4),
        ("princess", "same_column", 2),
    ],
)
def test_a_mistake_gets_a_small_legal_counterexample(tmp_path, name, mistake, largest):
    problem, out = without_small_cases(name, tmp_path / name), tmp_path / "out"
    wrong = problem / "wrong" / f"{mistake}.py"
    done = judge("stress", problem, "-s", wrong, "--out", out, "--runs", 100)
    assert done.returncode == 1, done.stderr
    assert all(word in done.stdout for word in ("seed 1", "input", "expected", "got", "rerun:"))
    case = (out / "counterexample-1.in").read_text()
    hook(name, "validator").validate(case)
    assert hook(name, "generator").size(case)[0] <= largest
    assert verdicts(out, "-s", wrong) == ["WA"]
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
    done = judge("stress", "princess", "-s", columns_first, "--runs", 20, "--out", tmp_path / "out")
    assert done.returncode == 0 and "20 generated inputs" in done.stdout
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


def test_flags_are_checked_against_the_problems_own_settings(tmp_path):
    done = judge("stress", "--checker-style", "testlib", "princess", "--runs", 1, "--out", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
