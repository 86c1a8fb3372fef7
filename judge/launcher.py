"""A lean process that starts programs, watches them, and leaves none behind.

It reads jobs from standard input and answers each with a report. It stands apart from the judge,
and imports little, because a child's peak memory starts at its parent's. When its input closes,
for whatever reason, it ends the program and then itself.
"""

import _signal as signal  # type: ignore[import-not-found]  # signal, without the cost of its enums
import marshal
import os
import resource
import sys
import time
from select import select
from types import SimpleNamespace

MB, PAGE = 1 << 20, resource.getpagesize()
RSS_PER_MB = MB if sys.platform == "darwin" else 1024  # macOS counts bytes, and Linux KB
JOBS = 0  # our own standard input
FLOOR_MB = 8  # a smaller peak may be the launcher's own
PIPE_SIZE = STDERR_TAIL = 1 << 16
TRACEBACK_SECONDS, SWEEP_SECONDS = 0.5, 2
PATIENCE = 30  # times the deadline, for a program that only ever queues for a core
PR_SET_CHILD_SUBREAPER = 36
COLOUR_SETTINGS = "FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"  # they would change outputs
ENVIRONMENT = {name: os.environ[name] for name in os.environ if name not in COLOUR_SETTINGS}
HAS_PROC = os.path.exists(f"/proc/self/task/{os.getpid()}/children")
POLL_SECONDS = 0.01 if HAS_PROC else 0.1

# Its id; its seconds of CPU, with those of the children that it has waited for; its resident MB;
# and whether it is running, or about to.
Process = tuple[int, float, float, bool]


class Run(SimpleNamespace):
    """One run of a program, with the fields of the job that Runner.run sends.

    The program writes to pipes, which it cannot rewind or empty.
    """

    cpu = idle = memory = 0.0
    stderr = b""
    pipe_was_full = False
    stopped: tuple[str, ...] = ()  # the verdict and its reason, once it has been stopped at a limit

    def complete(self, child_ended: int) -> object:
        """Run the program, and end all that it started. Return the fields of a Result."""
        stdin = os.open(self.stdin, os.O_RDONLY)
        (self.output, output), (self.errors, errors) = os.pipe(), os.pipe()
        # Emptying the file before the run would make some file systems write it to disk at once.
        with open(os.open(self.stdout, os.O_WRONLY | os.O_CREAT), "wb") as self.saved:
            self.began = self.polled = time.monotonic()
            pid = self.start(stdin, output, errors)
            try:
                code = self.watch(pid, child_ended)
                wall = time.monotonic() - self.began
            finally:
                sweep(pid)
            while self.collect(0) and not self.exceeded():
                pass  # what was still in the pipes
            self.saved.truncate()
            verdict = self.stopped or self.exceeded() or ("AC", "")
        bytes_read = os.lseek(stdin, 0, os.SEEK_CUR)
        for descriptor in stdin, output, errors, self.output, self.errors:
            os.close(descriptor)
        stderr = self.stderr.decode(errors="surrogateescape")
        return *verdict, code, self.cpu, wall, self.memory, stderr, bytes_read

    def start(self, *streams: int) -> int:
        """Spawning is much cheaper than forking, so the limits are set here and inherited."""
        # Each thread reserves a whole stack, and the system refuses more than it has.
        most_stack = os.sysconf("SC_PHYS_PAGES") * PAGE // 4
        set_limit(resource.RLIMIT_STACK, min(max(self.memory_limit, FLOOR_MB) * MB, most_stack))
        set_limit(resource.RLIMIT_CORE, 0)
        # Two backstops: we watch first.
        set_limit(resource.RLIMIT_CPU, self.time_limit + 2 + time.process_time())
        set_limit(resource.RLIMIT_FSIZE, (self.output_limit + 1024) * MB)
        os.chdir(self.folder)
        actions = [(os.POSIX_SPAWN_DUP2, end, number) for number, end in enumerate(streams)]
        environment = ENVIRONMENT | self.environment
        return os.posix_spawn(
            self.argv[0], self.argv, environment, file_actions=actions, setpgroup=0
        )

    def watch(self, pid: int, child_ended: int) -> int:
        """Wait for the program's exit code, and stop it at a limit."""
        while True:
            ready = self.collect(POLL_SECONDS, JOBS, child_ended)
            if JOBS in ready:
                sys.exit()
            if child_ended in ready and os.read(child_ended, PIPE_SIZE):
                ended, status, usage = os.wait4(pid, os.WNOHANG)
                if ended:
                    self.cpu = max(self.cpu, usage.ru_utime + usage.ru_stime)
                    self.memory = max(self.memory, usage.ru_maxrss / RSS_PER_MB)
                    return os.waitstatus_to_exitcode(status)
            if time.monotonic() >= self.polled + POLL_SECONDS:
                self.poll(pid)
                self.stopped = self.stopped or self.exceeded()
                if "TLE" in self.stopped and self.environment.pop("PYTHONFAULTHANDLER", None):
                    kill(pid, signal.SIGABRT)  # once, and Python then prints where it is
                    self.polled += TRACEBACK_SECONDS
                elif self.stopped:
                    kill(pid)

    def collect(self, timeout: float, *others: int) -> list[int]:
        """Save what the program has printed. Return the descriptors that were ready."""
        ready, _, _ = select([self.output, self.errors, *others], [], [], timeout)
        if self.errors in ready:
            self.stderr = (self.stderr + os.read(self.errors, PIPE_SIZE))[-STDERR_TAIL:]
        if self.output in ready:
            self.pipe_was_full |= self.saved.write(os.read(self.output, PIPE_SIZE)) > PIPE_SIZE // 2
        return ready

    def poll(self, pid: int) -> None:
        now, seen = time.monotonic(), sample(pid)
        pids, times, sizes, busy = zip(*seen, (0, 0, 0, self.pipe_was_full))
        # Forks share pages, so a sum that is over the limit is checked.
        together = sum(map(fair_share, pids)) if sum(sizes) > self.memory_limit else 0
        self.cpu, self.memory = max(self.cpu, sum(times)), max(self.memory, together, *sizes)
        if not seen or (any(sizes) and not any(busy)):  # if we cannot see it, the clock decides
            self.idle += now - self.polled
        self.polled, self.pipe_was_full = now, False

    def exceeded(self) -> tuple[str, ...]:
        """The verdict and its reason, if the program is over a limit."""
        if self.saved.tell() > self.output_limit * MB:
            return "OLE", f"printed more than {self.output_limit:g} MB"
        if self.memory > max(self.memory_limit, FLOOR_MB):
            return "MLE", f"needed more than {self.memory_limit:g} MB of memory"
        # Time spent queueing for a core is nobody's fault: the deadline counts CPU and idling.
        deadline, elapsed = self.wall_limit, self.polled - self.began
        is_late = min(self.cpu + self.idle, elapsed) > deadline or elapsed > PATIENCE * deadline
        if self.cpu > self.time_limit or (is_late and self.cpu > deadline / 2):
            return "TLE", f"still computing after {min(self.time_limit, deadline):g} s of CPU"
        return ("TLE", f"still waiting (asleep or blocked) after {deadline:g} s") if is_late else ()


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


def status_of(folder: str) -> list[bytes]:
    """The fields after a task's name: 0 is its state, 11 to 14 its CPU ticks, 21 its pages."""
    return read(f"{folder}/stat").rpartition(b")")[2].split()


def sample_proc(_: int) -> list[Process]:
    """Every descendant. Parents come first, so a child that is reaped cannot count twice."""
    processes = []
    pids = read(f"/proc/self/task/{os.getpid()}/children").split()
    for pid in map(int, pids):
        try:
            status = status_of(f"/proc/{pid}")
            cpu = sum(map(int, status[11:15])) / os.sysconf("SC_CLK_TCK")
            memory = int(status[21]) * PAGE / MB
            threads = [entry.path for entry in os.scandir(f"/proc/{pid}/task")]
        except (OSError, IndexError):
            continue
        for thread in threads:
            pids += read(f"{thread}/children").split()
        busy = any(status_of(thread)[:1] in ([b"R"], [b"D"]) for thread in threads)
        processes.append((pid, cpu, memory, busy))
    return processes


def sample_ps(group: int) -> list[Process]:
    """The program's process group, where /proc cannot list it."""
    processes = []
    with os.popen("exec ps -A -o pid= -o pgid= -o time= -o rss= -o state= 2>/dev/null") as table:
        for pid, pgid, clock, kilobytes, state in map(str.split, table):
            if int(pgid) == group:
                parts = reversed(clock.split(":"))  # [HOURS:]MINUTES:SECONDS
                cpu = sum(float(part) * 60**place for place, part in enumerate(parts))
                processes.append((int(pid), cpu, int(kilobytes) / 1024, state[0] in "RDU"))
    return processes


# A program's processes. The list is empty where the system gives no way to see them.
sample = sample_proc if HAS_PROC else sample_ps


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
    give_up = time.monotonic() + SWEEP_SECONDS  # on a child that we can neither see nor end
    try:
        while time.monotonic() < give_up:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for pid, *_ in sample(group):
                    kill(pid)
                time.sleep(0.001)
    except ChildProcessError:
        return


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


def main() -> None:
    become_subreaper()
    child_ended, alarm = os.pipe()  # each signal makes the first readable
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm, warn_on_full_buffer=False)
    # An ignored signal would stay ignored in the program; a handled one is reset by exec.
    for number in signal.SIGCHLD, signal.SIGXFSZ, signal.SIGXCPU, signal.SIGPIPE, signal.SIGTERM:
        signal.signal(number, lambda *_: None)
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        run = Run(**marshal.load(sys.stdin.buffer))
        try:
            report = run.complete(child_ended)
        except OSError as error:
            report = f"cannot start the program (a script needs a valid #! line): {error}"
            if not error.filename:
                report = f"the disk that holds {run.stdout} is full ({error.strerror}); see TMPDIR"
        marshal.dump(report, sys.stdout.buffer)  # type: ignore[arg-type]
        sys.stdout.flush()
    os._exit(0)  # much quicker than a normal exit, and the judge waits for it


if __name__ == "__main__":
    main()
