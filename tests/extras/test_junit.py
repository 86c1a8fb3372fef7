"""What --junit writes, and where."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support import executable, judge, quoted, refusal, write


def counts(element):
    return [int(element.get(key)) for key in ("tests", "failures", "errors")]


def test_each_case_is_a_pass_or_a_failure_or_an_error(sums, tmp_path):
    statuses = {"a": 0, "b": 1, "c": 3, "d": 1}
    mixed = write(tmp_path / "mi\x1bxed", {"problem.toml": "checker = 'check'"})
    executable(mixed / "check", 'echo because; exit $(cat "$1")')
    for name, status in statuses.items():
        write(mixed, {f"{name}.in": str(status), f"{name}.ans": ""})
    file = tmp_path / "new/folder/report.xml"
    assert judge("run", sums, mixed, "-c", "sleep 0.02; echo 42", "--junit", file).returncode == 2
    root = ElementTree.parse(file).getroot()
    assert file.read_text().startswith("<?xml ") and (root.tag, counts(root)) == (
        "testsuites",
        [5, 2, 1],
    )
    suites = [(suite.get("name"), counts(suite)) for suite in root]
    assert suites == [("sums", [1, 0, 0]), ("mi\\x1bxed", [4, 2, 1])]
    cases = list(root.iter("testcase"))
    assert [case.get("classname") for case in cases] == ["sums", *["mi\\x1bxed"] * 4]
    outcomes = {case.get("name"): [(each.tag, each.get("type")) for each in case] for case in cases}
    wrong = [("failure", "WA")]
    assert outcomes == {"1": [], "a": [], "b": wrong, "c": [("error", "JE")], "d": wrong}
    failure = root.find(".//failure")
    assert failure.get("message") == "WA: because" and "got       42" in failure.text
    times = [float(case.get("time")) for case in cases]
    assert min(times) >= 0.02 and float(root.get("time")) == pytest.approx(sum(times), abs=0.01)


def test_a_fault_follows_the_cases_that_were_judged(sums, tmp_path):
    other = write(tmp_path / "other", {"1.in": "", "1.ans": ""})
    write(sums, {"problem.toml": "solution = 's.py'", "s.py": "print(42)"})
    done = judge("run", sums, other, "--junit", tmp_path / "report.xml", "--case", "1")
    root = ElementTree.parse(tmp_path / "report.xml").getroot()
    assert done.returncode == 2 and "no solution" in root.find(".//error").get("message")
    write(sums, {"2.in": "save", "2.ans": "42"})
    command = f"grep -q save && echo >> {quoted(sums)}/2.ans; echo 42"
    judge("run", sums, "-c", command, "-j", 1, "--junit", tmp_path / "report.xml")
    assert counts(ElementTree.parse(tmp_path / "report.xml").getroot()) == [2, 0, 1]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", "mine"),
        ("a.xml", "<project/>"),
        ("log", " " * 5000 + "<testsuite>"),
        ("A.CPP", ""),
        ("a.h", ""),
    ],
    ids=range(5),
)
def test_only_a_report_is_replaced(sums, tmp_path, name, content):
    file = write(tmp_path, {name: content}) / name
    done = judge("run", sums, "-c", "cat", "--junit", file)
    assert (done.returncode, done.stdout, file.read_text()) == (2, "", content)


@pytest.mark.parametrize(
    "name", ["problem.toml", "Problem.yaml", "info.toml", "testdata.yaml", ".timelimit", "1.in"]
)
def test_an_empty_settings_file_or_input_outside_the_target_is_kept(sums, tmp_path, name):
    file = write(tmp_path, {name: ""}) / name
    (tmp_path / "link").symlink_to(file)
    for report in file, tmp_path / "link":
        assert "would overwrite" in refusal("run", sums, "-c", "echo 42", "--junit", report)
    assert file.read_text() == ""


def test_a_path_that_cannot_be_written_is_refused_before_the_run(sums):
    assert "sums: Is a directory" in refusal(
        "run", sums, "-c", f"touch {quoted(sums)}/ran", "--junit", sums
    )
    assert '"error"' in judge("run", sums, "-c", "cat", "--junit", sums, "--json").stdout
    assert not (sums / "ran").exists()


def test_the_report_may_go_to_a_named_pipe(sums, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reads = "import signal, sys; signal.alarm(20); print(open(sys.argv[1]).read())"
    with subprocess.Popen([sys.executable, "-c", reads, pipe], stdout=subprocess.PIPE) as reader:
        assert judge("run", sums, "-c", "echo 42", "--junit", pipe, timeout=20).returncode == 0
        assert counts(ElementTree.parse(reader.stdout).getroot()) == [1, 0, 0]
