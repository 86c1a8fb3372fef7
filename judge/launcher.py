"""A lean process that starts programs, watches them, and leaves none behind.

It reads jobs from standard input and answers each with a Run. It stands apart from the judge, and
imports little, because a child's peak memory starts at its parent's. When its input closes, for
whatever reason, it ends the program and then itself.
"""

from __future__ import annotations

import _signal as signal  # type: ignore[import-not-found]  # signal, without the cost of its enums
import marshal
import os
import resource
import sys
import time
from select import select

from .job import Job, Limits, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from .job import RunVerdict

MB = 1 << 20
PAGE = resource.getpagesize()
RSS_PER_MB = MB if sys.platform == "darwin" else 1024  # macOS counts bytes, and Linux KB
JOBS = 0  # our own standard input
PIPE_SIZE = 1 << 16
STDERR_HEAD = 1 << 14
STDERR_TAIL = 1 << 16
STDERR_GAP = b"\n[...]\n"  # a line of its own, or half a word could pass for an error's name
TRACEBACK_SECONDS = 0.5  # for a program to print where it is
SWEEP_SECONDS = 2  # for a child that we can neither see nor end
PATIENCE = 30  # times the deadline, for a program that only ever queues for a core
PR_SET_CHILD_SUBREAPER = 36
# Forced colour would change outputs, and without a buffer, each print would be a system call.
NOT_PASSED_ON = "FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PYTHONUNBUFFERED"
ENVIRONMENT = {name: os.environ[name] for name in os.environ if name not in NOT_PASSED_ON}
HAS_PROC = os.path.exists(f"/proc/self/task/{os.getpid()}/children")
POLL_SECONDS = 0.01 if HAS_PROC else 0.1

# Places in /proc/PID/stat, counted from the field after the name.
STATE = 0
CPU_TICKS = slice(11, 15)
RESIDENT_PAGES = 21


class Process:
    """One of a program's processes, at one moment."""

    def __init__(self, pid: int, cpu_s: float, memory_mb: float, is_busy: bool) -> None:
        self.pid = pid
        self.cpu_s = cpu_s  # with that of the children that it has waited for
        self.memory_mb = memory_mb
        self.is_busy = is_busy  # running, or about to


class Supervisor:
    """Sees one job through. The program writes to pipes, which it cannot rewind or empty."""

    def __init__(self, job: Job, limits: Limits, saved: BinaryIO) -> None:
        self.job = job
        self.limits = limits
        self.saved = saved  # where its output is kept
        self.run = Run()
        self.stdin = os.open(job.stdin, os.O_RDONLY)
        self.output_reader, self.output_writer = os.pipe()
        self.error_reader, self.error_writer = os.pipe()
        self.stderr = b""
        self.began = time.monotonic()
        self.polled = self.began
        self.idle_s = 0.0
        self.pipe_was_full = False  # then the program was waiting for us, and not idle
        self.asked_for_traceback = False

    def complete(self, child_ended: int) -> Run:
        """Run the program, and end all that it started."""
        pid = self.start()
        try:
            self.run.code = self.watch(pid, child_ended)
            self.run.wall_s = time.monotonic() - self.began
        finally:
            sweep(pid)
        while self.collect(0) and not self.excess():
            pass  # what was still in the pipes
        self.saved.truncate()
        self.check_limits()
        self.run.stderr = self.stderr.decode(errors="surrogateescape")
        self.run.bytes_read = os.lseek(self.stdin, 0, os.SEEK_CUR)
        pipes = self.output_reader, self.output_writer, self.error_reader, self.error_writer
        for descriptor in self.stdin, *pipes:
            os.close(descriptor)
        return self.run

    def start(self) -> int:
        """Spawning is much cheaper than forking, so the limits are set here and inherited."""
        # Each thread reserves a whole stack, and the system refuses more than it has.
        most_stack = os.sysconf("SC_PHYS_PAGES") * PAGE // 4
        set_limit(resource.RLIMIT_STACK, min(self.limits.memory * MB, most_stack))
        set_limit(resource.RLIMIT_CORE, 0)
        # Two backstops: we watch first. They bind this process too, which ignores their signals.
        set_limit(resource.RLIMIT_CPU, self.limits.time + 2)
        set_limit(resource.RLIMIT_FSIZE, (self.limits.output + 1024) * MB)
        os.chdir(self.job.folder)
        streams = self.stdin, self.output_writer, self.error_writer
        actions = [(os.POSIX_SPAWN_DUP2, end, number) for number, end in enumerate(streams)]
        argv = self.job.argv
        environment = ENVIRONMENT | self.job.environment
        return os.posix_spawn(argv[0], argv, environment, file_actions=actions, setpgroup=0)

    def watch(self, pid: int, child_ended: int) -> int:
        """Wait for the program's exit code, and stop it at a limit."""
        while True:
            ready = self.collect(POLL_SECONDS, JOBS, child_ended)
            if JOBS in ready:  # no job comes during another, so the judge has gone
                sys.exit()
            if child_ended in ready:
                os.read(child_ended, PIPE_SIZE)
                ended, status, usage = os.wait4(pid, os.WNOHANG)
                if ended:
                    self.record(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / RSS_PER_MB)
                    return os.waitstatus_to_exitcode(status)
            if time.monotonic() >= self.polled + POLL_SECONDS:
                self.poll(pid)
                self.check_limits()
                if self.run.failed:
                    self.stop(pid)

    def stop(self, pid: int) -> None:
        """A slow program that can say where it is gets one chance to do so."""
        if self.run.verdict == "TLE" and self.job.shows_position and not self.asked_for_traceback:
            self.asked_for_traceback = True
            kill(pid, signal.SIGABRT)
            self.polled += TRACEBACK_SECONDS  # puts off the next poll, which would kill it
        else:
            kill(pid)

    def collect(self, timeout: float, *others: int) -> list[int]:
        """Save what the program has printed. Return the descriptors that were ready."""
        ready, _, _ = select([self.output_reader, self.error_reader, *others], [], [], timeout)
        if self.error_reader in ready:
            self.stderr = abridged(self.stderr + os.read(self.error_reader, PIPE_SIZE))
        if self.output_reader in ready:
            printed = os.read(self.output_reader, PIPE_SIZE)
            self.saved.write(printed)
            if len(printed) > PIPE_SIZE // 2:
                self.pipe_was_full = True
        return ready

    def poll(self, pid: int) -> None:
        now = time.monotonic()
        processes = sample(pid)
        self.record(sum(each.cpu_s for each in processes), self.memory_of(processes))
        if self.is_idle(processes):
            self.idle_s += now - self.polled
        self.polled = now
        self.pipe_was_full = False

    def record(self, cpu_s: float, memory_mb: float) -> None:
        self.run.cpu_s = max(self.run.cpu_s, cpu_s)
        self.run.memory_mb = max(self.run.memory_mb, memory_mb)

    def memory_of(self, processes: list[Process]) -> float:
        """Forks share pages, and sharing them out is slow, so it waits until it can matter."""
        sizes = [each.memory_mb for each in processes]
        largest = max(sizes, default=0.0)
        if sum(sizes) <= self.limits.memory:
            return largest
        return max(largest, sum(fair_share(each.pid) for each in processes))

    def is_idle(self, processes: list[Process]) -> bool:
        if not processes:  # we cannot see it, so the clock decides
            return True
        is_alive = any(each.memory_mb for each in processes)
        is_busy = self.pipe_was_full or any(each.is_busy for each in processes)
        return is_alive and not is_busy

    def check_limits(self) -> None:
        """The first limit that the program passes gives the verdict."""
        if not self.run.failed and (excess := self.excess()):
            self.run.fail(*excess)

    def excess(self) -> tuple[RunVerdict, str] | None:
        """The verdict and its reason, if the program is over a limit."""
        limits, cpu_s = self.limits, self.run.cpu_s
        if self.saved.tell() > limits.output * MB:
            return "OLE", f"printed more than {limits.output:g} MB"
        if self.run.memory_mb > limits.memory:
            return "MLE", f"needed more than {limits.memory:g} MB of memory"
        if cpu_s > limits.time or (self.is_late() and cpu_s > limits.wall / 2):
            return "TLE", f"still computing after {min(limits.time, limits.wall):g} s of CPU"
        if self.is_late():
            return "TLE", f"still waiting (asleep or blocked) after {limits.wall:g} s"
        return None

    def is_late(self) -> bool:
        """Time spent queueing for a core is nobody's fault: the deadline counts CPU and idling."""
        elapsed = self.polled - self.began
        used = min(self.run.cpu_s + self.idle_s, elapsed)
        return used > self.limits.wall or elapsed > PATIENCE * self.limits.wall


def abridged(stderr: bytes) -> bytes:
    """Its start, where a long report names its error, and its end, where a crash follows logs."""
    if len(stderr) <= STDERR_HEAD + STDERR_TAIL:
        return stderr
    return stderr[:STDERR_HEAD] + STDERR_GAP + stderr[-STDERR_TAIL:]


def set_limit(kind: int, wanted: float) -> None:
    _, hard = resource.getrlimit(kind)
    soft = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    try:
        resource.setrlimit(kind, (int(soft), hard))
    except (OSError, ValueError):  # macOS may refuse a larger stack
        return


def read(path: str) -> bytes:
    try:
        with open(path, "rb", 0) as file:
            return file.read()
    except OSError:  # the process has just ended
        return b""


def status_of(task: str) -> list[bytes]:
    """The fields after a task's name, which may itself hold spaces and brackets."""
    return read(f"{task}/stat").rpartition(b")")[2].split()


def children_of(task: str) -> list[int]:
    return [int(pid) for pid in read(f"{task}/children").split()]


def is_busy(thread: str) -> bool:
    status = status_of(thread)
    return bool(status) and status[STATE] in (b"R", b"D")


def sample(group: int) -> list[Process]:
    """A program's processes. Its group has the id of the first."""
    return sample_proc() if HAS_PROC else sample_ps(group)


def sample_proc() -> list[Process]:
    """Every descendant. Parents come first, so a child that is reaped cannot count twice."""
    processes = []
    waiting = children_of(f"/proc/self/task/{os.getpid()}")
    while waiting:
        pid = waiting.pop(0)
        try:
            status = status_of(f"/proc/{pid}")
            cpu_s = sum(map(int, status[CPU_TICKS])) / os.sysconf("SC_CLK_TCK")
            memory_mb = int(status[RESIDENT_PAGES]) * PAGE / MB
            threads = [entry.path for entry in os.scandir(f"/proc/{pid}/task")]
        except (OSError, IndexError):  # it has just ended
            continue
        for thread in threads:
            waiting += children_of(thread)
        processes.append(Process(pid, cpu_s, memory_mb, any(map(is_busy, threads))))
    return processes


def sample_ps(group: int) -> list[Process]:
    """The program's process group, where /proc cannot list it. Without ps, the list is empty."""
    processes = []
    with os.popen("exec ps -A -o pid= -o pgid= -o time= -o rss= -o state= 2>/dev/null") as table:
        for row in table:
            pid, pgid, clock, kilobytes, state = row.split()
            if int(pgid) == group:
                memory_mb = int(kilobytes) / 1024
                processes.append(Process(int(pid), seconds_in(clock), memory_mb, state[0] in "RDU"))
    return processes


def seconds_in(clock: str) -> float:
    """Of [HOURS:]MINUTES:SECONDS."""
    seconds = 0.0
    for part in clock.split(":"):
        seconds = 60 * seconds + float(part)
    return seconds


def fair_share(pid: int) -> float:
    """A process's MB, with each shared page divided among those that share it."""
    _, _, rest = read(f"/proc/{pid}/smaps_rollup").partition(b"\nPss:")
    return int(rest.split()[0]) / 1024 if rest else 0


def kill(pid: int, number: int = signal.SIGKILL) -> None:
    try:
        os.kill(pid, number)
    except OSError:  # it has ended by itself
        return


def sweep(group: int) -> None:
    """End whatever the program started, and wait until it is gone."""
    kill(-group)
    give_up = time.monotonic() + SWEEP_SECONDS
    while time.monotonic() < give_up:
        try:
            ended, _ = os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:  # no child is left
            return
        if not ended:
            for process in sample(group):
                kill(process.pid)
            time.sleep(0.001)


def become_subreaper() -> None:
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


def catch_signals() -> int:
    """Return a descriptor that becomes readable at each signal, such as a child's end."""
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    # An ignored signal would stay ignored in the program; a handled one is reset by exec.
    for number in signal.SIGCHLD, signal.SIGXFSZ, signal.SIGXCPU, signal.SIGPIPE, signal.SIGTERM:
        signal.signal(number, lambda *_: None)
    return reader


def perform(job: Job, limits: Limits, child_ended: int) -> Run:
    # Emptying the file before the run would make some file systems write it to disk at once.
    with open(os.open(job.stdout, os.O_WRONLY | os.O_CREAT), "wb") as saved:
        return Supervisor(job, limits, saved).complete(child_ended)


def main() -> None:
    """Each reply is a pair: the arguments of an OSError or None, and the fields of a Run."""
    become_subreaper()
    child_ended = catch_signals()
    while True:
        try:
            job, limits = marshal.load(sys.stdin.buffer)
        except EOFError:
            os._exit(0)  # much quicker than a normal exit, and the judge waits for it
        try:
            run = perform(Job(**job), Limits(**limits), child_ended)
            marshal.dump((None, vars(run)), sys.stdout.buffer)
        except OSError as error:
            marshal.dump(((error.errno, error.strerror, error.filename), {}), sys.stdout.buffer)
        sys.stdout.flush()
