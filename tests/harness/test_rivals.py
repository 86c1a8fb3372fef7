"""Outputs that another file contradicts."""

import os
import shutil
from unittest.mock import patch

import pytest
from support import contents, executable, judge, refusal, verdicts, write

from judge import rivals
from judge.pairing import paired_files, pairs_in
from judge.problem import Problem

CLAIMS = ["exp", "expected", "ans", "answer", "answers", "correct", "right", "gold", "golden"]
CLAIMS += ["ref", "reference", "ok"]
DISPUTES = [
    ("input.txt", "output.txt", "correctOutput.txt", "expected.txt"),
    ("input.txt", "output.txt", "expected output.txt", "expected.txt"),
    ("t/INPUT.TXT", "t/OUTPUT.TXT", "t/RIGHT", "t/expected.txt"),
    ("input3.txt", "output3.txt", "answer3.txt", "expected3.txt"),
    ("input_1", "output_1", "golden-outputs/1", "expected_1"),
    ("input_big.txt", "output_big.txt", "big.ok", "expected_big.txt"),
    (
        "input/input00.txt",
        "output/output00.txt",
        "expected/expected00.txt",
        "expected/output00.txt",
    ),
    ("1.in", "1.out", "1.expected.txt", "1.expected"),
    ("sum.in", "sum.out", "sumCorrect.out", "sum.expected"),
    ("book.in", "book.out", "book.ok", "book.expected"),
    ("answers/1.in", "answers/1.out", "answers/1.ref", "answers/1.expected"),
    ("1.in.txt", "1.out.txt", "1.ans", "1.expected.txt"),
    ("a.in.1", "a.out.1", "a-1.gold", "a.expected.1"),
    ("in1.txt", "out1.txt", "exp1.txt", "expected1.txt"),
    ("in/1.in", "out/1.out", "ref/1.ref", "expected/1.out"),
    ("in/1.in", "out/1.ans", "correct_answers/1.txt", "expected/1.ans"),
    ("a.inp", "a.out", "a.exp", "a.expected"),
    ("1_in.txt", "1_out.txt", "1_ok.txt", "1_expected.txt"),
    # The output outranks these rivals.
    ("in/1.in", "in/1.out", "expected/1.ans", "in/1.expected"),
    ("in/1.in", "in/1.out", "expected/1.out", "in/1.expected"),
    ("in/1.in", "in/1.out", "out/1.ans", "in/1.expected"),
    ("in/1.in", "in/1.out", "out/1.out", "in/1.expected"),
    ("input/input1.txt", "output/output1.txt", "input/output1.txt", "expected/output1.txt"),
    ("t/Inputs/a.in", "t/Inputs/a.OUT", "t/ANS/a.ans", "t/Inputs/a.expected"),
    ("in/1.inp", "in/1.out", "ans/1.ans", "in/1.expected"),
    ("in/1.in", "out/1.out", "output/1.out", "expected/1.out"),
    ("in/1.in", "ans/1.out", "out/1.ans", "ans/1.expected"),
    ("1.in", "1.out", "1.out.txt", "1.expected"),
]


@pytest.mark.parametrize("is_the_output_right", [False, True])
@pytest.mark.parametrize(("input", "output", "rival", "expected"), DISPUTES)
def test_a_dispute_is_a_fault_until_the_right_file_is_renamed(
    tmp_path, input, output, rival, expected, is_the_output_right
):
    write(tmp_path, {input: "1", output: "1", rival: "2"})
    assert (
        f"error: ./{output}: it differs from ./{rival}; rename the right one to ./{expected}\n"
        in refusal("run", ".", "-c", "cat", cwd=tmp_path)
    )
    os.renames(tmp_path / (output if is_the_output_right else rival), tmp_path / expected)
    assert verdicts(tmp_path, "-c", "cat") == ["AC" if is_the_output_right else "WA"]


@pytest.mark.parametrize(("input", "output", "rival", "_"), DISPUTES)
def test_a_rival_with_the_same_lines_disputes_nothing(tmp_path, input, output, rival, _):
    write(tmp_path, {input: "1", output: "1", rival: "1 \r\n".encode("utf-16")})
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]


@pytest.mark.parametrize("claim", CLAIMS)
def test_each_claim_makes_a_rival(tmp_path, claim):
    write(tmp_path, {"1.in": "1", "1.out": "1", f"1_{claim}.txt": "2"})
    assert f"1_{claim}.txt; rename" in refusal("run", tmp_path, "-c", "cat")


def test_any_of_several_rivals_may_dispute(tmp_path):
    write(tmp_path, {"1.in": "1", "1.out": "1", "1.gold": "1", "1.ok": "", "1.ref": "1"})
    assert "1.ok; rename" in refusal("run", tmp_path, "-c", "cat")


def test_a_dispute_comes_before_its_rivals_lack_of_an_input(tmp_path):
    write(tmp_path, {"in/1.in": "1", "out/1.out": "1", "correct/1.out": "2"})
    assert "correct/1.out; rename" in refusal("run", tmp_path, "-c", "cat")


@pytest.mark.parametrize(
    ("input", "answer", "other"),
    [
        ("1.in", "1.out", "1.txt"),
        ("1.in", "1.out", "1.std"),
        ("1.in", "1.out", "2.ok"),
        ("12.in", "12.out", "1_2.ok"),
        ("1_2.in", "1_2.out", "2_1.ok"),
        ("a/1.in", "a/1.out", "b/1.ok"),
        ("input.txt", "output.txt", "reference.py"),
        ("input.txt", "output.txt", "solution.txt"),
        ("answers/1.in", "answers/1.out", "answers/1.txt"),
        ("in/1.in", "ans/1.out", "ref/1.txt"),
        ("in/1.in", "ans/1.out", "out/1.out"),
        ("in/1.in", "out/1.ans", "out/1.out"),
        ("in/1.in", "in/1.ans", "expected/1.out"),
        ("1.in", "1.ans", "1.correct.answer"),
        ("input.txt", "expected_output.txt", "correct_answer.txt"),
    ],
)
def test_other_files_are_no_rivals(tmp_path, input, answer, other):
    write(tmp_path, {input: "1", answer: "1", other: "2"})
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]


def test_the_answer_of_another_case_is_no_rival(tmp_path):
    write(tmp_path, {"1.in": "1", "1.out": "1", "in1.txt": "2", "ans1.txt": "2"})
    assert verdicts(tmp_path, "-c", "cat") == ["AC", "AC"]


def test_an_outranked_answer_of_another_case_is_no_rival(tmp_path):
    write(tmp_path, {"2.in": "1", "2.out": "1", "2.in.txt": "2", "2.out.txt": "2"})
    assert verdicts(tmp_path, "-c", "cat") == ["AC", "AC"]


def test_an_outranked_program_is_no_rival(tmp_path):
    write(tmp_path, {"in/a.in": "1", "out/a.out": "1"})
    executable(tmp_path / "output/a.out", "cat")
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]


@pytest.mark.parametrize("name", ["ref", "reference", "correct.out"])
def test_a_program_is_no_rival_but_executable_text_is(tmp_path, name):
    write(tmp_path, {"input.txt": "1", "output.txt": "1"})
    shutil.copy(shutil.which("true"), tmp_path / name)
    assert verdicts(tmp_path, "-c", "cat") == ["AC"]
    assert verdicts(executable(tmp_path / name, "cat").parent, "-c", "cat") == ["AC"]
    assert f"{name}; rename" in refusal("run", write(tmp_path, {name: "2"}), "-c", "cat")


def test_two_answers_are_compared_only_if_both_are_files(tmp_path):
    one = write(tmp_path / "a", {"input.txt": "1", "output.txt": "1"})
    (one / "answer.txt").symlink_to("nowhere")
    assert verdicts(one, "-c", "cat") == ["AC"]
    other = write(tmp_path / "b", {"input.txt": "1", "answer.txt": "1"})
    (other / "output.txt").symlink_to("nowhere")
    assert "output.txt: not a file that can be read" in refusal("run", other, "-c", "cat")


@pytest.mark.parametrize("rival", ["ok", "out.txt", "ans.txt"])
def test_each_output_meets_only_its_own_rivals_and_each_once(tmp_path, rival):
    files = [f"{number}.{end}" for number in range(50) for end in ("in", "out", rival)]
    pairs = pairs_in(files)
    unpaired = sorted(set(files) - paired_files(pairs))
    with patch.object(rivals, "contradicts", return_value=False) as contradicts:
        rivals.disputes_in(Problem(root=tmp_path), pairs, unpaired)
    assert contradicts.call_count == 50


@pytest.fixture
def disputed(echo):
    """A problem for every command, with the sound case 1 and the disputed case 2."""
    generator = "def generate(rng, scale): return '7'\ndef cases(): return []"
    write(echo, {"2.in": "2\n", "2.out": "stale\n", "2.ok": "2\n", "generator.py": generator})
    write(echo, {"drawing.py": "def draw(*_): return ''"})
    return write(echo, {"game.py": "def play(case, ask): return '', ask(case)"})


@pytest.mark.parametrize(
    "call",
    [
        "run . -c cat --case 2",
        "run . -c cat --case *",
        "stress . -c cat --runs 1",
        "explain . 2",
        "explain . 2 -c cat",
        "play . 2 -c cat",
        "verify .",
        "verify . --regenerate",
    ],
)
def test_judging_a_disputed_case_is_the_same_fault_in_any_command(disputed, call):
    before = contents(disputed)
    assert refusal(*call.split(), cwd=disputed) == refusal("run", ".", "-c", "cat", cwd=disputed)
    assert contents(disputed) == before
    (disputed / "2.ok").rename(disputed / "2.expected")
    assert judge(*call.split(), cwd=disputed).returncode == 0


@pytest.mark.parametrize("call", ["explain . 1 -c cat", "play . 1 -c cat"])
def test_another_case_can_be_picked_beside_a_dispute(disputed, call):
    assert judge(*call.split(), cwd=disputed).returncode == 0


def test_with_only_other_cases_a_dispute_is_a_note_and_its_output_is_protected(disputed):
    before = contents(disputed)
    done = judge("run", ".", "-c", "tee 2.out", "--case", "1", cwd=disputed)
    assert done.returncode == 0 and "note: ./2.out: it differs from ./2.ok" in done.stderr
    assert contents(disputed) == before


def test_regenerating_does_not_settle_a_dispute_over_a_generated_case(echo):
    write(echo, {"generator.py": "def cases(): yield 'a', 'A'", "2.in": "2"})
    write(echo / "generated", {"a.in": "A", "a.out": "A", "a.ok": "B"})
    before = contents(echo)
    assert "a.ok; rename" in refusal("verify", echo, "--regenerate") and contents(echo) == before


def test_a_case_in_a_package_keeps_its_dispute(tmp_path):
    write(tmp_path / "p/data/secret", {"1.in": "1", "1.out": "1", "1.ok": "2"})
    assert "1.ok; rename" in refusal("run", tmp_path, "-c", "cat", "--case", "1")
