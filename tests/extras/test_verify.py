"""Adding a fourth problem as the manual says, and what verify then notices."""

import json
import re
import shutil

import pytest
from support import (
    DEEP_CRASH,
    PROBLEMS,
    ROOT,
    contents,
    executable,
    in_a_namespace,
    judge,
    quoted,
    refusal,
    results,
    threaded_program,
    verdicts,
    write,
)

from judge.extras.commands.verify import Check


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("manual")
    manual = (ROOT / "docs" / "adding-a-problem.md").read_text()
    write(tmp_path, dict(re.findall(r"^`(\S+)`:\n\n```\w*\n(.*?)^```", manual, re.M | re.S)))
    folder = tmp_path / "testcases" / "largest"
    done = judge("verify", folder, "--regenerate")
    assert done.returncode == 0, done.stdout + done.stderr
    return tmp_path


@pytest.fixture
def fourth(built, tmp_path):
    return shutil.copytree(built, tmp_path / "copy") / "testcases" / "largest"


def test_the_manuals_problem_works(fourth, tmp_path):
    assert (fourth / "samples/1.ans").read_text() == "9\n"
    assert verdicts(fourth) == ["AC"] * 4
    wrong, out = fourth / "wrong/starts_at_zero.py", tmp_path / "out"
    assert judge("stress", fourth, "-s", wrong, "--out", out, "--runs", 20).returncode == 1
    assert len((out / "counterexample-1.in").read_text().split()) == 1
    assert "wrote 0 files" in judge("verify", fourth, "--regenerate").stdout


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"samples/1.in": "9  3\n"}, "samples/1: expected"),
        ({"samples/1.ans": "8\n"}, "samples/1: line 1"),
        ({"generated/mixed.in": "1\n", "generated/mixed.ans": "1\n"}, "mixed.in is missing or"),
        ({"generated/x.in": "1\n", "generated/x.ans": "1\n"}, "does not come from the generator"),
        ({"wrong/starts_at_zero.py": "print(max(map(int, input().split())))"}, "WA, got AC"),
        ({"wrong/starts_at_zero.py": "1 / 0"}, "expected WA, got RE"),
        ({"wrong/starts_at_zero.py": "print(0)"}, "differs from behaviour.json"),
        ({"wrong/starts_at_zero.py": "("}, "expected WA, got CE"),
        ({"wrong/new.py": "print(1)"}, "new.py has no verdict"),
        ({"../../solutions/largest.py": "print(0)"}, "largest.py: expected AC, got WA"),
        ({"samples/2.in": "1\n", "samples/2.ans": "1\n"}, "recorded on other cases"),
    ],
)
def test_verify_notices(fourth, files, words):
    done = judge("verify", write(fourth, files))
    assert done.returncode == 2 and words in done.stdout


def test_an_answer_may_be_saved_as_utf_16(fourth):
    done = judge("verify", write(fourth, {"samples/1.ans": "9\r\n".encode("utf-16")}))
    assert done.returncode == 0, done.stdout


def test_regenerating_reads_an_input_as_run_does(tmp_path):
    files = {"problem.toml": "", "reference": "#!/bin/sh\nwc -c | tr -d ' '"}
    write(tmp_path, files | {"1.in": "abc\r\n", "2.in": "\ufeffabc\n"})
    (tmp_path / "reference").chmod(0o755)
    assert judge("verify", tmp_path, "--regenerate").returncode == 0
    assert [(tmp_path / f"{number}.ans").read_text() for number in (1, 2)] == ["4\n", "4\n"]


def test_any_problem_gets_its_mistakes_named(fourth):
    report = judge("run", fourth, "-c", "tr ' ' '\\n' | (cat; echo 0) | sort -n | tail -n 1").stdout
    assert "The best so far starts at 0" in report
    write(fourth, {"behaviour.json": "{"})
    assert [case["verdict"] for case in results(fourth, "-c", "true")] == ["WA"] * 4


def outcomes(done):
    """In the order of the checks: inputs, answers, generator, solutions, behaviour."""
    return " ".join(re.findall(r"(?m)^(ok|FAIL|skip) ", done.stdout))


def with_wrong(folder, toml, **scripts):
    for name, script in scripts.items():
        executable(folder / "wrong" / f"{name}.sh", script)
    return write(folder, {"problem.toml": toml})


def test_an_answer_that_the_checker_rejects_is_a_fault_even_if_it_is_trusted(echo):
    executable(echo / "check", "echo not so; exit 1")
    done = judge("verify", write(echo, {"problem.toml": "checker = 'check'\ntrust_answers = true"}))
    assert (done.returncode, outcomes(done)) == (2, "skip FAIL skip ok skip")
    assert "1: not so" in done.stdout


def test_the_checker_sees_the_stored_answer_as_an_output(echo):
    executable(echo / "check", 'grep -q fine "$2" && grep -q 1 "$3"')
    write(echo, {"problem.toml": "checker = 'check'"})
    assert judge("verify", echo).returncode == 2
    assert judge("verify", write(echo, {"1.ans": "fine"})).returncode == 0


@pytest.mark.parametrize(("compare", "status"), [("lines", 0), ("exact", 2)])
def test_an_answer_is_compared_as_the_problem_says(echo, compare, status):
    write(echo, {"problem.toml": f"compare = '{compare}'", "1.ans": "1\r\n"})
    assert judge("verify", echo).returncode == status


def test_blank_answers_fail_until_the_reference_is_mended_and_they_are_deleted(tmp_path):
    write(tmp_path, {"problem.toml": "", "1.in": "7\n", "reference.py": "def solve(case): pass"})
    for reference in {}, {"reference.py": "print(input())"}:
        done = judge("verify", write(tmp_path, reference), "--regenerate")
        assert (done.returncode, outcomes(done)) == (2, "skip FAIL skip ok skip")
        assert "run as a program" in done.stdout and "delete these answers" in done.stdout
        assert "only if it prints nothing" in done.stdout
    (tmp_path / "1.ans").unlink()
    assert judge("verify", tmp_path, "--regenerate").returncode == 0


@pytest.mark.parametrize("blank", [" \n\n", "\ufeff", "\r\n".encode("utf-16")])
def test_white_space_is_blank_however_it_was_saved(echo, blank):
    done = judge("verify", write(echo, {"1.in": "", "1.ans": blank}))
    assert done.returncode == 2 and "every answer is blank" in done.stdout


def test_a_part_of_the_answers_may_be_blank(echo):
    write(echo, {"edge/none.in": "", "edge/none.ans": ""})
    assert judge("verify", echo, echo / "edge").returncode == 0


def test_every_fault_is_counted_and_ten_are_shown(echo):
    write(echo, {f"{n}.{end}": end for n in range(2, 14) for end in ("in", "ans")})
    write(echo, {"validator.py": "def validate(case):\n if case == '1\\n': raise ValueError"})
    done = judge("verify", echo, echo)
    assert done.returncode == 2 and "26 faults" in done.stderr
    assert len(re.findall(r"(?m)^ +\d+: ", done.stdout)) == 2 * (1 + 10)


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("return int(case) < 2", "validate returned False"),
        ("assert int(case) < 2", "the assert in line 2 of validator.py fails"),
        ("assert int(case) < 2, 'too large'", "too large"),
    ],
)
def test_a_validator_may_reject_with_false_or_an_assert(echo, statement, reason):
    write(echo, {"validator.py": f"def validate(case):\n {statement}", "2.in": "2", "2.ans": "2"})
    done = judge("verify", echo)
    assert done.returncode == 2 and re.findall(r"(?m)^ +(.*)", done.stdout) == [f"2: {reason}"]


@pytest.mark.parametrize("result", [True, None, 0, "", "fine", []])
def test_any_other_result_of_a_validator_accepts(echo, result):
    done = judge("verify", write(echo, {"validator.py": f"def validate(case): return {result!r}"}))
    assert (done.returncode, outcomes(done)) == (0, "ok ok skip ok skip")


def test_what_verify_cannot_do_without(echo):
    assert "validator.sh" in refusal("verify", write(echo, {"validator.sh": ""}))
    (echo / "validator.sh").unlink()
    assert "2.in" in refusal("verify", write(echo, {"2.in": ""}))
    (echo / "reference").unlink()
    assert "reference" in refusal(
        "verify", write(echo, {"2.ans": "", "reference.ans": "", "reference.in": ""})
    )


def test_with_no_name_every_bundled_problem_is_verified(monkeypatch):
    monkeypatch.setattr(
        "judge.extras.commands.verify.CHECKS", [Check("x", "reference", False, lambda *_: [])]
    )
    assert re.findall(r"ok +(\w+)", judge("verify").stdout) == PROBLEMS


@pytest.mark.parametrize(
    ("toml", "words"),
    [("[assumptions]\n'odd/*' = 'x'", "'odd/*'"), ("[variants]\n'a.py' = ['x']", "a.py")],
)
def test_a_setting_about_nothing_is_a_fault(echo, toml, words):
    write(echo, {"validator.py": "def validate(case): pass", "2.in": "", "2.ans": ""})
    assert (
        judge("verify", write(echo, {"problem.toml": "[assumptions]\n'1' = 'x'"})).returncode == 0
    )
    done = judge("verify", write(echo, {"problem.toml": toml}))
    assert done.returncode == 2 and words in done.stdout


def test_a_wrong_files_verdict_is_that_of_the_smallest_case_that_it_fails(echo):
    write(echo, {"0.in": "long\n", "0.ans": "long\n", "2.in": "", "2.ans": ""})
    with_wrong(echo, "[wrong]\n'a.sh' = 'WA'", a="! grep long")
    assert judge("verify", echo).returncode == 0


def test_of_a_part_of_the_cases_only_what_must_hold_for_each_is_checked(fourth):
    toml = (
        fourth / "problem.toml"
    ).read_text() + "'right.py' = 'AC'\n[assumptions]\n'generated/*' = 'x'"
    write(fourth, {"problem.toml": toml, "wrong/right.py": "print(9)"})
    before = contents(fourth)
    done = judge("verify", fourth / "samples", "--regenerate")
    assert (done.returncode, outcomes(done)) == (0, "ok ok skip ok skip") and contents(
        fourth
    ) == before
    write(fourth, {"wrong/right.py": "print(8)"})
    assert "right.py: expected AC, got WA" in judge("verify", fourth / "samples").stdout


GENERATOR = "def cases():\n yield 'a', 'A\\n'\n yield 'b', 'B\\n'"


def test_regenerating_writes_the_generators_pairs_and_missing_answers_and_no_more(echo):
    write(echo, {"generator.py": GENERATOR, "1.ans": "mine\n", "2.in": "2\n"})
    write(echo, {"generated/a.in": "old\n", "generated/b.in": "B\n", "generated/b.ans": "old\n"})
    before = contents(echo)
    done = judge("verify", echo, "--regenerate")
    written = {name: data for name, data in contents(echo).items() if before.get(name) != data}
    assert written == {
        "2.ans": b"2\n",
        "generated/a.in": b"A\n",
        "generated/a.ans": b"A\n",
        "generated/b.ans": b"B\n",
    }
    assert "wrote 4 files" in done.stdout and outcomes(done) == "skip FAIL ok ok skip"


@pytest.mark.parametrize(
    ("input", "answer", "name"),
    [
        ("input00.txt", "output00.txt", "input00"),
        ("a/INPUT7.TXT", "a/output7.txt", "a/INPUT7"),
        ("input/input01.txt", "output/output01.txt", "input01"),
        ("tests/01", "tests/01.a", "tests/01"),
        ("in/a.in", "in/a.ans", "in/a"),
        ("input/input2.in", "input/input2.ans", "input/input2"),
    ],
)
def test_a_missing_answer_gets_the_name_that_its_layout_has_first(echo, input, answer, name):
    before = contents(write(echo, {input: "7\n"}))
    assert f"--case {name} shows" in refusal("run", echo, "-c", "cat")
    assert judge("verify", echo, "--regenerate").returncode == 0
    assert contents(echo) == before | {answer: b"7\n"}
    assert [case["name"] for case in results(echo, "-c", "cat")] == ["1", name]


def test_without_the_flag_nothing_is_written(echo):
    before = contents(write(echo, {"generator.py": GENERATOR}))
    done = judge("verify", echo)
    assert (
        outcomes(done) == "skip ok FAIL ok skip"
        and "a.in" in done.stdout
        and contents(echo) == before
    )


def test_a_reference_that_fails_leaves_every_file_as_it_was(echo):
    executable(echo / "reference", "grep -v B")
    before = contents(write(echo, {"generator.py": GENERATOR, "2.in": "2\n"}))
    assert "reference" in refusal("verify", echo, "--regenerate") and contents(echo) == before


def test_a_reference_whose_thread_crashes_on_one_input_writes_no_answer(echo):
    write(echo, {"reference.py": threaded_program("print(1 // int(input()))")})
    before = contents(write(echo, {"2.in": "1\n", "3.in": "0\n"}))
    message = refusal("verify", echo, "--regenerate")
    assert "reference (3) failed: a thread crashed" in message and "ZeroDivisionError" in message
    assert contents(echo) == before


def test_a_reference_that_crashes_deep_in_a_recursion_writes_no_answer(echo):
    before = contents(write(echo, {"reference.py": DEEP_CRASH, "2.in": "2\n"}))
    assert "a thread crashed" in refusal("verify", echo, "--regenerate")
    assert contents(echo) == before


def test_a_reference_whose_thread_crashes_confirms_no_blank_answer(echo):
    write(echo, {"reference.py": threaded_program("print(1 // int(input()))")})
    message = refusal("verify", write(echo, {"2.in": "0\n", "2.ans": ""}))
    assert "reference (2) failed: a thread crashed" in message


def test_a_reference_may_work_in_a_thread_and_log_an_error_that_it_handles(echo):
    logs = "import logging; logging.error('fine', exc_info=KeyError(), stack_info=True)"
    write(echo, {"reference.py": threaded_program(f"{logs}; print(input())"), "2.in": "2\n"})
    assert judge("verify", echo, "--regenerate").returncode == 0
    assert (echo / "2.ans").read_text() == "2\n"


def test_a_full_disk_leaves_no_part_of_a_new_answer(echo, tmp_path):
    write(echo, {"2.in": "2" * 40_000})
    (small := tmp_path / "small").mkdir()
    mount = (
        f"mount -t tmpfs -o size=64k none {quoted(small)} && cp -a {quoted(echo)}/. {quoted(small)}"
    )
    listing = f'trap "ls -A {quoted(small)}" EXIT'
    done = in_a_namespace(f"{mount} && {listing}", "verify", small, "--regenerate")
    assert done.returncode == 2 and "2.ans: No space left" in done.stderr
    assert sorted(done.stdout.split()) == sorted(contents(echo))


def test_regenerating_keeps_a_files_mode_and_links(echo, tmp_path):
    write(echo, {"generator.py": GENERATOR, "generated/a.in": "old\n", "2.in": "2\n"})
    (echo / "generated/a.in").chmod(0o600)
    (tmp_path / "twin").hardlink_to(echo / "generated/a.in")
    (echo / "2.ans").symlink_to("../elsewhere")
    assert judge("verify", echo, "--regenerate").returncode == 0
    assert [(tmp_path / name).read_text() for name in ("twin", "elsewhere")] == ["A\n", "2\n"]
    assert (echo / "generated/a.in").stat().st_mode & 0o777 == 0o600
    assert (echo / "generated/b.in").stat().st_mode == (echo / "2.in").stat().st_mode


def test_a_stray_generated_input_gets_no_answer_and_stops_the_recording(echo):
    with_wrong(echo, "[wrong]\n'a.sh' = 'WA'", a="true")
    before = contents(write(echo, {"generated/stray.in": ""}))
    assert "stray.in" in refusal("verify", echo, "--regenerate") and contents(echo) == before


def test_what_behaviour_json_records(echo, tmp_path):
    texts = {"limit": "x" * 16384, "large": "x" * 16385, "slow-1": "", "2": "2\n"}
    write(echo, {f"{name}.{end}": text for name, text in texts.items() for end in ("in", "ans")})
    write(tmp_path, {"outside.in": "", "outside.ans": ""})
    for end in "in", "ans":
        (echo / f"link.{end}").symlink_to(f"../outside.{end}")
    toml = """unrecorded = ['other', 'slow-*']
wrong = {'right.sh' = 'AC', 'cut.sh' = 'WA', 'crash.sh' = 'RE'}
variants = {'cut.sh' = ['s/1/7/ s/2/8/', 's/./7/']}"""
    with_wrong(
        echo, toml, right="cat", crash="grep -v 1 || exit 3", cut='sed "${1:-/1/d}" | sed "$2"'
    )
    done = judge("verify", echo, "--regenerate")
    stored = json.loads((echo / "behaviour.json").read_text())
    assert done.returncode == 0 and stored["cases"] == ["1", "2", "limit"]
    assert list(stored["programs"]) == ["crash.sh", "cut.sh"]
    assert stored["programs"]["crash.sh"] == {"": {"1": "RE"}}
    plain, sevens, both = (forms := stored["programs"]["cut.sh"]).values()
    assert list(forms) == ["", "s/./7/", "s/1/7/ s/2/8/"] and plain == {"1": "blank"}
    assert sevens["1"] == sevens["2"] == both["1"] != both["2"]
    with_wrong(echo, toml.replace("'right.sh' = 'AC'", "'right.sh' = 'WA'"), right="echo 1")
    assert outcomes(judge("verify", echo)) == "skip ok skip ok FAIL"
    judge("verify", echo, "--regenerate")
    marks = json.loads((echo / "behaviour.json").read_text())["programs"]["right.sh"]
    assert list(marks[""]) == ["2", "limit"]
    with_wrong(echo, toml, right="cat")
    judge("verify", echo, "--regenerate")
    (echo / "wrong/crash.sh").unlink()
    done = judge("verify", write(echo, {"problem.toml": toml.replace(", 'crash.sh' = 'RE'", "")}))
    assert outcomes(done) == "skip ok skip ok FAIL" and "crash.sh" in done.stdout


def test_a_wrong_file_is_judged_by_the_checker_only_where_that_decides(echo):
    executable(echo / "check", 'grep -q crash "$2" && exit 3; grep -q . "$2"')
    for unique, script, verdict in (
        ("false", "echo 7", "AC"),
        ("false", "true", "WA"),
        ("true", "echo 7", "WA"),
        ("true", "echo crash", "WA"),
    ):
        toml = f"checker = 'check'\nunique_answer = {unique}\nwrong = {{'a.sh' = '{verdict}'}}"
        assert judge("verify", with_wrong(echo, toml, a=script)).returncode == 0


def test_a_problem_is_whole_through_a_link(echo, tmp_path):
    (tmp_path / "link").symlink_to(write(echo, {"generator.py": GENERATOR}))
    assert outcomes(judge("verify", tmp_path / "link", "--regenerate")) == "skip ok ok ok skip"


def test_a_reference_cannot_overwrite_an_answer(echo):
    executable(echo / "reference", "echo lost > 1.ans; cat")
    assert judge("verify", ".", cwd=echo).returncode == 0 and (echo / "1.ans").read_text() == "1\n"


def test_a_reference_that_is_saved_meanwhile_writes_no_answer(echo):
    executable(write(echo, {"2.in": ""}) / "reference", f"echo >> {quoted(echo)}/reference")
    assert "changed" in refusal("verify", echo, "--regenerate") and not (echo / "2.ans").exists()
