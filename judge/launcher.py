"""A lean process that starts programs, watches them, and leaves none behind.

It runs as `python -I -S launcher.py`, reads jobs from standard input and answers each with an
outcome or an error. It stands apart from the judge because a child's peak memory starts at its
parent's. When its input closes, for whatever reason, it ends the program and then itself.
"""

import marshal
import os
import resource
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # the same, less a quarter of this process's start-up

MB = 1 << 20
FLOOR_MB = 8  # a smaller peak may be the launcher's own
STDERR_TAIL = 4096
ENVIRONMENT = dict(os.environb)
HAS_PROC = os.path.exists(f"/proc/self/task/{os.getpid()}/children")

Limits = tuple[float, float, float, float]  # CPU seconds, wall seconds, memory MB, output MB
Sample = tuple[int, float, float, bool]  # pid, CPU seconds, resident MB, running or about to


def read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:  # the process has just ended
        return b""


def sample_proc(_: int) -> list[Sample]:
    """Every descendant. Parents come first, so a child that is reaped cannot count twice."""
    samples = []
    pids = read(f"/proc/self/task/{os.getpid()}/children").split()
    for pid in map(int, pids):
        try:
            stat = read(f"/proc/{pid}/stat").rpartition(b")")[2].split()
            cpu = sum(map(int, stat[11:15])) / os.sysconf("SC_CLK_TCK")
            busy = False
            for thread in os.listdir(f"/proc/{pid}/task"):
                task = f"/proc/{pid}/task/{thread}"
                pids += read(task + "/children").split()
                busy = busy or read(task + "/stat").rpartition(b")")[2][1:2] in (b"R", b"D")
            samples.append((pid, cpu, int(stat[21]) * resource.getpagesize() / MB, busy))
        except (OSError, IndexError):
            continue
    return samples


def sample_ps(group: int) -> list[Sample]:
    """The program's process group and our adopted children, where /proc cannot list them."""
    samples = []
    with os.popen("exec ps -A -o pid= -o ppid= -o pgid= -o time= -o rss= -o state=") as table:
        for pid, parent, pgid, clock, rss, state in map(str.split, table):
            if int(pgid) == group or (int(parent) == os.getpid() and int(pgid) != os.getpgrp()):
                parts = reversed(clock.rpartition("-")[2].split(":"))
                cpu = sum(float(part) * 60**place for place, part in enumerate(parts))
                samples.append((int(pid), cpu, int(rss) / 1024, state[0] in "RDU"))
    return samples


sample, POLL = (sample_proc, 0.01) if HAS_PROC else (sample_ps, 0.1)


def resident(samples: list[Sample], limit: float) -> float:
    """Memory in use. Forked processes share pages, so a sum that matters is checked."""
    sizes = [size for _, _, size, _ in samples]
    if len(sizes) < 2 or sum(sizes) <= limit:
        return max(sizes, default=0)
    shares = (read(f"/proc/{pid}/smaps_rollup").partition(b"\nPss:")[2] for pid, *_ in samples)
    return max(*sizes, sum(int(share.split()[0]) for share in shares if share) / 1024)


def start(argv: list[str], streams: tuple[int, int, int], limits: Limits) -> int:
    """Spawning is much cheaper than forking, so the limits are set here and inherited."""
    cpu, _, memory, output = limits
    for kind, wanted in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_STACK, max(memory, FLOOR_MB) * MB),
        (resource.RLIMIT_CPU, cpu + 2 + time.process_time()),  # two backstops: we watch first
        (resource.RLIMIT_FSIZE, (output + 1024) * MB),
    ):
        hard = resource.getrlimit(kind)[1]
        soft = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        try:
            resource.setrlimit(kind, (int(soft), hard))
        except (OSError, ValueError):  # macOS may refuse a larger stack
            continue
    actions = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
    return os.posix_spawn(argv[0], argv, ENVIRONMENT, file_actions=actions, setpgroup=0)


def kill(pid: int) -> None:
    try:  # noqa: SIM105 (importing contextlib would slow the start)
        os.kill(pid, signal.SIGKILL)
    except OSError:
        pass


def sweep(group: int) -> None:
    """End whatever the program started, and wait until it is gone."""
    kill(-group)
    try:
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for pid, *_ in sample(group):
                    kill(pid)
                time.sleep(0.001)
    except ChildProcessError:
        return


def run(
    wake: int, argv: list[str], stdin: str, stdout: str, merge: bool, limits: Limits
) -> tuple[int, str, float, float, float, bytes]:
    """Return the exit code, the limit passed if any, CPU, wall, memory and the end of stderr."""
    max_cpu, max_wall, max_memory, max_output = limits
    source = os.open(stdin, os.O_RDONLY)
    sink = os.open(stdout, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    errors, errors_in = os.pipe()
    cpu = idle = memory = 0.0
    passed, tail = "", b""

    def limit_passed() -> str:
        # Time spent queueing for a core is nobody's fault: the deadline counts CPU and idling.
        checks = {
            "output": os.fstat(sink).st_size > max_output * MB,
            "memory": memory > max(max_memory, FLOOR_MB),
            "cpu": cpu > max_cpu,
            "wall": cpu + idle > max_wall or polled - began > 30 * max_wall,
        }
        return next((name for name, over in checks.items() if over), "")

    began = polled = time.monotonic()
    pid = start(argv, (source, sink, sink if merge else errors_in), limits)
    try:
        while True:
            wait = max(0, polled + POLL - time.monotonic())
            ready = select.select([0, wake, errors], [], [], wait)[0]
            if 0 in ready:
                sys.exit()
            if errors in ready:
                tail = (tail + os.read(errors, 1 << 16))[-STDERR_TAIL:]
            if wake in ready and os.read(wake, 4096):
                ended, status, usage = os.wait4(pid, os.WNOHANG)
                if ended:
                    break
            if (now := time.monotonic()) >= polled + POLL:
                samples = sample(pid)
                cpu = max(cpu, sum(spent for _, spent, _, _ in samples))
                memory = max(memory, resident(samples, max_memory))
                if any(size for _, _, size, _ in samples) and not any(s[3] for s in samples):
                    idle += now - polled
                polled = now
                if passed := passed or limit_passed():
                    kill(pid)
        wall = time.monotonic() - began
    finally:
        sweep(pid)
    if select.select([errors], [], [], 0)[0]:
        tail = (tail + os.read(errors, MB))[-STDERR_TAIL:]
    cpu = max(cpu, usage.ru_utime + usage.ru_stime)
    memory = max(memory, usage.ru_maxrss / (MB if sys.platform == "darwin" else 1024))
    passed = passed or limit_passed()
    for descriptor in source, sink, errors, errors_in:
        os.close(descriptor)
    return os.waitstatus_to_exitcode(status), passed, cpu, wall, memory, tail


def main() -> None:
    try:
        import ctypes

        prctl = ctypes.CDLL(None).prctl
    except (ImportError, AttributeError):
        prctl = None
    if os.fork():  # a fork holds only the pages that it uses, so programs start from a lower peak
        os.wait()
        os._exit(0)
    if prctl:
        prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER: adopt the orphans of programs
    wake, alarm = os.pipe()
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm, warn_on_full_buffer=False)
    # An ignored signal would stay ignored in the program; a handled one is reset by exec.
    for number in signal.SIGCHLD, signal.SIGXFSZ, signal.SIGXCPU:
        signal.signal(number, lambda *_: None)
    for number in signal.SIGPIPE, signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, lambda *_: sys.exit())
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        try:
            reply = marshal.dumps(run(wake, *marshal.load(sys.stdin.buffer)))
        except OSError as error:
            reply = marshal.dumps(str(error))
        os.write(1, reply)
    os._exit(0)


if __name__ == "__main__":
    main()
