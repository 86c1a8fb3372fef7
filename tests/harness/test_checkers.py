"""Checkers: their conventions, their reasons and their failures."""

import re

import pytest
from support import DEEP_CRASH, ROOT, executable, judge, refusal, require, results, verdicts, write

TESTLIB = """import sys
given, output, answer = (open(path).read().split() for path in sys.argv[1:])
assert (given, answer) == (["40", "2"], ["42"])
sys.exit(0 if output == ["fine"] else "not fine")"""
HALF_A_LINE = "import os; os.write(2, b'checking... ')\n"
KATTIS = """import sys
assert (open(sys.argv[1]).read(), open(sys.argv[2]).read()) == ("40 2\\n", "42\\n")
open(sys.argv[3] + "judgemessage.txt", "w").write("not fine")
sys.exit(42 if input() == "fine" else 43)"""


@pytest.mark.parametrize(("style", "code"), [("testlib", TESTLIB), ("kattis", KATTIS)])
def test_both_conventions(sums, program, style, code):
    checker = ["--checker", program(code, "check.py"), "--checker-style", style]
    assert verdicts(sums, "-c", "echo fine", *checker) == ["AC"]
    (case,) = results(sums, "-c", "echo 42", *checker)
    assert case["verdict"] == "WA" and "not fine" in case["message"]


@pytest.mark.parametrize(
    ("code", "style"),
    [
        ("1 / 0", "testlib"),
        ("raise SystemExit(3)", "testlib"),
        ("import os; os.abort()", "testlib"),
        ("import time; time.sleep(40)", "testlib"),
        ("import threading; threading.Thread(target=lambda: 1 / 0).start()", "testlib"),
        ("pass", "kattis"),
        (f"{HALF_A_LINE}1 / 0", "testlib"),
        (
            f"{HALF_A_LINE}import threading; threading.Thread(target=lambda: 1 / 0).start()",
            "testlib",
        ),
        ("raise ExceptionGroup('several', [ValueError()])", "testlib"),
        ("def f(): g()\ndef g(): f()\nf()", "testlib"),
    ],
)
def test_a_failing_checker_is_je(sums, program, code, style):
    checker = ["--checker", program(code), "--checker-style", style]
    assert verdicts(sums, "-c", "echo 42", "--time-limit", 1, *checker) == ["JE"]


@pytest.mark.parametrize(
    ("tool", "name", "code", "verdict"),
    [
        ("gcc", "c.c", "int main(int n, char **v) { return n == 4 ? 2 : 3; }", "WA"),
        ("node", "c.js", "null.x", "JE"),
        ("go", "c.go", 'package main\nfunc main() { panic("x") }', "JE"),
        ("Rscript", "c.R", 'stop("x")', "JE"),
        (
            "javac",
            "c.java",
            "class C { public static void main(String[] a) { System.err.print(1); a[9] = null; } }",
            "JE",
        ),
    ],
)
def test_checkers_in_other_languages(sums, program, tool, name, code, verdict):
    require(tool)
    assert verdicts(sums, "-c", "echo 42", "--checker", program(code, name)) == [verdict]


def test_a_checker_that_does_not_compile_is_not_the_programs_fault(sums, program):
    assert "does not compile" in refusal("run", sums, "-c", "cat", "--checker", program("("))


@pytest.mark.parametrize(("code", "verdict"), [(0, "AC"), (4, "WA"), (8, "WA"), (7, "JE")])
def test_an_executable_with_testlibs_codes(sums, program, code, verdict):
    checker = program(f"#!/bin/sh\necho because >&2; exit {code}", "check")
    checker.chmod(0o755)
    (case,) = results(sums, "-c", "echo 1", "--checker", checker)
    assert case["verdict"] == verdict
    assert ("scored problems are not supported" in case["message"]) == (code == 7)
    assert ("because" in case["message"]) == (code != 0)


@pytest.mark.parametrize(("code", "is_named"), [(42, True), (43, True), (44, False)])
def test_a_status_of_the_other_style_names_its_flag(sums, code, is_named):
    (case,) = results(sums, "-c", "true", "--checker", executable(sums / "check", f"exit {code}"))
    assert case["verdict"] == "JE" and ("--checker-style kattis" in case["message"]) == is_named


def test_a_kattis_checker_that_crashes_is_not_told_to_change_its_style(sums):
    checker = executable(sums / "check", "echo Exception in thread main >&2; exit 42")
    (case,) = results(sums, "-c", "true", "--checker", checker, "--checker-style", "kattis")
    assert case["verdict"] == "JE" and "needs --checker-style" not in case["message"]


def test_a_checker_whose_thread_crashes_deep_in_a_recursion_is_je(sums, program):
    assert verdicts(sums, "-c", "echo 0", "--checker", program(DEEP_CRASH)) == ["JE"]


@pytest.mark.parametrize(("status", "verdict"), [(0, "AC"), (1, "WA")])
def test_a_checker_may_log_at_length(sums, status, verdict):
    checker = executable(sums / "check", f"seq 100000 >&2; exit {status}")
    assert verdicts(sums, "-c", "echo 0", "--checker", checker) == [verdict]


@pytest.mark.parametrize(("status", "verdict"), [(1, "JE"), (2, "WA")])
def test_a_checker_that_logged_a_traceback_long_ago_rejects_with_2(sums, status, verdict):
    logs = "echo 'Traceback (most recent call last):' >&2; seq 100000 >&2"
    checker = executable(sums / "check", f"{logs}; exit {status}")
    assert verdicts(sums, "-c", "echo 0", "--checker", checker) == [verdict]


def test_a_checker_may_quote_a_traceback(sums, program):
    checker = program("raise SystemExit('found: Traceback (most recent call last)')")
    assert verdicts(sums, "-c", "echo 1", "--checker", checker) == ["WA"]


def test_with_a_unique_answer_the_checker_only_gives_the_reason(sums):
    checker = "import sys\nsys.exit(0 if '41' in open(sys.argv[2]).read() else 'too far')"
    write(sums, {"problem.toml": "checker = 'c.py'\nunique_answer = true", "c.py": checker})
    right, near, far = (results(sums, "-c", f"echo {number}")[0] for number in (42, 41, 7))
    assert [case["verdict"] for case in (right, near, far)] == ["AC", "WA", "WA"]
    assert near["message"].startswith("line 1, column 2")
    assert far["message"].startswith("too far\nline 1, column 1")
    assert verdicts(sums, "-c", "echo 41", "--checker", sums / "c.py") == ["AC"]


def test_a_trusted_answer_needs_no_checker(sums):
    write(sums, {"problem.toml": "checker = 'c.py'\ntrust_answers = true", "c.py": "exit(1)"})
    assert verdicts(sums, "-c", "echo 42") == ["AC"]
    assert verdicts(sums, "-c", "echo '42 '") == ["WA"]
    assert verdicts(sums, "-c", "echo 42", "--checker", sums / "c.py") == ["WA"]


def test_a_flag_that_a_checker_overrules_gets_a_note():
    done = judge("run", "princess", "--case", "samples/1", "-c", "echo left", "--ignore-case")
    assert done.returncode == 1 and "--ignore-case has no effect" in done.stderr


def test_a_checker_has_more_time_and_may_log_a_caught_error(sums, program):
    code = "import time, traceback\nwhile time.process_time() < 0.3: pass\ntry: 1 / 0\nexcept Exception: traceback.print_exc()"
    assert verdicts(sums, "-c", "echo 1", "--time-limit", 0.1, "--checker", program(code)) == ["AC"]


def test_a_checker_past_its_limits_decides_nothing(sums, program):
    checker = program("#!/bin/sh\ntrap '' PIPE; head -c 268435457 /dev/zero; exit 0", "floods")
    checker.chmod(0o755)
    (case,) = results(sums, "-c", "echo 42", "--checker", checker)
    assert case["verdict"] == "JE" and "printed more than" in case["message"]


@pytest.mark.parametrize("marks", [0, 1, 50])
def test_partial_marks_are_no_verdict(sums, program, marks):
    code = f"import sys; print('partially correct ({marks}) x', file=sys.stderr); sys.exit({marks})"
    (case,) = results(sums, "-c", "echo 9", "--checker", program(code))
    assert case["verdict"] == "JE" and "scored problems are not supported" in case["message"]


def test_a_checker_gets_the_input_as_the_program_got_it(sums):
    write(sums, {"1.in": "\ufeff40 2\r\n"})
    checker = executable(sums / "check", 'cmp "$1" "$2"')
    assert verdicts(sums, "-c", "cat", "--checker", checker) == ["AC"]


def test_a_checker_gets_a_clean_answer_and_a_clean_folder(sums, program):
    write(sums, {"1.ans": "caf\u00e9\r\n".encode("cp1252"), "2.in": "", "2.ans": ""})
    code = """import sys
if open(sys.argv[2], "rb").read() == "caf\\u00e9\\n".encode():
    open(sys.argv[3] + "judgemessage.txt", "w").write("clean")
sys.exit(43)"""
    checker = ["--checker", program(code), "--checker-style", "kattis"]
    first, second = results(sums, "-c", "true", "-j", 1, *checker)
    assert first["message"].startswith("clean") and not second["message"].startswith("clean")


@pytest.mark.parametrize(("style", "code"), [("kattis", 43), ("testlib", 2), ("testlib", 8)])
def test_a_logged_error_is_no_crash_where_no_crash_ends_so(sums, program, style, code):
    logs = f"import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()\nexit({code})"
    flags = ["--checker", program(logs), "--checker-style", style]
    assert verdicts(sums, "-c", "echo 1", *flags) == ["WA"]


def test_points_and_marks_belong_to_testlib_alone(sums, program):
    call = [sums, "-c", "echo 1", "--checker-style", "kattis", "--checker"]
    (case,) = results(*call, program("exit(7)"))
    assert case["verdict"] == "JE" and "exit status 7" in case["message"]
    assert verdicts(*call, program("print('partially correct (1)'); exit(43)")) == ["WA"]


@pytest.mark.parametrize("name", ["judge", "judgefiles"])
def test_a_checker_may_make_folders_for_its_feedback(sums, program, name):
    checker = program(f"import os, sys; os.mkdir(sys.argv[3] + '{name}'); exit(42)")
    assert verdicts(sums, "-c", "true", "--checker", checker, "--checker-style", "kattis") == ["AC"]


def test_a_checker_in_an_unknown_language_gets_the_way_out(sums, program):
    message = refusal("run", sums, "-c", "true", "--checker", program("", "check.pas"))
    assert "check.pas" in message and "a build of it" in message


def test_a_checkers_words_are_left_as_they_are(sums, program):
    words = "line 1: expected x \u2264 5"
    checker = program(f"import os; os.write(1, {words.encode()}); exit(1)")
    (case,) = results(sums, "-c", "true", "--checker", checker)
    assert case["message"].splitlines()[0] == words


@pytest.mark.parametrize(("time_limit", "seconds"), [(1, 5), (20, 40)])
def test_a_checker_has_five_seconds_or_twice_the_time_limit(sums, program, time_limit, seconds):
    """The system's backstop, which it can ask for, is two seconds past its limit."""
    checker = program("#!/bin/sh\nulimit -S -t; exit 1", "check")
    checker.chmod(0o755)
    (case,) = results(sums, "-c", "true", "--checker", checker, "--time-limit", time_limit)
    assert case["message"].splitlines()[0] == str(seconds + 2)


def test_a_silent_checker_still_gives_a_reason(sums, program):
    (case,) = results(sums, "-c", "true", "--checker", program("exit(1)"))
    assert "checker rejected" in case["message"].splitlines()[0]


@pytest.mark.parametrize(
    "script",
    [
        "echo WA",
        'echo " wa: got $(cat "$2")"',
        "echo Wrong Answer >&2",
        "echo INCORRECT",
        "echo 0",
        "echo 0.0; echo translate:wrong >&2",
        "printf '0.000000 \\r\\nwhy' >&2",
        "echo points 0.0",
        "echo points 0 for this",
        "echo points 0.0 The sums differ. >&2",
        "echo Points 0.5",
        "echo False",
    ],
)
def test_a_checker_that_rejects_only_in_words_is_je(sums, script):
    (case,) = results(sums, "-c", "cat", "--checker", executable(sums / "check", script))
    assert case["verdict"] == "JE" and "to reject, end with 1\n" in case["message"]


def test_a_checker_that_rejects_only_in_words_is_quoted(sums):
    checker = executable(sums / "check", "echo wrong: the sums differ")
    (case,) = results(sums, "-c", "cat", "--checker", checker)
    assert case["message"].splitlines()[1] == "wrong: the sums differ"


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("echo warning: slow", "AC"),
        ("echo ok; echo wrong: none", "AC"),
        ("echo 1.0; echo 0", "AC"),
        ("echo 0.5", "AC"),
        ("echo points 1.0 The sums agree.", "AC"),
        ("echo ok, points 0 to 9 are on the line", "AC"),
        ("echo 0 differences", "AC"),
        ("echo falsehoods: none", "AC"),
        ("echo NO", "AC"),
        ("true", "AC"),
        ("echo WA; exit 1", "WA"),
        ("echo 0; exit 1", "WA"),
    ],
)
def test_with_any_other_words_the_status_decides(sums, script, verdict):
    assert verdicts(sums, "-c", "cat", "--checker", executable(sums / "check", script)) == [verdict]


@pytest.mark.parametrize(
    ("settings", "status", "verdict", "advice"),
    [
        ("unique_answer = true", 0, "WA", []),
        ("checker_style = 'kattis'", 42, "AC", []),
        ("checker_style = 'kattis'", 0, "JE", ["end with 43"]),
    ],
)
def test_the_advice_on_words_fits_the_kind_of_checker(sums, settings, status, verdict, advice):
    executable(sums / "check", f"echo WA; exit {status}")
    write(sums, {"problem.toml": f"checker = 'check'\n{settings}"})
    (case,) = results(sums, "-c", "cat")
    assert case["verdict"] == verdict
    assert re.findall(r"end with \d+", case["message"]) == advice


def test_the_manuals_checker_works(tmp_path):
    manual = (ROOT / "docs/judge.md").read_text()
    name, code = re.search(r"`(\S+)`:\n\n```python\n(.*?)```", manual, re.S).groups()
    write(tmp_path, {name: code, "tests/1.in": "", "tests/1.ans": "1 2"})
    assert verdicts("tests", "-c", "echo 2 1", "--checker", name, cwd=tmp_path) == ["AC"]
    write(tmp_path, {"problem.toml": re.search(r"`(checker = .*?)`", manual)[1]})
    assert verdicts("tests", "-c", "echo 2 1", cwd=tmp_path) == ["AC"]
    assert verdicts("tests", "-c", "echo 2 2", cwd=tmp_path) == ["WA"]


CHECK = "import sys\ndef check(output, answer):\n    return output.split() == answer.split()\n"
EXITS = "sys.exit(not check(open(sys.argv[2]).read(), open(sys.argv[3]).read()))"


@pytest.mark.parametrize(
    "code",
    [
        CHECK,
        CHECK + "check.run_on_error = True\nDIGIT = '\\d'",
        CHECK.replace("def", "async def"),
        CHECK.replace("answer)", "answer=str())", 1),
        CHECK.replace("\n", "\r\n").encode("utf-16"),
        CHECK.encode("utf-8-sig"),
    ],
    ids=range(6),
)
def test_a_checker_that_only_defines_functions_is_a_fault(sums, program, code):
    message = refusal("run", sums, "-c", "echo 3", "--checker", program(code, "check.py"))
    assert "check.py only defines functions" in message and "run as a program" in message


@pytest.mark.parametrize(
    "call", ["run princess --checker check.py", "verify .", "stress . -c cat --generator reference"]
)
def test_every_way_to_a_verdict_refuses_such_a_checker(echo, call):
    write(echo, {"check.py": CHECK, "problem.toml": "checker = 'check.py'"})
    assert "run as a program" in refusal(*call.split(), cwd=echo)


@pytest.mark.parametrize(
    "code",
    [
        CHECK + EXITS,
        CHECK + f"def unused(): pass\nif __name__ == '__main__':\n    {EXITS}",
        CHECK + f"def now(function): function()\n@now\ndef main(): {EXITS}",
        CHECK + f"def now(cls): {EXITS}\n@now\nclass Main: pass",
        (CHECK + EXITS).encode("utf-16"),
        f"# coding: shift_jis\n{CHECK}WORD = '\u8868'\n{EXITS}".encode("shift_jis"),
    ],
    ids=range(6),
)
def test_a_checker_that_calls_its_functions_decides(sums, program, code):
    checker = ["--checker", program(code, "check.py")]
    assert verdicts(sums, "-c", "echo 42", *checker) == ["AC"]
    assert verdicts(sums, "-c", "echo 3", *checker) == ["WA"]


def test_a_checker_that_only_explains_need_call_nothing(sums):
    write(sums, {"check.py": CHECK, "problem.toml": "checker = 'check.py'\nunique_answer = true"})
    assert verdicts(sums, "-c", "echo 3") == ["WA"]
