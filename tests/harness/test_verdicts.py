"""Real misbehaving programs. Each one also ends by itself."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from support import JUDGE, ROOT, quoted, results, verdicts, write

SPIN = "import time\nend = time.time() + 40\nwhile time.time() < end: pass\n"
DEAF = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
HOG = "import time; x = b'x' * (200 << 20); time.sleep(40)"
NODE_IS_FULL = "FATAL ERROR: Reached heap limit - JavaScript heap out of memory"
FLOOD = "import sys\nfor _ in range({}): sys.{}.write('x' * (1 << 20))\n"


def alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("print(42)", "AC", ""),
        ("print(41)", "WA", "expected '42', got '41'"),
        (DEAF + SPIN, "TLE", "where     attempt.py:4  while time.time() < end: pass"),
        (DEAF + "import time; time.sleep(40)", "TLE", "waiting"),
        ("import os, time; os.close(1); os.close(2); time.sleep(40)", "TLE", "waiting"),
        ("print(42, flush=True)\n" + SPIN, "TLE", "computing"),
        ("import os\nif os.fork(): os.wait()\n" + SPIN, "TLE", "computing"),
        (HOG, "MLE", "100 MB"),
        ("import os\nif os.fork(): os.wait()\n" + HOG, "MLE", "100 MB"),
        ("x = b'x' * (101 << 20); del x; raise SystemExit(3)", "MLE", "100 MB"),
        (FLOOD.format(900, "stdout"), "OLE", "64 MB"),
        (FLOOD.format(65, "stdout") + "sys.exit(1)", "OLE", "64 MB"),
        (FLOOD.format(80, "stderr") + "print(42)", "AC", ""),
        (f"import signal; signal.signal(6, signal.SIG_IGN)\n{SPIN}", "TLE", "computing"),
        ("def f():\n    1 / 0\nf()", "RE", "where     attempt.py:2  1 / 0"),
        ("1 / 0", "RE", "exit status 1: ZeroDivisionError\n"),
        ("print(42); raise SystemExit(3)", "RE", "exit status 3"),
        ("print(41); raise KeyError('last words')", "RE", "KeyError: 'last words'"),
        ("import os; print(42, flush=True); os.kill(os.getpid(), 11)", "RE", "SIGSEGV"),
        ("import os; print(42, flush=True); os.kill(os.getpid(), 9)", "RE", "SIGKILL"),
        ("import os; os.write(1, b'42\\xff')", "WA", "not UTF-8"),
        (
            "class Late(Exception): pass\ntry: {}[1]\nexcept KeyError: raise Late",
            "RE",
            "status 1: Late\n",
        ),
        (f"import sys; print(42); print({NODE_IS_FULL!r}, file=sys.stderr)", "AC", ""),
        (f"import sys; print({NODE_IS_FULL!r}, file=sys.stderr)\n{SPIN}", "TLE", "computing"),
        ("print(42", "CE", "SyntaxError"),
        ("bytes(1 << 60)", "RE", "MemoryError"),
    ],
)
def test_verdict(sums, program, code, verdict, words):
    seconds = 0.3 if verdict == "TLE" else 10
    write(sums, {"problem.toml": f"time_limit = {seconds}\nwall_limit = {2 * seconds}"})
    (case,) = results(sums, "-s", program(code), "--memory-limit", 100)
    assert case["verdict"] == verdict
    assert words in case["message"]


def test_memory_shared_by_forks_counts_once(sums, program):
    code = "import os, time\nx = b'x' * (50 << 20)\nparent = os.fork() and os.fork()\n"
    code += "time.sleep(0.2)\nif parent: print(42)"
    assert verdicts(sums, "-s", program(code), "--memory-limit", 100) == ["AC"]


def test_the_judges_memory_is_not_counted(sums):
    heavy = "import sys; from judge.cli import main; x = b'x' * (300 << 20); sys.exit(main())"
    arguments = ["run", sums, "-c", "echo 42", "--memory-limit", "16"]
    assert subprocess.call([sys.executable, "-c", heavy, *arguments], cwd=ROOT) == 0


def test_input_that_is_never_read(sums):
    write(sums, {"1.in": "7" * 5_000_000})
    assert verdicts(sums, "-c", "echo 42") == ["AC"]


def test_signals_start_at_their_defaults(sums):
    (case,) = results(sums, "-c", "kill -PIPE $$; echo 42")
    assert "SIGPIPE" in case["message"]


@pytest.mark.parametrize("detach", ["pass", "os.setsid()"])
def test_a_child_holding_stdout_is_ended(sums, program, tmp_path, detach):
    code = f"""import os, time
if pid := os.fork():
    open({str(tmp_path / "pid")!r}, "w").write(str(pid))
    time.sleep(0.1)
    print(42)
else:
    {detach}
    time.sleep(40)
    print("late")
"""
    assert verdicts(sums, "-s", program(code)) == ["AC"]
    assert not alive(int((tmp_path / "pid").read_text()))


@pytest.mark.parametrize(("number", "jobs"), [(signal.SIGINT, "1"), (signal.SIGTERM, "2")])
def test_an_interrupt_leaves_nothing_behind(sums, tmp_path, number, jobs):
    write(sums, {"0.in": "quick", "0.ans": "", "2.in": "", "2.ans": ""})  # the first runs alone
    temporary, pids = tmp_path / "tmp", tmp_path / "pids"
    temporary.mkdir()
    pids.touch()
    command = f'touch "$TMPDIR/litter"; sleep 40 & echo $! $$ >> {quoted(pids)}; wait'
    command = f"grep -q quick && exit; {command}"
    arguments = [*JUDGE, "run", sums, "-c", command, "-j", jobs, "--time-limit", "60"]
    environment = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen(arguments, cwd=ROOT, env=environment, stderr=subprocess.PIPE) as run:
        while pids.read_text().count("\n") < int(jobs) and run.poll() is None:
            time.sleep(0.01)
        run.send_signal(number)
        assert (run.wait(30), run.stderr.read()) == (128 + number, b"")
    assert not any(alive(int(pid)) for pid in pids.read_text().split())
    assert not list(temporary.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="pins the judge to one core")
def test_queueing_for_a_core_is_not_a_timeout(tmp_path, program):
    files = {
        f"{n}.{end}": f"{n if end == 'in' or n % 5 else 0}\n"
        for n in range(1, 13)
        for end in ("in", "ans")
    }
    code = program("import time\nwhile time.process_time() < 0.15: pass\nprint(input())")
    one_core = {min(os.sched_getaffinity(0))}
    arguments = [write(tmp_path / "cases", files), "-s", code, "--time-limit", 0.5, "-j", 12]
    crowded = results(*arguments, preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    expected = [(str(n), "AC" if n % 5 else "WA") for n in range(1, 13)]
    assert [(case["name"], case["verdict"]) for case in crowded] == expected


def test_a_broken_solution_fails(program):
    source = (ROOT / "solutions/princess.py").read_text().replace('"LEFT" if', '"UP" if')
    assert set(verdicts("princess", "-s", program(source), "--case", "*-2")) == {"AC", "WA"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_report_does_not_look_like_a_pass(sums, tmp_path, number):
    def without_nohup():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    write(sums, {"2.in": "slow", "2.ans": "42"})
    started, xml = tmp_path / "started", tmp_path / "report.xml"
    command = f"grep -q slow && touch {quoted(started)} && sleep 30; echo 42"
    arguments = [*JUDGE, "run", sums, "-c", command, "--json", "--junit", xml, "--time-limit", "60"]
    with subprocess.Popen(
        arguments, cwd=ROOT, stdout=subprocess.PIPE, preexec_fn=without_nohup
    ) as run:
        while not started.exists() and run.poll() is None:
            time.sleep(0.01)
        run.send_signal(number)
        report = json.load(run.stdout)
    assert run.returncode == 128 + number and len(report["cases"]) == 1
    assert "interrupted" in report["error"] and "interrupted" in xml.read_text()
