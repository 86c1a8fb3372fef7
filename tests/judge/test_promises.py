"""What earlier releases offered and stored still works."""

import re

from support import ROOT, judge, refusal, verdicts

STORED = ROOT / "tests/stored/version-1"


def test_what_version_1_stored_is_judged_whole():
    assert verdicts(STORED) == ["AC"] * 5
    assert verdicts(STORED / "divisor", "-c", "echo 3") == ["AC", "WA"]
    assert verdicts(STORED / "counterexamples/divisor", "-c", "echo 2") == ["WA"]
    assert verdicts(STORED / "counterexamples/princess", "-c", "echo UP") == ["WA"]
    assert judge("verify", STORED / "divisor", STORED / "counterexamples/divisor").returncode == 0


def test_flags_and_targets_may_be_mixed(sums):
    assert verdicts(sums, "-c", "echo 42", sums, "-j", 1, sums) == ["AC"] * 3


def test_version():
    assert re.fullmatch(r"gridjudge \d+\.\d+\.\d+\n", judge("--version").stdout)


def test_windows_gets_one_line():
    message = refusal("show", "foraging", prelude="import signal; del signal.SIGHUP")
    assert "WSL" in message and message.count("\n") == 1


def test_the_judge_names_no_problem():
    code = "".join(path.read_text() for path in (ROOT / "judge").rglob("*.py"))
    assert not re.search("(?i)foraging|lucky|princess|nextMove", code)
