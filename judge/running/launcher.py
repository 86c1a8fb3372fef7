"""A lean process that starts programs, watches them, and leaves none behind.

It reads jobs from standard input and answers each with a report. It stands apart from the judge,
and imports little, because a child's peak memory starts at its parent's. When its input closes,
for whatever reason, it ends the program and then itself.
"""

import marshal
import os
import resource
import select
import sys
import time
from types import SimpleNamespace

from . import processes
from .processes import MB, POLL_SECONDS, signal

JOBS, REPORTS = 0, 1  # our own standard streams
FLOOR_MB = 8  # a smaller peak may be the launcher's own
PIPE_SIZE = STDERR_TAIL = 1 << 16
LAST_WORDS_SECONDS = 0.5
PATIENCE = 30  # times the deadline, for a program that only ever queues for a core
PR_SET_CHILD_SUBREAPER = 36
ENVIRONMENT = dict(os.environb)
MACHINE_MEMORY = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")

Job = SimpleNamespace  # with the fields of runner.Job


class Streams:
    """A program's standard streams. It writes to pipes, which it cannot rewind or empty."""

    def __init__(self, job: Job) -> None:
        self.input = os.open(job.stdin, os.O_RDONLY)
        self.file = os.open(job.stdout, os.O_WRONLY | os.O_CREAT, 0o600)
        self.output, self.output_end = os.pipe()
        self.errors, self.errors_end = os.pipe()
        self.printed = 0
        self.most = job.output * MB
        self.stderr = b""
        self.was_full = False

    def collect(self, ready: list[int]) -> None:
        if self.errors in ready:
            self.stderr = (self.stderr + os.read(self.errors, PIPE_SIZE))[-STDERR_TAIL:]
        if self.output in ready:
            data = os.read(self.output, PIPE_SIZE)
            self.was_full = self.was_full or len(data) > PIPE_SIZE // 2
            self.printed += len(data)
            while data and self.printed <= self.most + PIPE_SIZE:
                data = data[os.write(self.file, data) :]

    def drain(self) -> None:
        while self.printed <= self.most and (ready := readable([self.output, self.errors], 0)):
            self.collect(ready)

    def close(self) -> None:
        for end in self.output, self.output_end, self.errors, self.errors_end:
            os.close(end)
        os.close(self.input)
        # Emptying the file before the run would make some file systems write it to disk at once.
        os.ftruncate(self.file, os.lseek(self.file, 0, os.SEEK_CUR))
        os.close(self.file)


class Meter:
    """What a program has used so far."""

    def __init__(self, job: Job, streams: Streams) -> None:
        self.job, self.streams = job, streams
        self.cpu = self.idle = self.memory = 0.0
        self.began = self.polled = time.monotonic()

    def poll(self, pid: int) -> None:
        now, seen = time.monotonic(), processes.sample(pid)
        self.cpu = max(self.cpu, sum(process.cpu for process in seen))
        self.memory = max(self.memory, processes.memory_in_use(seen, self.job.memory))
        alive = any(process.memory for process in seen)
        busy = any(process.busy for process in seen) or self.streams.was_full
        if not seen or (alive and not busy):  # of a program that we cannot see, the clock decides
            self.idle += now - self.polled
        self.polled, self.streams.was_full = now, False

    def finish(self, usage: resource.struct_rusage) -> None:
        spent = usage.ru_utime + usage.ru_stime
        if not self.cpu:  # if it was never seen, its computing has been counted as idling
            self.idle = max(0, self.idle - spent)
        self.cpu = max(self.cpu, spent)
        self.memory = max(self.memory, usage.ru_maxrss / (MB if sys.platform == "darwin" else 1024))

    def limit_passed(self) -> str:
        job = self.job
        written = os.path.getsize(job.watched) if os.path.isfile(job.watched) else 0
        if max(self.streams.printed, written) > job.output * MB:
            return "output"
        if self.memory > max(job.memory, FLOOR_MB):
            return "memory"
        if self.cpu > job.cpu:
            return "cpu"
        # Time spent queueing for a core is nobody's fault: the deadline counts CPU and idling.
        if self.cpu + self.idle > job.wall or self.polled - self.began > PATIENCE * job.wall:
            return "wall"
        return ""


def readable(descriptors: list[int], timeout: float) -> list[int]:
    ready, _, _ = select.select(descriptors, [], [], max(timeout, 0))
    return ready


def set_limits(job: Job) -> None:
    """Spawning is much cheaper than forking, so the limits are set here and inherited."""
    # Each thread reserves a whole stack, and the system refuses more than it has.
    for kind, wanted in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_STACK, min(max(job.stack, FLOOR_MB) * MB, MACHINE_MEMORY // 4)),
        (resource.RLIMIT_CPU, job.cpu + 2 + time.process_time()),  # two backstops: we watch first
        (resource.RLIMIT_FSIZE, (job.output + 1024) * MB),
    ):
        _, hard = resource.getrlimit(kind)
        soft = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        try:
            resource.setrlimit(kind, (int(soft), hard))
        except (OSError, ValueError):  # macOS may refuse a larger stack
            continue


def start(job: Job, streams: Streams) -> int:
    set_limits(job)
    os.chdir(job.folder)
    own = {"PWD": job.folder, **job.environment}
    environment = ENVIRONMENT | {os.fsencode(key): os.fsencode(own[key]) for key in own}
    ends = streams.input, streams.output_end, streams.errors_end
    actions = [(os.POSIX_SPAWN_DUP2, end, number) for number, end in enumerate(ends)]
    return os.posix_spawn(job.argv[0], job.argv, environment, file_actions=actions, setpgroup=0)


def watch(pid: int, meter: Meter, child_ended: int) -> tuple[int, str]:
    """Wait for the program, and stop it at a limit. Return its exit code, and that limit."""
    streams, passed, kill_at = meter.streams, "", float("inf")
    sources = [JOBS, child_ended, streams.output, streams.errors]
    while True:
        ready = readable(sources, meter.polled + POLL_SECONDS - time.monotonic())
        if JOBS in ready:
            sys.exit()
        streams.collect(ready)
        if child_ended in ready and os.read(child_ended, 4096):
            ended, status, usage = os.wait4(pid, os.WNOHANG)
            if ended:
                meter.finish(usage)
                return os.waitstatus_to_exitcode(status), passed
        if time.monotonic() >= meter.polled + POLL_SECONDS:
            meter.poll(pid)
            if not passed and (passed := meter.limit_passed()):
                kill_at = meter.polled + ask_for_last_words(pid, meter.job, passed)
            if meter.polled >= kill_at:
                processes.kill(pid)


def ask_for_last_words(pid: int, job: Job, passed: str) -> float:
    """Let a program that is out of time say where it is. Return the seconds that it gets."""
    if not job.tells_position or passed not in ("cpu", "wall"):
        return 0
    processes.kill(pid, signal.SIGABRT)
    return LAST_WORDS_SECONDS


def run(job: Job, child_ended: int) -> dict[str, object]:
    """The fields of runner.Report."""
    streams = Streams(job)
    try:
        meter = Meter(job, streams)
        pid = start(job, streams)
        try:
            code, passed = watch(pid, meter, child_ended)
            wall = time.monotonic() - meter.began
        finally:
            processes.sweep(pid)
        streams.drain()
        return {
            "code": code,
            "passed": passed or meter.limit_passed(),
            "cpu": meter.cpu,
            "wall": wall,
            "memory": meter.memory,
            "stderr": streams.stderr,
        }
    finally:
        streams.close()


def become_lean_guardian() -> None:
    """Go on as a process with few resident pages, which adopts the orphans of programs."""
    try:
        import ctypes

        prctl = ctypes.CDLL(None).prctl
    except (ImportError, AttributeError):
        prctl = None
    if os.fork():  # a fork holds only the pages that it uses
        os.wait()
        os._exit(0)
    if prctl:
        prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def handle_signals() -> int:
    """Return a descriptor that becomes readable when a child ends."""
    child_ended, alarm = os.pipe()
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm, warn_on_full_buffer=False)
    # An ignored signal would stay ignored in the program; a handled one is reset by exec.
    for number in signal.SIGCHLD, signal.SIGXFSZ, signal.SIGXCPU:
        signal.signal(number, lambda *_: None)
    for number in signal.SIGPIPE, signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, lambda *_: sys.exit())
    return child_ended


def main() -> None:
    become_lean_guardian()
    child_ended = handle_signals()
    with open(JOBS, "rb") as jobs, open(REPORTS, "wb") as reports:
        while jobs.peek(1):
            try:
                report = run(Job(**marshal.load(jobs)), child_ended)
            except OSError as error:
                report = {"errno": error.errno, "error": str(error)}
            marshal.dump(report, reports)
            reports.flush()
    os._exit(0)
