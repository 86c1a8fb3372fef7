"""What a failure says beyond its verdict: the hint, the place, the remark and the commands."""

import os
import re
import resource
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import JUDGE, executable, judge, quoted, require, results, shell, verdicts, write

from judge.extras.advice import reruns
from judge.extras.advice.crashes import with_crash
from judge.launcher import abridged
from judge.options import Options, run_options
from judge.problem import Case, Problem
from judge.program import Program
from judge.result import Result


def message(*args, **options):
    return results(*args, **options)[0]["message"]


def hint_of(*args, **options):
    return message(*args, **options).partition("\nhint:")[2].partition("\n")[0]


@pytest.mark.parametrize(
    ("answer", "output", "is_there"),
    [
        ("1\n2", "1\n7\n2", True),
        ("1\n2", "2\n7\n1", False),
        ("1\n2", "1\n7", False),
        ("1 2", "1\n2", False),
        ("\n1\n2\n\n", "1\n7\n2", True),
        ("1\n2", " 1\n2", False),
        ("1 2", "1 2 3", False),
        ("1 2", "Answer: 1 2", True),
        ("-1.5 2", "-1.5 2 3", False),
        ("yes", "yes no", False),
        ("YES", "YES NO", False),
        ("YES", "YES no", True),
        ("yes", "DEBUG\nno", False),
        ("YES", "DEBUG\nYES NO", True),
        ("yes", "debug yes", True),
        ("1", "x\n" * 9999 + "1", True),
        ("1\n" * 2048, "1\n" * 2048 + "x", False),
        ("", "3", False),
        (" \n", "3", False),
    ],
    ids=range(19),
)
def test_an_answer_among_other_output(sums, answer, output, is_there):
    write(sums, {"1.in": output, "1.ans": answer})
    assert ("stderr" in hint_of(sums, "-c", "cat")) == is_there


@pytest.mark.parametrize(
    ("code", "answer", "word"),
    [
        ("input(); print(1, None)", "2", "None"),
        ("input(); print(None, 1)", "2", ""),
        ("input(); print(1, None)", "2 None", ""),
        ("input(f'Size: '); print(1)", "2", "prompt"),
        ("input() or input('Size: '); print(1)", "2", ""),
        ("open('/dev/fd/0').read(); print(1)", "2", ""),
        ("import mmap; mmap.mmap(0, 0, access=mmap.ACCESS_READ); print(1)", "2", ""),
        ("open('absent.txt')", "2", "--files absent.txt OUT"),
        ("print(1); open('absent.txt')", "2", ""),
        ("exit('java.io.FileNotFoundException: a.in (No such file)')", "2", "--files a.in OUT"),
        ("xrange(1)", "2", "Python 2"),
        ("unicode(1)", "2", "Python 2"),
        ("long(1)", "2", "Python 2"),
        ("length(1)", "2", ""),
        ("input(); LOCAL = 1", "2", ""),
    ],
)
def test_a_hint_needs_its_cause(sums, program, code, answer, word):
    text = hint_of(write(sums, {"1.ans": answer}), "-s", program(code), cwd=sums)
    assert word in text and bool(text) == bool(word)


def test_a_case_with_a_late_date_is_not_taken_for_the_programs_file(sums):
    os.utime(sums / "1.in", (2**32, 2**32))
    assert "--files" not in hint_of(".", "-c", "true", cwd=sums)


def test_files_is_named_for_a_file_that_is_written_through_a_link(tmp_path):
    write(tmp_path, {"input.txt": "1", "expected.txt": "1", "output.txt": "old"})
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    (tmp_path / "broken").symlink_to("nowhere")
    (tmp_path / ".circular").symlink_to(".circular")  # hidden, or it would be listed for cases
    assert "--files" not in hint_of(".", "-c", "true", cwd=tmp_path)
    call = [".", "-c", "cat input.txt > output.txt"]
    assert hint_of(*call, cwd=tmp_path).endswith("--files input.txt output.txt")
    assert verdicts(*call, "--files", "input.txt", "output.txt", cwd=tmp_path) == ["AC"]


@pytest.mark.parametrize(
    ("answer", "output", "settings", "is_named"),
    [
        ("12.566370614", "12.566370614359172", "", True),
        ("x 0.50\n3.0", "x  0.5\n3", "", True),
        ("0.5\n" * 9999 + "1.0", "0.5\n" * 9999 + "1.000001", "compare = 'tokens'", True),
        ("1.0".encode("utf-16"), "1.0000001", "", True),
        ("1.0", "1.000002", "", False),
        ("1.0 2.0", "1.0000001 3.0", "", False),
        ("1000000007", "1000000008", "", False),
        ("1.0 2.0", "1.0  2.0", "", False),
        ("1.0", "1.0000001", "tolerance = 0", False),
        ("1.0", "1.0000001", "compare = 'exact'", False),
        ("1.0", "1.0000001", "checker = 'check'", False),
        ("1.0", "1.0000001", "checker = 'check'\nunique_answer = true", True),
    ],
    ids=range(12),
)
def test_tolerance_is_named_only_where_it_is_the_way_out(sums, answer, output, settings, is_named):
    executable(sums / "check", "exit 1")
    write(sums, {"1.ans": answer, "printed": output, "problem.toml": settings})
    call = [".", "-c", "cat printed"]
    assert ("--tolerance 1e-6" in hint_of(*call, cwd=sums)) == is_named
    if is_named:
        assert verdicts(*call, "--tolerance", "1e-6", cwd=sums) == ["AC"]


@pytest.mark.parametrize(("flags", "is_named"), [("", True), ("float_tolerance 1e-9", False)])
def test_tolerance_is_named_for_a_package_that_states_none(tmp_path, flags, is_named):
    files = {
        "1.in": "1.0000001",
        "1.ans": "1.0",
        "testdata.yaml": f"output_validator_flags: {flags}",
    }
    write(tmp_path / "data/sample", files)
    assert ("--tolerance" in hint_of(tmp_path, "-c", "cat")) == is_named


@pytest.mark.parametrize("folder", [".", "data/sample"], ids=["folder", "package"])
@pytest.mark.parametrize(
    ("answer", "output", "is_whole"),
    [
        ("1000000007", "1e+09", True),
        ("3", "3.0", True),
        ("Case #1: -3 apples.", "Case #1: -3.0 apples.", True),
        ("3".encode("utf-16"), "3.0", True),
        ("3.141593", "3.1415927", False),
        ("1e-9", "0", False),
        ("2\n0.5", "2.0\n0.5", False),
        ("2\n" * 9999 + "0.5", "2.0\n" * 9999 + "0.5", False),
    ],
    ids=range(8),
)
def test_a_whole_answer_asks_for_whole_numbers_first(tmp_path, folder, answer, output, is_whole):
    write(tmp_path / folder, {"1.in": output, "1.ans": answer})
    first, flag, _ = hint_of(tmp_path, "-c", "cat").partition("--tolerance 1e-6")
    assert flag
    assert first.strip().startswith("print whole numbers") == is_whole
    assert ("only if the problem allows an error" in first) == is_whole


@pytest.mark.parametrize(("size", "is_named"), [(65_536, True), (65_537, False)])
def test_tolerance_is_tried_on_outputs_of_up_to_64_kb(sums, size, is_named):
    write(sums, {"1.in": "1.0000001".ljust(size, "\n"), "1.ans": "1.0"})
    assert ("--tolerance" in hint_of(sums, "-c", "cat")) == is_named


@pytest.mark.parametrize(("command", "is_named"), [("cat a", False), ("cat a > b", True)])
def test_a_missing_output_file_is_not_sent_to_tolerance(sums, command, is_named):
    write(sums, {"1.in": "3.1415927", "1.ans": "3.141593"})
    text = message(sums, "-c", command, "--files", "a", "b")
    assert ("--tolerance" in text) == is_named
    assert ("did not write b" in text) != is_named


def test_a_crash_is_not_sent_to_tolerance(sums):
    assert hint_of(sums, "-c", "echo 42.0; false") == ""


def test_an_input_that_is_empty_or_in_a_file_need_not_be_read(sums):
    assert hint_of(sums, "-c", "echo 1", "--files", "i", "") == ""
    assert hint_of(sums, "-c", "echo FileNotFoundException: a >&2", "--files", "i", "") == ""
    assert "standard input" in hint_of(sums, "-c", "echo 1 > o", "--files", "", "o")
    assert hint_of(sums, "-c", "cat /dev/stdin") == ""
    assert "standard input" in hint_of(write(sums, {"1.in": "7"}), "-c", "echo 1")
    assert hint_of(write(sums, {"1.in": ""}), "-c", "echo 1") == ""


def test_only_a_file_that_the_program_made_is_taken_for_its_output(sums, tmp_path):
    work = write(tmp_path / "work", {"old.out": ""})
    os.utime(work / "old.out", (0, 0))
    assert (
        hint_of(sums, "-c", "cat > /dev/null; mkdir made; ln -s ../sums/1.in link", cwd=work) == ""
    )
    shell(f"{shlex.join(JUDGE)} run {quoted(sums)} -c 'cat > /dev/null' > report.txt", cwd=work)
    assert "hint:" not in (work / "report.txt").read_text()


def test_a_slow_program_with_no_known_line_gets_only_the_guess(sums):
    toml = "wall_limit = 0.05\nwrong = {'a.py' = 'WA', 'b.py' = 'TLE', 'c.py' = 'TLE'}"
    write(sums, {"problem.toml": toml, "wrong/b.py": "# Too slow."})
    text = hint_of(sums, "-c", "sleep 5")
    assert '"Too slow."' in text and "line" not in text
    assert hint_of(sums, "-c", "echo 42", "--output-limit", 0.000001) == ""


@pytest.mark.parametrize(
    ("answer", "output", "remark"),
    [
        ("a b", "", "printed nothing"),
        ("a b", "ab", "spacing"),
        ("a B", "A  b", "letter case"),
        ("a", "\u00e9", "not ASCII"),
        ("\u00e9", "a", "not ASCII"),
        ("\u00e9 a", "\u00e9 b", ""),
        ("a" + " " * 4095 + "b", "a", ""),
        ("a", "a" + " " * 4095 + "b", ""),
    ],
    ids=range(8),
)
def test_a_remark_on_what_is_hard_to_see(sums, answer, output, remark):
    reason = message(write(sums, {"1.in": output, "1.ans": answer}), "-c", "cat").splitlines()[0]
    assert remark in reason and reason.endswith(")") == bool(remark)


def test_only_a_wrong_answer_that_we_compared_gets_a_remark(sums, tmp_path):
    executable(sums / "check", "echo mine; exit 1")
    write(sums, {"problem.toml": "checker = 'check'\nunique_answer = true"})
    assert "printed nothing" not in message(sums, "-c", "true")
    package = write(tmp_path / "p", {"data/secret/1.in": "", "data/secret/1.ans": "1"})
    assert "printed nothing" not in message(package, "-c", "false")


@pytest.mark.parametrize(
    ("command", "has_got"), [("true", True), ("false", False), ("echo 1; false", True)]
)
def test_no_output_is_shown_for_a_program_that_stopped_before_any(sums, command, has_got):
    assert ("\ngot " in message(sums, "-c", command)) == has_got


@pytest.mark.parametrize(
    ("lines", "has_checker", "is_whole"),
    [(2, True, True), (8, True, True), (9, True, False), (2, False, False)],
)
def test_a_short_list_is_shown_whole_below_a_checkers_reason(sums, lines, has_checker, is_whole):
    executable(sums / "check", "exit 1")
    write(sums, {"problem.toml": "checker = 'check'\nunique_answer = true" * has_checker})
    write(
        sums,
        {"1.ans": "first\n" * (lines - 1) + "right\n", "1.in": "first\n" * (lines - 1) + "wrong\n"},
    )
    text = message(sums, "-c", "cat")
    assert ("expected  first" in text, "got       first" in text) == (is_whole, is_whole)


def test_an_input_is_cropped_unless_the_program_crashed_or_the_cropping_does(sums):
    crop = "def crop(case, output, answer): return f'cropped {int(output)} {answer}'"
    write(sums, {"problem.toml": "", "cropping.py": crop})
    assert "input     cropped 7 42\n" in message(sums, "-c", "echo 7")
    assert all(
        "input     40 2\n" in message(sums, "-c", each) for each in ("echo 7; false", "echo x")
    )


def test_a_drivers_complaint_becomes_the_reason_of_a_wa_or_an_re(sums):
    complaint = "f returned 1; it must return a string"
    write(sums, {"problem.toml": "function = 'f'", "cropping.py": "def crop(*_): return 'cropped'"})
    complains = f"echo mine >&2; echo '{complaint}' >&2; echo later >&2"
    for ending in "echo 1", "echo 1; false":
        reason, *rest = message(sums, "-c", f"{complains}; {ending}").splitlines()
        assert reason == complaint and rest[:3] == [
            "input     cropped",
            "expected  42",
            "stderr    mine",
        ]
        assert rest[3].startswith("rerun:")
    assert not message(sums, "-c", f"{complains}; echo 1", "--output-limit", 0.000001).startswith(
        "f "
    )
    assert not message(write(sums, {"problem.toml": ""}), "-c", complains).startswith(" returned")


def crash(stderr, verdict="RE", **program):
    result = Result(Problem(), Case("", Path(), Path()), verdict, "ended", stderr=stderr)
    return with_crash(result, Program([], **program))


TRACEBACK = """Traceback (most recent call last):
  File "{0}", line 1, in <module>
  File "{0}", line 2, in f
    ~~^^^
  File "/lib/json.py", line 9, in loads
json.decoder.Odd: not a ValueError
"""


@pytest.mark.parametrize(
    ("stderr", "error", "line"),
    [
        (TRACEBACK, "Odd", 2),
        ("OldError\nTypeError: x\n    at f ({0}:3:7)\n    at {0}:1:1", "TypeError", 3),
        ("java.lang.OddException: x\n\tat A.f({0}:2)", "OddException", 2),
        ("PHP Fatal error: x in {0} on line 1", "", 1),
        ("OldError" + " " * 5000, "", None),
        ("at {0}:0", "", 0),
        ("at {0}:4", "", 4),
    ],
    ids=range(7),
)
def test_a_crash_gets_its_error_and_its_innermost_line(program, monkeypatch, stderr, error, line):
    source = program("one\n  two\nthree", "a.x")
    monkeypatch.chdir(source.parent)
    result = crash(stderr.format(source), source=Path("a.x"), alias="/a/copy")
    assert result.reason == (f"ended: {error}" if error else "ended")
    code = {1: "one", 2: "two", 3: "three"}.get(line, "")
    assert result.where == (None if line is None else ("a.x", line, code))
    assert str(source) not in result.stderr and "^" not in result.stderr


def test_a_long_traceback_is_named_and_placed_wherever_it_is_cut():
    frame = '  File "a.py", line 2, in f\n    return solve(depth - 1)\n'
    for padding in range(len(frame)):
        start = f"{'.' * padding}\nTraceback (most recent call last):\n"
        end = f'  File "a.py", line 7, in g\nKeyError: {"0" * padding}\n'
        result = crash(abridged(f"{start}{frame * 2000}{end}".encode()).decode())
        assert (result.reason, result.where) == ("ended: KeyError", ("a.py", 7, ""))


def test_a_crash_after_many_logs_is_named_and_placed(sums, program):
    source = program("import sys\nprint(*range(100_000), sep='\\n', file=sys.stderr)\n1 / 0")
    words = message(sums, "-s", source)
    assert words.startswith("exit status 1: ZeroDivisionError\n") and "attempt.py:3  1 / 0" in words


def test_a_commands_crash_is_placed_in_any_python_file():
    assert crash(TRACEBACK.format("a.py")).where == ("json.py", 9, "")
    assert crash("None:1").where is None


def test_only_a_crash_is_named_after_its_error():
    assert crash("ValueError", "WA").reason == "ended"


@pytest.mark.parametrize("name", ["/copy/\u00e9.py", "/copy/\\xe9.py"])
def test_the_dump_that_places_a_tle_is_not_shown_as_the_programs(name):
    dump = f'mine\nFatal Python error: Aborted\n  File "{name}", line 7 in f\n  File "{name}", line 9 in g'
    result = crash(dump, "TLE", source=Path("a.py"), alias="/copy/\u00e9.py")
    assert (result.stderr, result.where) == ("mine\n", ("a.py", 7, ""))


@pytest.mark.parametrize(
    ("report", "kind"),
    [
        (
            "a.c:5:9: runtime error: signed integer overflow\nERROR: AddressSanitizer: ABRT",
            "signed integer overflow",
        ),
        ("=" * 65 + "\n==1==ERROR: AddressSanitizer: attempting double-free on", "double-free"),
        ("==1==ERROR: AddressSanitizer: stack-overflow on", "stack-overflow"),
        (
            "AddressSanitizer:DEADLYSIGNAL\nAssertion 'n < size' failed\nERROR: AddressSanitizer: ABRT",
            "Assertion 'n < size' failed",
        ),
        (
            "==1==\nterminate called after throwing an instance of 'int'\nERROR: AddressSanitizer: ABRT",
            "int",
        ),
    ],
    ids=range(5),
)
def test_a_sanitizers_report_gives_the_kind_and_the_line(report, kind):
    stderr = f"mine, of a.c:1\n{report}\n #0 in main a.c:5"
    result = crash(stderr, source=Path("a.c"), is_debug=True)
    assert (result.reason, result.where.number, result.stderr) == (
        f"ended: {kind}",
        5,
        "mine, of a.c:1\n",
    )
    assert crash(stderr, source=Path("a.c")).stderr == stderr


@pytest.mark.parametrize(
    "stderr",
    [
        'Exception in thread "main" java.lang.why\n\tat A.main(A.java:1)\n\t... 3 more\n',
        "why\n    at f (a.js:1:1)\nNode.js v20.1.0\n",
        "why\ngoroutine 1 [running]:\nmain.main()\n",
        "why\nnote: run with `RUST_BACKTRACE=1` to see more\n",
        "why\nStack trace:\n#0 {main}\n  thrown in a.php on line 1\n",
    ],
    ids=["java", "node", "go", "rust", "php"],
)
def test_where_room_is_short_only_a_crashs_message_is_shown(stderr):
    assert crash(stderr).brief_stderr == "why\n"


@pytest.mark.parametrize(
    "flags",
    [
        "-s a.cpp --debug --ignore-case --tolerance 1e-06 --files 'i n' ''",
        "-s=-a.py --checker=-c.py --checker-style kattis",
        "-c 'echo \"$x\"' --time-limit 2 --memory-limit 9 --output-limit 1 --compare exact",
        "",
    ],
)
def test_a_command_to_paste_keeps_the_calls_program_and_flags(flags):
    given = run_options(["./-p", "--case=-1", *shlex.split(flags)])
    _, _, _, verb, *words = shlex.split(reruns.run_command(given, "-p", "-1"))
    assert verb == "run" and run_options(words) == given


def test_a_command_to_paste_starts_the_same_judge(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    assert shlex.split(reruns.run_command(Options(), "p", "1"))[0] == sys.executable
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable))
    assert reruns.run_command(Options(), "p", "1").split()[0] == os.path.basename(sys.executable)
    monkeypatch.setattr(reruns, "IS_A_CHECKOUT", False)
    assert reruns.run_command(Options(), "p", "1") == "gridjudge run p --case 1"


@pytest.mark.parametrize(
    ("is_terminal", "name", "labels"),
    [
        (False, "a.c", ["rerun", "debug", "see it"]),
        (True, "a.c", ["debug"]),
        (True, "a.py", ["see it"]),
    ],
)
def test_a_terminal_gets_only_the_most_telling_command(
    sums, program, monkeypatch, is_terminal, name, labels
):
    require("gcc")
    monkeypatch.setattr("judge.extras.advice.failures.is_terminal", lambda: is_terminal)
    write(sums, {"problem.toml": "", "drawing.py": ""})
    source = program("int main() { return 3; }" if name == "a.c" else "exit(3)", name)
    text = message(sums, "-s", source)
    assert re.findall(r"(?m)^([\w ]+): .* -m judge ", text) == labels
    assert ("a run with --debug" in text) == (name == "a.c")


def test_a_command_is_not_told_to_use_another(sums):
    assert hint_of(sums, "-c", "echo \"NameError: name 'xrange'\" >&2; false") == ""


@pytest.mark.parametrize(("total", "status"), [(9, 2), (0, 1)])
def test_a_failure_on_a_full_disk_is_not_the_programs(sums, monkeypatch, total, status):
    """Some file systems state no size at all."""
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(total=total, free=0))
    assert judge("run", sums, "-c", "false").returncode == status


@pytest.mark.parametrize(
    ("most_mb", "command", "is_noted"),
    [(64, "false", True), (64, "true", False), (512, "false", False), (None, "false", False)],
)
def test_the_stack_is_blamed_only_for_a_crash_below_the_limit(
    sums, monkeypatch, most_mb, command, is_noted
):
    most = most_mb << 20 if most_mb else resource.RLIM_INFINITY
    monkeypatch.setattr(resource, "getrlimit", lambda _: (0, most))
    assert ("ulimit -s" in judge("run", sums, "-c", command).stderr) == is_noted


def test_only_a_crash_is_sent_to_debug_and_only_a_drawing_to_explain(sums, program):
    require("gcc")
    text = message(sums, "-s", program("int main() {}", "a.c"))
    assert re.findall(r"(?m)^([\w ]+): .* -m judge ", text) == ["rerun"]
