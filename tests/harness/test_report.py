"""What the judge prints and writes."""

import json
import re
import subprocess
from xml.etree import ElementTree

import pytest
from support import JUDGE, ROOT, hint, judge, pyenv_pythons, quoted, refusal, results, shell, write

NAMES = ["-a [b] $(c) 'd' <e>&", "esc\x1b[31m\nline", "byte\udcff"]


@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_names_and_output_stay_text(sums, tmp_path, name):
    write(sums, {f"{name}.in": "\x1b]0;title\x07]]>", f"{name}.ans": "x", "1.ans": "40 2"})
    done = judge("run", sums, "-c", "cat", "--junit", tmp_path / "report.xml")
    assert done.returncode == 1 and done.stdout.replace("\n", "").isprintable()
    report = ElementTree.parse(tmp_path / "report.xml").getroot()
    assert (report.get("tests"), report.get("failures")) == ("2", "1")
    assert [failure.get("type") for failure in report.iter("failure")] == ["WA"]
    assert float(report.find("testsuite").get("time")) > 0
    again = shell(hint(done.stdout, "rerun") + " --json")
    (case,) = json.loads(again.stdout)["cases"]
    assert (case["name"], case["verdict"]) == (name.replace("\udcff", "\\xff"), "WA")


def test_json_fields(sums):
    (case,) = results(sums, "-c", "echo 42")
    assert " ".join(case) == "problem name verdict cpu_s wall_s memory_mb message stderr"
    assert (case["problem"], case["name"], case["message"]) == ("sums", "1", "")


def test_a_fault_reaches_json_and_junit(tmp_path):
    done = judge("run", "nothing", "--json", "--junit", tmp_path / "report.xml")
    assert "nothing" in json.loads(done.stdout)["error"]
    assert ElementTree.parse(tmp_path / "report.xml").getroot().get("errors") == "1"


def test_junit_overwrites_nothing_else(sums):
    assert "would overwrite" in refusal("run", sums, "-c", "cat", "--junit", sums / "1.ans")
    assert (sums / "1.ans").read_text() == "42\n"
    done = judge("run", sums, "-c", "cat", "--junit", sums / "1.ans", "--json")
    assert done.returncode == 2 and "would overwrite" in json.loads(done.stdout)["error"]


@pytest.mark.parametrize("name", ["2.ans", "2.in", "out/a.txt", "problem.toml", "../3.ans", "a.py"])
def test_junit_overwrites_no_empty_file_that_has_a_meaning(sums, name):
    write(sums, dict.fromkeys(["2.in", "2.ans", "in/a.txt", "out/a.txt", name], ""))
    assert "would overwrite" in refusal("run", sums, "-c", "cat", "--junit", sums / name)
    assert (sums / name).read_text() == ""


def test_junit_fills_an_empty_file_and_replaces_its_own_report(sums):
    report = write(sums, {"tmp.Xy3": ""}) / "tmp.Xy3"
    for command, failures in ("cat", "1"), ("echo 42", "0"):
        judge("run", sums, "-c", command, "--junit", report)
        assert ElementTree.parse(report).getroot().get("failures") == failures


def test_many_failures_stay_brief(program):
    *lines, last = judge("run", "princess", "-c", "true").stdout.splitlines()
    assert sum("rerun:" in line for line in lines) == 4
    rows = [line for line in lines if re.fullmatch(r"WA  princess/\S+ +\d\.\d\d s +\d+ MB", line)]
    assert len(rows) == 39 and "samples/1" in rows[0]
    assert re.fullmatch(r"0 of 39 cases passed, 39 WA; slowest princess/\S+, \d\.\d\d s", last)
    assert judge("run", "princess", "-s", program("(")).stdout.count("SyntaxError") == 1


def test_a_closed_pipe_is_quiet():
    done = subprocess.run(
        ["sh", "-c", '"$@" | true', "sh", *JUDGE, "run", "princess"], cwd=ROOT, capture_output=True
    )
    assert done.stderr == b""


def test_an_old_python_is_told_so():
    old = pyenv_pythons("2.7.*") + pyenv_pythons("3.[6-9].*")
    if not old:
        pytest.skip("no old Python is installed")
    for python in old:
        done = subprocess.run([python, "-Bm", "judge", "run"], cwd=ROOT, capture_output=True)
        assert done.returncode == 2 and b"needs Python 3.11" in done.stderr


def test_make_passes_any_file_name(program):
    attempt = program("print('UP')", "it's $(a) `b`.py")
    done = subprocess.run(
        ["make", "judge", f"PYTHON={quoted(JUDGE[0])}", "P=princess", f"S={attempt}"],
        cwd=ROOT,
        capture_output=True,
    )
    assert done.returncode and b"AC  princess/" in done.stdout and b"WA  princess/" in done.stdout


def test_the_first_line_says_what_is_judged_and_how(sums, program):
    first, second = program("", "a.py"), program("", "b.py")
    write(sums.parent, {"problem.toml": "memory_limit = 99"})
    done = judge("run", sums, "-s", first, "-s", second, "--time-limit", 2, "--tolerance", 0.5)
    plan = f"sums: {second}, 2 s, 99 MB, compared by line, tolerance 0.5 (../problem.toml)"
    assert done.stdout.splitlines()[0] == plan and str(first) in done.stderr
    plans = judge("run", "--case", "samples/1").stdout.splitlines()[:3]
    assert all(": the bundled solution, 4 s, 512 MB, " in line for line in plans)


def test_a_rerun_command_reproduces_its_failure(sums, program):
    write(sums, {"2.in": "1 1", "2.ans": "2"})
    source = program(
        "n = sum(map(int, open('i').read().split())); print(n, ' ' * (n % 7) ** 15, file=open('o', 'w'))"
    )
    call = ["run", sums, "-s", source, "--files", "i", "o", "--output-limit", 0.01, "--ignore-case"]
    again = shell(hint(judge(*call).stdout, "rerun") + " --json")
    assert [(c["name"], c["verdict"]) for c in json.loads(again.stdout)["cases"]] == [("2", "OLE")]


def test_a_piped_failure_has_its_input_and_stderr(sums):
    report = judge("run", sums, "-c", "echo oh >&2; echo 1").stdout
    assert "    input     40 2\n" in report and "    stderr    oh\n" in report


def test_one_selected_case_shows_stderr_even_if_it_passes(sums):
    call = ["run", write(sums, {"2.in": "", "2.ans": "42"}), "-c", "echo oh >&2; echo 42"]
    assert "stderr    oh" in judge(*call, "--case", "2").stdout
    assert "stderr    oh" not in judge(*call).stdout
    assert results(*call[1:])[0]["stderr"] == "oh\n"


@pytest.mark.parametrize(
    ("problem", "output", "is_there"),
    [
        ("foraging", "queue 12\\nLDLSUDDDLL", True),
        ("foraging", "queue 12\\nR", False),
        ("princess", "n is 5\\nLEFT", True),  # right, though the stored answer is DOWN
        ("princess", "DOWN\\nLEFT", False),
        ("lucky_pick", "1#1\\n1#3\\n1#4\\n2#3\\n2#4", False),
    ],
)
def test_debug_prints_are_told_from_wrong_answers(problem, output, is_there):
    (case,) = results(problem, "--case", "samples/2", "-c", f"printf '{output}'")
    assert case["verdict"] == "WA" and ("belong on stderr" in case["message"]) == is_there


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("print(14)", "read none of its standard input"),
        ("import sys; sys.stdin = open(__file__); print(len(input()))", "read none of its"),
        ("input('Size: '); print(42)", "a prompt counts as output"),
        ("input(); print(14)", ""),
        ("open('/dev/stdin').read(); print(14)", ""),
    ],
)
def test_hints_about_reading(sums, program, code, words):
    (case,) = results(sums, "-s", program(code))
    assert case["message"].count("hint:") == bool(words) and words in case["message"]


def test_a_failure_that_rests_on_an_assumption_says_so(sums):
    write(
        sums,
        {"problem.toml": "[assumptions]\n'odd/*' = 'it is so'", "odd/1.in": "", "odd/1.ans": ""},
    )
    only, both = (judge("run", sums, "-c", f"echo {number}").stdout for number in (42, 1))
    assert "our assumption that it is so" in only and both.count("our assumption") == 1
    assert only.splitlines()[-2].startswith("Only cases that rest on our assumptions failed")
    write(sums, {"x.in": "", "x.ans": "", "y.in": "", "y.ans": ""})
    stopped = judge("run", sums, "-c", "echo 42", "--fail-fast").stdout
    assert "Only cases" not in stopped and "2 cases left" in stopped.splitlines()[-2]


def test_json_is_in_natural_order_though_samples_run_first(sums):
    write(sums, {"sample.in": "", "sample.ans": "42"})
    assert [case["name"] for case in results(sums, "-c", "echo 42")] == ["1", "sample"]


def test_a_case_that_waits_too_long_is_the_slowest(sums):
    write(sums, {"problem.toml": "wall_limit = 1", "2.in": "", "2.ans": "42"})
    computes = "i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done"
    report = judge("run", sums, "-c", f"read line || exec sleep 9; {computes}; echo 42").stdout
    assert "slowest sums/2," in report.splitlines()[-1]


def test_start_with_a_failure_of_the_checker_then_with_one_that_assumes_nothing(tmp_path):
    inputs = {"a": "", "b": "1", "c": "12", "d": "123"}
    write(tmp_path, {f"{name}.{end}": inputs[name] for name in inputs for end in ("in", "ans")})
    write(tmp_path, {"problem.toml": "[assumptions]\na = 'it is so'"})
    call = ["run", tmp_path, "-c", "echo x"]
    assert f"Start with {tmp_path.name}/b (WA)" in judge(*call).stdout
    write(tmp_path, {"c.py": "import sys; exit(3 if open(sys.argv[1]).read() == '123' else 1)"})
    report = judge(*call, "--checker", tmp_path / "c.py").stdout
    assert f"Start with {tmp_path.name}/d (JE)" in report
