"""Each limit, from just under and from just over."""

import json
import os
import resource
import shutil
import sys

import pytest
from support import environment, in_a_namespace, judge, quoted, results, verdicts, write

from judge.job import Job
from judge.launcher import Process, Supervisor
from judge.pool import open_pool
from judge.problem import Problem
from judge.program import from_command
from judge.runner import NO_INPUT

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


def test_a_launcher_that_has_worked_still_fits_under_the_floor(sums):
    """It grows by compiling itself, by polling and by keeping standard errors."""
    write(sums, {f"{n}.{ending}": "42" for n in range(5) for ending in ("in", "ans")})
    command = "yes | head -c 200000 >&2; sleep 0.03; echo 42"
    no_bytecode = environment(PYTHONDONTWRITEBYTECODE=1)
    found = verdicts(sums, "-c", command, "-j", 1, "--memory-limit", 8, env=no_bytecode)
    assert found == ["AC"] * 5


@pytest.mark.parametrize("limit", [1, 8, 16])
def test_20_mb_is_over_any_limit_up_to_the_floor(sums, program, limit):
    (case,) = results(sums, "-s", program(HOLD.format(20)), "--memory-limit", limit)
    assert case["verdict"] == "MLE" and case["message"].startswith("needed more than 16 MB")


@pytest.mark.parametrize(("limit", "is_noted"), [(8, True), (15.5, True), (16, False)])
def test_a_limit_under_the_floor_gets_one_note_wherever_it_is_set(sums, program, limit, is_noted):
    def notes(*arguments):
        return judge("run", *arguments, "-c", "echo 42").stderr.count(f"{limit} MB acts as 16 MB")

    saved = {"tests": [{"input": "", "output": "42"}], "memoryLimit": limit}
    assert notes(program(json.dumps(saved), "a.json")) == is_noted
    assert notes(sums, sums, "--memory-limit", limit) == is_noted
    assert notes(write(sums, {"problem.toml": f"memory_limit = {limit}"})) == is_noted
    assert notes(sums, "--memory-limit", 64) == 0


@pytest.mark.parametrize("flags", [["--tolerance", 2], ["--checker", shutil.which("true")]])
def test_the_floors_note_is_given_beside_a_tolerance_or_a_checker(sums, flags):
    done = judge("run", sums, "-c", "echo 42", "--memory-limit", 8, *flags)
    assert done.returncode == 0 and "8 MB acts as 16 MB" in done.stderr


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


NO_PROC = "mount -t tmpfs none /proc"


def test_with_no_way_to_see_a_program_the_clock_decides(sums, program):
    call = [NO_PROC, "run", write(sums, {"problem.toml": "wall_limit = 1"})]
    assert "1 TLE" in in_a_namespace(*call, "-c", "sleep 8; echo 42").stdout
    assert "1 of 1 case passed" in in_a_namespace(*call, "-c", "sleep 0.2; echo 42").stdout


@pytest.mark.parametrize(
    ("figures", "verdict"),
    [("0:00.01 999999 S", "MLE"), ("00:01:00 9 R", "TLE"), ("0:00.01 9 S", "AC")],
)
def test_without_proc_ps_is_asked(sums, tmp_path, figures, verdict):
    """This ps gives the figures for the program, and large ones for another group."""
    pid = quoted(tmp_path / "pid")
    table = f"echo 1 1 9:00:00 9999999 R; [ -s {pid} ] && echo $(cat {pid} {pid}) {figures}"
    write(tmp_path, {"bin/ps": f"#!/bin/sh\n{table}"}).joinpath("bin/ps").chmod(0o755)
    variables = environment(PATH=f"{tmp_path}/bin:{os.environ['PATH']}")
    command = f"echo $$ > {pid}; sleep 0.5; echo 42"
    done = in_a_namespace(NO_PROC, "run", sums, "-c", command, env=variables)
    assert f"\n{verdict:3} sums/1 " in done.stdout


def test_a_thin_margin_is_named_in_the_last_line(sums, program):
    for seconds, is_thin in (0.85, True), (0.1, False):
        done = judge("run", sums, "-s", program(COMPUTE.format(seconds)), "--time-limit", 1)
        assert done.returncode == 0 and ("is thin" in done.stdout.splitlines()[-1]) == is_thin


def test_a_stack_that_cannot_be_raised_gets_a_note(sums):
    def lower():
        resource.setrlimit(resource.RLIMIT_STACK, (65532 << 10, 65532 << 10))

    call = ["run", sums, "-c", "kill -SEGV $$"]
    assert "the stack could not be raised past 64 MB" in judge(*call, preexec_fn=lower).stderr
    assert "stack" not in judge(*call, "--memory-limit", 32, preexec_fn=lower).stderr


def test_a_program_that_only_ever_queues_is_stopped_in_the_end(sums, tmp_path):
    """This ps says that the program is ready to run, and has had no time."""
    pid = quoted(tmp_path / "pid")
    table = f"[ -s {pid} ] && echo $(cat {pid} {pid}) 0:00.00 9 R"
    write(tmp_path, {"bin/ps": f"#!/bin/sh\n{table}"}).joinpath("bin/ps").chmod(0o755)
    variables = environment(PATH=f"{tmp_path}/bin:{os.environ['PATH']}")
    write(sums, {"problem.toml": "wall_limit = 0.15"})
    for seconds, verdict in (0.6, "AC "), (20, "TLE"):
        command = f"echo $$ > {pid}; sleep {seconds}; echo 42"
        done = in_a_namespace(NO_PROC, "run", sums, "-c", command, env=variables)
        assert f"\n{verdict} sums/1 " in done.stdout


@pytest.mark.parametrize("name", ["XCPU", "XFSZ"])
def test_the_backstops_do_not_end_the_launcher_that_sets_them(sums, name):
    assert verdicts(sums, "-c", f"kill -{name} $PPID; sleep 0.05; echo 42") == ["AC"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a pipe of 64 KB")
def test_a_program_that_waits_for_us_to_read_is_not_idle(tmp_path):
    job = Job([], {}, folder=".", stdin=os.devnull, stdout="", shows_position=False)
    asleep = [Process(pid=1, cpu_s=0, memory_mb=9, is_busy=False)]
    with (tmp_path / "output").open("wb") as saved:
        supervisor = Supervisor(job, Problem().limits, saved)
        assert supervisor.is_idle(asleep)
        os.write(supervisor.output_writer, b"x" * 60_000)
        supervisor.collect(0)
        assert not supervisor.is_idle(asleep)


def test_a_child_that_cannot_be_seen_is_still_ended(sums, tmp_path):
    command = f"sleep 20 & echo $! > {quoted(tmp_path)}/pid; echo 42"
    assert in_a_namespace(NO_PROC, "run", sums, "-c", command).returncode == 0
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_a_crash_leaves_no_core_file(sums):
    def allow():
        _, hard = resource.getrlimit(resource.RLIMIT_CORE)
        resource.setrlimit(resource.RLIMIT_CORE, (hard, hard))

    assert verdicts(write(sums, {"1.ans": "0"}), "-c", "ulimit -c", preexec_fn=allow) == ["AC"]


def test_the_end_of_a_long_stderr_is_kept(sums):
    (case,) = results(sums, "-c", "yes | head -c 200000 >&2; echo last >&2; echo 42")
    assert case["stderr"].endswith("y\nlast\n") and len(case["stderr"]) == 4096


@pytest.mark.parametrize("dropped", [0, 1, 3, 500_000])
def test_the_first_16_kb_and_the_last_64_kb_of_stderr_are_kept(program, dropped):
    head, tail = "h" * (16 << 10), "t" * (64 << 10)
    logs = from_command(f"cat {quoted(program(head + 'x' * dropped + tail, 'log'))} >&2")
    with open_pool(1) as pool, pool.runner() as runner:
        run = runner.run(logs, NO_INPUT, Problem().limits, runner.output)
    assert run.stderr.split("\n") == ([head, "[...]", tail] if dropped else [head + tail])


@pytest.mark.skipif(sys.platform != "linux", reason="macOS may refuse a larger stack")
@pytest.mark.parametrize("megabytes", [1, 100, 1_000_000])
def test_the_stack_may_grow_to_the_limit_from_16_mb_to_a_quarter_of_the_machine(sums, megabytes):
    if resource.getrlimit(resource.RLIMIT_STACK)[1] != resource.RLIM_INFINITY:
        pytest.skip("the stack has a hard limit here")
    quarter = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 4
    write(sums, {"1.ans": str(min(max(megabytes, 16) << 20, quarter) >> 10)})
    assert verdicts(sums, "-c", "ulimit -s", "--memory-limit", megabytes) == ["AC"]
