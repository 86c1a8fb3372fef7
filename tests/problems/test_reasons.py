"""The bundled checkers, validators and cases."""

from random import Random

import pytest
from support import PROBLEMS, ROOT, hook, sample, write

from judge import cases
from judge.extras.problem_files import assumption_of


@pytest.mark.parametrize(
    ("board", "best", "moves", "words"),
    [
        ("PF#O", "R", "L", "move 1 (L) leaves the board"),
        ("#PF#O", "R", "SL", "move 2 (L) walks into a wall at row 1, column 1"),
        ("OPF", "R", "L", "move 1 (L) walks into the rival at row 1, column 1"),
        ("PF#O", "R", "U", "move 1 (U) leaves the board"),
        ("PF#O", "R", "D", "move 1 (D) leaves the board"),
        ("O#FP", "L", "R", "move 1 (R) leaves the board"),
        ("PF#O ####", "R", "D", "move 1 (D) walks into a wall at row 2, column 1"),
        ("OPF", "R", "r", "move 1 ('r') is not one of"),
        ("OPF", "R", "", "no moves"),
        ("OPF", "R", "S", "not over after move 1: 1 food left"),
        ("OPF", "R", "RS", "ends with move 1, but more moves follow; it is won, 1 to 0"),
        ("PFF.O", "RR", "RSS", "ends with move 2, but more moves follow; it is drawn, 1 to 1"),
        ("PFO", "R", "SS", "but more moves follow; it is lost, 0 to 1"),
        ("PFO", "R", "S", "a loss, 0 to 1"),
        ("PFF.O", "RR", "RS", "a draw, 1 to 1"),
        ("OPF", "R", "SR", "a win in 2 moves, but the shortest takes 1"),
        ("P.#O .F##", "DR", "RD", "not the first in order: at move 1, D < R"),
        ("P..#O ##..# ##.F#", "RRDDR", "RRDRD", "not the first in order: at move 4, D < R"),
    ],
)
def test_foraging_reasons(board, best, moves, words):
    reason = hook("foraging", "checker").reason
    assert words in reason(board, moves, best)
    assert reason(board, best, best) == ""


@pytest.mark.parametrize(
    ("board", "moves", "stored"),
    [("OPF", "R", "SR"), ("P.#O .F##", "DR", "RD"), ("P.#O .F##", "RD", "DSR")],
)
def test_a_beaten_answer_is_not_the_programs_fault(board, moves, stored):
    with pytest.raises(ValueError, match="better than the stored answer"):
        hook("foraging", "checker").reason(board, moves, stored)


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("1#3 1#4 2#3", "2#4 is missing: its worst payout is 23"),
        ("1#3 1#4 2#3 2#4 3#1", "3#1 is extra: its worst payout is 11, the best is 23"),
        ("1#3 2#3 1#4 2#4", "2#3 is out of order: 1#4 comes first (worst payout 23"),
        ("1#3 1#3", "printed twice"),
        ("", "1#3 is missing"),
        ("1#3 x y", "'x' is not row#column"),
        ("x" * 99, f"'{'x' * 30}' is not"),
        ("1#5", "'1#5' is not row#column"),
        ("0#2", "'0#2' is not row#column"),
        ("5#1", "'5#1' is not row#column"),
    ],
)
def test_lucky_pick_reasons(output, words):
    case, answer = sample("lucky_pick", 2), sample("lucky_pick", 2, "ans")
    assert words in hook("lucky_pick", "checker").reason(case, output.replace(" ", "\n"), answer)


def test_the_princess_checker_takes_every_closer_step_and_no_other():
    reason, case = hook("princess", "checker").reason, sample("princess", 2)
    outputs = ["UP", "DOWN", "LEFT", "RIGHT", "down", "DOWN\nLEFT", ""]
    assert [output for output in outputs if not reason(case, output)] == ["DOWN", "LEFT"]


@pytest.mark.parametrize("name", PROBLEMS)
def test_validators_are_strict(name):
    validate = hook(name, "validator").validate
    loose = [
        path.read_bytes().decode("latin-1") for path in ROOT.glob(f"tests/inputs/{name}/*/*.in")
    ]
    for case in [*loose, sample(name, 2).rstrip(), sample(name, 2) + "\n"]:
        with pytest.raises(ValueError):
            validate(case)


def test_the_cases_stay_under_10_mb():
    assert sum(path.stat().st_size for path in (ROOT / "testcases").rglob("*")) < 10_000_000


def test_only_cases_with_an_assumption_have_wide_or_negative_amounts():
    problem = cases.load("lucky_pick")
    generate, read = hook("lucky_pick", "generator").generate, hook("lucky_pick", "grid").read

    def is_ordinary(case):
        return all(0 <= min(row) <= max(row) < 2**31 for row in read(case))

    for case in problem.cases:
        assert is_ordinary(case.input.read_text()) != bool(assumption_of(problem, case))
    assert all(is_ordinary(generate(Random(seed), 0.2)) for seed in range(50))


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("UP\n", "UP leaves the board from row 0, column 1; DOWN gets closer"),
        ("LEFT\n", "LEFT moves away from the princess at row 2, column 1; DOWN gets closer"),
        ("down\n", "got 'down' (only letter case differs);"),
        ("x" * 99, f"got '{'x' * 30}';"),
        ("\n", "got nothing;"),
    ],
)
def test_princess_reasons(output, words):
    assert words in hook("princess", "checker").reason("3\n0 1\n-m-\n---\n-p-\n", output)


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_checker_follows_testlibs_convention(name, tmp_path, monkeypatch, capsys):
    """Like the comparison, it forgives a byte-order mark, CR and trailing spaces."""
    answer = sample(name, 2, "ans")
    untidy = "\ufeff" + answer.replace("\n", " \r\n") + "\n"
    write(tmp_path, {"input": sample(name, 2), "answer": answer})
    files = [str(tmp_path / file) for file in ("input", "output", "answer")]
    monkeypatch.setattr("sys.argv", ["checker.py", *files, "a further argument"])
    for output, status in (answer, 0), (untidy, 0), ("", 1), (b"\xff", 1), (answer * 2, 1):
        write(tmp_path, {"output": output})
        assert hook(name, "checker").main() == status
        assert bool(capsys.readouterr().out.strip()) == bool(status)


def test_the_largest_answer_is_read_whole(tmp_path, monkeypatch, capsys):
    answer = "".join(f"{row}#{column}\n" for row in range(1, 500) for column in range(1, 500))
    case = hook("lucky_pick", "grid").write([[0] * 499] * 499)
    files = {"input": case, "output": answer.removesuffix("499#499\n"), "answer": answer}
    monkeypatch.chdir(write(tmp_path, files))
    monkeypatch.setattr("sys.argv", ["checker.py", *files])
    assert (
        hook("lucky_pick", "checker").main() == 1
        and "499#499 is missing" in capsys.readouterr().out
    )
