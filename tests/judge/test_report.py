"""What the judge prints and writes."""

import json
import os
import pty
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import JUDGE, ROOT, judge, refusal, results, write

NAMES = ["-a [b] $(c) 'd' <e>&", "esc\x1b[31m\nline", "byte\udcff"]


def on_a_terminal(*args, **variables):
    screen, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
    subprocess.run([*JUDGE, *args], cwd=ROOT, stdout=terminal, env=environment)
    shown = os.read(screen, 1 << 16).decode()
    os.close(screen)
    os.close(terminal)
    return shown


def test_colour_and_progress_only_on_a_terminal(sums):
    arguments = ["run", sums, "-c", "echo 42"]
    assert "\x1b[32mAC" in on_a_terminal(*arguments)
    plain = on_a_terminal(*arguments, NO_COLOR="1")
    assert "0 of 1 judged" in plain and "\x1b" not in plain
    piped = judge(*arguments).stdout
    assert "\x1b" not in piped and "judged" not in piped
    assert "1 of 1 case passed; slowest sums/1" in piped


@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_names_and_output_stay_text(sums, tmp_path, name):
    write(sums, {f"{name}.in": "\x1b]0;title\x07]]>", f"{name}.ans": "x", "1.ans": "40 2"})
    done = judge("run", sums, "-c", "cat", "--junit", tmp_path / "report.xml")
    assert done.returncode == 1 and done.stdout.replace("\n", "").isprintable()
    report = ElementTree.parse(tmp_path / "report.xml").getroot()
    assert (report.get("tests"), report.get("failures")) == ("2", "1")
    assert [failure.get("type") for failure in report.iter("failure")] == ["WA"]
    command = done.stdout.partition("rerun:")[2].splitlines()[0] + " --json"
    again = subprocess.run(["bash", "-c", command], cwd=ROOT, capture_output=True, text=True)
    (case,) = json.loads(again.stdout)["cases"]
    assert (case["name"], case["verdict"]) == (name.replace("\udcff", "\\xff"), "WA")


def test_json_fields(sums):
    (case,) = results(sums, "-c", "echo 42")
    assert list(case) == ["problem", "name", "verdict", "cpu_s", "wall_s", "memory_mb", "message"]
    assert (case["problem"], case["name"], case["message"]) == ("sums", "1", "")


def test_a_fault_reaches_json_and_junit(tmp_path):
    done = judge("run", "nothing", "--json", "--junit", tmp_path / "report.xml")
    assert "nothing" in json.loads(done.stdout)["error"]
    assert ElementTree.parse(tmp_path / "report.xml").getroot().get("errors") == "1"


def test_junit_overwrites_nothing_else(sums):
    assert "overwrite" in refusal("run", sums, "-c", "cat", "--junit", sums / "1.ans")
    assert (sums / "1.ans").read_text() == "42\n"


def test_many_failures_stay_brief(program):
    assert judge("run", "princess", "-c", "true").stdout.count("rerun:") == 4
    assert judge("run", "princess", "-s", program("(")).stdout.count("SyntaxError") == 1


def test_a_closed_pipe_is_quiet():
    done = subprocess.run(
        ["sh", "-c", '"$@" | true', "sh", *JUDGE, "run"], cwd=ROOT, capture_output=True
    )
    assert done.stderr == b""


def test_an_old_python_is_told_so():
    versions = Path.home() / ".pyenv" / "versions"
    old = [*versions.glob("2.7.*/bin/python"), *versions.glob("3.[6-9].*/bin/python")]
    if not old:
        pytest.skip("no old Python is installed")
    for python in old:
        done = subprocess.run([python, "-Bm", "judge", "run"], cwd=ROOT, capture_output=True)
        assert done.returncode == 2 and b"needs Python 3.11" in done.stderr


def test_make_passes_any_file_name(program):
    attempt = program("print('UP')", "it's $(a) `b`.py")
    done = subprocess.run(
        ["make", "judge", "P=princess", f"S={attempt}"], cwd=ROOT, capture_output=True
    )
    assert done.returncode and b"AC  princess/" in done.stdout and b"WA  princess/" in done.stdout
