"""Each limit, from just under and from just over."""

import sys

import pytest
from support import judge, results, verdicts, write

COMPUTE = "import time\nwhile time.process_time() < {}: pass\nprint(42)"
# Holds about this many MB in all, whatever the interpreter itself takes.
HOLD = """import resource, sys, time
own = resource.getrusage(0).ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
held = b"x" * int(({} - own) * (1 << 20))
print(42)
"""


@pytest.mark.parametrize(("seconds", "verdict"), [(0.4, "AC"), (0.56, "TLE")])
def test_cpu(sums, program, seconds, verdict):
    assert verdicts(sums, "-s", program(COMPUTE.format(seconds)), "--time-limit", 0.5) == [verdict]


@pytest.mark.parametrize(("seconds", "verdict"), [(0.9, "AC"), (1.5, "TLE")])
def test_waiting_gets_one_second_more(sums, seconds, verdict):
    assert verdicts(sums, "-c", f"sleep {seconds}; echo 42", "--time-limit", 0.2) == [verdict]


def test_computing_and_waiting_add_up(sums, program):
    write(sums, {"problem.toml": "wall_limit = 0.5"})
    source = program("import time; time.sleep(0.35)\n" + COMPUTE.format(0.3))
    assert verdicts(sums, "-s", source) == ["TLE"]
    assert verdicts(sums, "-s", source, "--time-limit", 1) == ["AC"]  # the flag resets it


def test_an_endless_program_is_stopped_at_the_limit(sums, program):
    (case,) = results(sums, "-s", program(COMPUTE.format(40)), "--time-limit", 0.2)
    assert case["verdict"] == "TLE" and 0.2 <= case["cpu_s"] < 1.2  # the backstop is at 2.2


@pytest.mark.parametrize(("megabytes", "verdict"), [(95, "AC"), (105, "MLE")])
def test_memory(sums, program, megabytes, verdict):
    (case,) = results(sums, "-s", program(HOLD.format(megabytes)), "--memory-limit", 100)
    assert case["verdict"] == verdict and 90 < case["memory_mb"] < 110


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux adds up several processes")
def test_the_memory_of_several_processes_adds_up(sums, program):
    code = "import os, time\nchild = os.fork()\nx = b'x' * (60 << 20)\ntime.sleep(20)"
    assert verdicts(sums, "-s", program(code), "--memory-limit", 100) == ["MLE"]


@pytest.mark.parametrize(("size", "verdict"), [(1 << 20, "AC"), ((1 << 20) + 1, "OLE")])
def test_output(sums, size, verdict):
    write(sums, {"1.in": "x" * size, "1.ans": "x" * size})
    assert verdicts(sums, "-c", "cat", "--output-limit", 1) == [verdict]
    assert verdicts(sums, "-c", "cp i o", "--output-limit", 1, "--files", "i", "o") == [verdict]


def test_a_tiny_run_is_measured_and_the_launchers_memory_is_not_held_against_it(sums):
    (case,) = results(sums, "-c", "echo 42", "--memory-limit", 1)
    assert case["verdict"] == "AC" and case["cpu_s"] > 0


def test_a_deadline_that_is_spent_computing_says_so(sums, program):
    write(sums, {"problem.toml": "wall_limit = 0.3"})
    (case,) = results(sums, "-s", program(COMPUTE.format(40)))
    assert case["message"].startswith("still computing after 0.3 s")


@pytest.mark.skipif(sys.platform != "linux", reason="enlarges a pipe")
def test_output_still_in_the_pipe_at_the_exit_counts(sums, program):
    code = """import fcntl, os
fcntl.fcntl(1, fcntl.F_SETPIPE_SZ, 1 << 20)
os.write(1, b" " * 999_999 + b"42")
os._exit(0)"""
    assert verdicts(sums, "-s", program(code), "--compare", "tokens") == ["AC"]


def test_with_no_way_to_see_a_program_the_clock_decides(sums, tmp_path):
    python = write(tmp_path, {"python": BLIND.format(python=sys.executable)}) / "python"
    python.chmod(0o755)
    blind = f"import sys; sys.executable = {str(python)!r}"
    call = ["run", write(sums, {"problem.toml": "wall_limit = 1"}), "-c"]
    assert "1 TLE" in judge(*call, "sleep 8; echo 42", prelude=blind).stdout
    assert "1 of 1 case passed" in judge(*call, "sleep 0.2; echo 42", prelude=blind).stdout


# Starts the launcher as on a system with neither /proc nor ps.
BLIND = """#!/bin/sh
exec {python} "$1" -c "import os; os.path.exists = lambda _: False
real = os.popen; os.popen = lambda command: real('PATH=/nowhere; ' + command)
$3" "$4"
"""
