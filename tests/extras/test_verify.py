"""Adding a fourth problem as the manual says, and what verify then notices."""

import re
import shutil

import pytest
from support import ROOT, judge, results, verdicts, write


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
        ({"wrong/new.py": "print(1)"}, "new.py has no verdict"),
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
