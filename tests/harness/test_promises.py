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


def test_what_version_2_stored_is_judged_whole(program):
    stored = STORED.with_name("version-2")
    largest, saved = stored / "largest", stored / "counterexamples"
    assert verdicts(largest, saved / "largest", saved / "princess") == ["AC"] * 5
    assert judge("verify", largest, saved / "largest").returncode == 0
    assert verdicts(saved / "yes", "-c", "echo YES") == ["AC"]
    assert verdicts(stored / "usaco", "-c", "grep -q 2 add.in && echo 3 > add.out") == ["AC"]
    report = judge("run", largest, "-s", program("def largest(xs): return max(-1, *xs)")).stdout
    for words in "input     3 numbers", "numbers may be negative", "starts too high":
        assert words in report
    assert "1 5 -> 5" in judge("explain", largest, "1, 5").stdout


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
