"""The report on a real pseudo-terminal of 80 by 24."""

import os
import pty
import re
import signal
import subprocess
import sys
import termios
from contextlib import suppress

import pytest
from support import JUDGE, ROOT, environment, judge, quoted, require, sample, write
from tools.mistake_trial import source_of


class Terminal:
    def __init__(self, command, cwd=ROOT, **variables):
        self.screen, device = pty.openpty()
        termios.tcsetwinsize(device, (24, 80))
        # With our Python on the PATH, a command to paste is as long on every machine.
        path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
        variables = environment(**{"TERM": "xterm", "NO_COLOR": "", "PATH": path, **variables})
        self.process = subprocess.Popen(
            command, cwd=cwd, env=variables, stdout=device, stderr=device
        )
        os.close(device)

    def read(self, until=None):
        data = b""
        with suppress(OSError):  # Linux's way to say that the other end has closed
            while not (until and until.encode() in data) and (chunk := os.read(self.screen, 4096)):
                data += chunk
        return data.decode()

    def finish(self):
        text = self.read()
        os.close(self.screen)
        self.process.wait()
        return text


def rows_of(text):
    """What stays on the screen: without colour and passing remarks, and with long lines wrapped."""
    lines = [line.rpartition("\r")[2] for line in re.sub(r"\x1b\[\d+m", "", text).split("\r\n")]
    return [
        line[start : start + 80] for line in lines[:-1] for start in range(0, len(line) or 1, 80)
    ]


def screen(*args, **options):
    return rows_of(Terminal([*JUDGE, *map(str, args)], **options).finish())


def test_colour_and_progress_only_on_a_terminal(sums):
    arguments = ["run", sums, "-c", "echo 42"]
    assert "\x1b[32mAC" in Terminal([*JUDGE, *arguments]).finish()
    plain = Terminal([*JUDGE, *arguments], NO_COLOR="1").finish()
    assert "0 of 1 judged" in plain and "\x1b" not in plain
    assert "judged" not in Terminal([*JUDGE, *arguments, "--json"]).finish()
    assert "judged" not in Terminal([*JUDGE, *arguments], TERM="dumb").finish()
    piped = judge(*arguments).stdout
    assert "\x1b" not in piped and "judged" not in piped


def test_a_pass_of_the_whole_suite_fits():
    rows = screen("run")
    assert len(rows) == 15 and rows[-1].startswith("151 of 151 cases passed")
    assert rows[1:3] == ["  samples     2 of 2", "  edge       43 of 43"]


def test_a_failure_fits_with_all_that_explains_it(program):
    noisy = "        for k in range(50):\n            print('debug', k, file=__import__('sys').stderr)\n"
    changes = {', ("S", 0, 0)': "", "        def free": noisy + "        def free"}
    source = program(source_of("foraging", changes))
    groups = ["--case", "samples/*", "--case", "edge/*", "--case", "small-*", "--case", "*-stays-*"]
    rows = screen("run", "foraging", "-s", source.name, *groups, cwd=source.parent)
    text = "\n".join(rows)
    assert len(rows) <= 21 and text.count("WA  ") == 1 and "WA  samples/2 " in text
    for part in (
        "2  ..F.P",
        "expected  LDLSUDDDLL",
        "got       IMPOSSIBLE",
        "debug 49",
        "never stays",
    ):
        assert part in text
    assert "explain foraging samples/2 -s attempt.py" in text


def test_without_a_failing_sample_the_smallest_failure_is_shown(tmp_path):
    cases = {"sample/1": ("", "0"), "a/1": ("long " * 9, "1"), "b/1": ("short", "1")}
    for name, (given, expected) in cases.items():
        write(tmp_path, {f"{name}.in": given, f"{name}.ans": expected})
    text = "\n".join(screen("run", ".", "-c", "echo 0", cwd=tmp_path))
    assert "WA  b/1" in text and "input     short" in text and "long" not in text
    assert (
        sum(row.startswith(("AC ", "WA ")) for row in screen("run", tmp_path, "-c", "echo 0", "-v"))
        == 3
    )


def test_each_group_gets_one_line(tmp_path):
    names = "a", "b/1", "b/sample", "c"
    write(tmp_path, {f"{name}.{end}": "" for name in names for end in ("in", "ans")})
    rows = [" ".join(row.split()) for row in screen("run", tmp_path, "-c", "cat")]
    assert [row for row in rows if re.fullmatch(r"\w+ \d of \d", row)] == [
        "b 2 of 2",
        "cases 2 of 2",
    ]


def test_three_tles_end_the_run(tmp_path):
    write(tmp_path, {f"{n}.{end}": "" for n in range(5) for end in ("in", "ans")})
    call = ["run", write(tmp_path, {"problem.toml": "wall_limit = 0.1"}), "-c", "sleep 9"]
    assert screen(*call)[-2] == "Stopped after three TLEs, with 2 cases left; -v judges them all."
    assert "5 TLE" in screen(*call, "-v")[-1] and "5 TLE" in judge(*call).stdout
    assert "5 TLE" in "".join(screen(*call, "--junit", os.devnull))


def test_under_make_a_flag_comes_as_a_whole_command(tmp_path, program):
    def last_rows(source):
        make = ["make", "-s", "judge", f"PYTHON={quoted(JUDGE[0])}", f"P={tmp_path}", f"S={source}"]
        return Terminal(make).finish().splitlines()

    require("gcc")
    write(tmp_path, {f"{n}.{end}": "" for n in range(4) for end in ("in", "ans")})
    (line,) = [
        row for row in last_rows(program("int main() { return 3; }", "a.c")) if "-m" in row.split()
    ]
    crashing = quoted(tmp_path / "a.c")
    assert line.endswith(f" -m judge run {quoted(tmp_path)} --case 0 -s {crashing} --debug")
    write(tmp_path, {"problem.toml": "wall_limit = 0.1"})
    slow = program("import time; time.sleep(9)")
    assert f"    python3 -m judge run {quoted(tmp_path)} -s {quoted(slow)} -v" in last_rows(slow)


def test_play_fits():
    rows = screen("play", "princess", "-c", "echo DOWN")
    assert len(rows) <= 21 and " of 15 games won; first loss game-1" in "".join(rows[-2:])


def test_explain_ends_with_the_attempts_answer_and_its_fault():
    text = "\n".join(screen("explain", "foraging", "samples/2", "-c", "echo LLR")[-22:])
    assert re.search(r"(?s)program's answer.* 3 R.*\nWA .*not over.*got +LLR\n", text)


def test_watch_judges_each_save_and_survives_a_ce(sums, program):
    source = program("print(41)")
    terminal = Terminal([*JUDGE, "run", sums, "-s", source, "--watch"])
    try:
        assert "1 WA" in terminal.read("watching")
        source.write_text("print(42")
        assert "1 CE" in terminal.read("watching")
        source.unlink()
        program("print(42)", "saved").rename(source)
        assert "1 of 1 case passed" in terminal.read("watching")
    finally:
        terminal.process.send_signal(signal.SIGINT)
        terminal.finish()
    assert terminal.process.returncode == 130


def test_watch_sees_cases_and_neighbours_and_a_save_during_a_run(sums, program):
    program("N = 41", "lib.py")
    source = program("import lib; print(lib.N)")
    terminal = Terminal([*JUDGE, "run", sums, "-s", source, "--watch"])
    try:
        assert "1 WA" in terminal.read("watching")
        program("N = 42", "lib.py")
        assert "1 of 1 case passed" in terminal.read("watching")
        write(sums, {"1.ans": "43"})
        assert "1 WA" in terminal.read("watching")
        program("open(__file__, 'w').write('print(43)'); print(0)")
        assert "changed during the run" in terminal.read("1 of 1 case passed")
    finally:
        terminal.process.send_signal(signal.SIGINT)
        terminal.finish()
    assert (sums / "1.ans").read_text() == "43"


def test_make_watch_needs_a_source():
    make = ["make", "watch", f"PYTHON={quoted(JUDGE[0])}", "P=princess"]
    done = subprocess.run(make, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode and "S=FILE" in done.stderr


def test_each_verdict_gets_a_line_and_the_end_still_fits(tmp_path, program):
    code = """import sys, time
kind = input()
print("debug\\n" * 9, file=sys.stderr)
if kind == "re": 1 / 0
if kind == "tle": time.sleep(9)
if kind == "mle": held = b"x" * (99 << 20)
print("x\\n" * (10**6 if kind == "ole" else 9))"""
    for name in "samples/wa", "a/re", "b/tle", "c/mle", "d/ole":
        write(tmp_path, {f"{name}.in": name.split("/")[1] + "\nmore" * 20, f"{name}.ans": "y"})
    write(tmp_path, {"problem.toml": "wall_limit = 1\nmemory_limit = 50\noutput_limit = 1"})
    rows = screen("run", ".", "-s", program(code).name, cwd=tmp_path)
    lines = {row[:3].strip(): row for row in rows}
    assert len(rows) <= 22 and "samples/wa" in lines["WA"]
    assert all(fact in lines["RE"] for fact in ("a/re", "ZeroDivisionError", "attempt.py:4"))
    assert "b/tle" in lines["TLE"] and "50 MB" in lines["MLE"] and "1 MB" in lines["OLE"]


def test_the_progress_line_counts_failures(sums):
    write(sums, {"2.in": "", "2.ans": "1", "3.in": "", "3.ans": "42"})
    assert "3 of 3 judged, 1 failed" in Terminal([*JUDGE, "run", sums, "-c", "echo 42"]).finish()


def test_a_crash_shows_the_input_as_the_program_got_it():
    rows = screen("run", "princess", "--case", "samples/*", "-c", "false")
    start = next(number for number, row in enumerate(rows) if row.startswith("    input"))
    assert [row[14:] for row in rows[start : start + 7]] == sample("princess", 1).splitlines()


def test_repeated_lines_do_not_hide_the_rest_of_a_crashs_input(program):
    source = program("import sys\nrows = sys.stdin.read().split()\nrows[15]")
    rows = screen(
        "run", "foraging", "--case", "[ad]*", "-s", source.name, "-j", 1, cwd=source.parent
    )
    start = next(number for number, row in enumerate(rows) if row.startswith("    input"))
    board = (ROOT / "testcases/foraging/edge/ahead-is-not-over.in").read_text().split()
    walls, *rest = (row[14:] for row in rows[start : start + 3])
    assert walls.startswith(board[0]) and "13" in walls and rest == board[13:] and len(rows) <= 22


@pytest.mark.parametrize(("repeats", "is_counted"), [(2046, True), (2047, False)])
def test_repeats_are_counted_only_in_an_input_under_4096_characters(sums, repeats, is_counted):
    write(sums, {"1.in": "7\n" * repeats + "8\n"})
    assert ("such lines" in "".join(screen("run", sums, "-c", "false"))) == is_counted


@pytest.mark.parametrize(
    ("tool", "name", "code"),
    [
        (
            "javac",
            "A.java",
            'class A { public static void main(String[] a) { Long.valueOf("4x2"); } }',
        ),
        ("node", "a.js", "throw new Error(4 + 'x2')"),
        ("go", "a.go", 'package main\nfunc main() { panic("4" + "x2") }'),
        ("php", "a.php", "<?php throw new Exception(4 . 'x2');"),
    ],
)
def test_a_crash_shows_its_message_and_not_its_frames(sums, program, tool, name, code):
    require(tool)
    write(sums, {"2.in": "", "2.ans": ""})
    rows = screen("run", sums, "-s", program(code, name).name, cwd=sums.parent)
    assert "4x2" in "".join(rows).partition("stderr")[2]
