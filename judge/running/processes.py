"""Looking at the processes that a program has started, and ending them. Part of the launcher."""

import os
import resource
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal as signal
else:
    import _signal as signal  # the same without its enums, which are a third of the start-up

MB = 1 << 20
HAS_PROC = os.path.exists(f"/proc/self/task/{os.getpid()}/children")
POLL_SECONDS = 0.01 if HAS_PROC else 0.1
SWEEP_SECONDS = 2
# Fields of /proc/PID/stat, counted from the one after the name.
STATE, CPU_TICKS, RESIDENT_PAGES = 0, slice(11, 15), 21


class Process:
    def __init__(self, pid: int, cpu: float, memory: float, busy: bool) -> None:
        self.pid = pid
        self.cpu = cpu  # seconds, with those of the children that it has waited for
        self.memory = memory  # resident MB
        self.busy = busy  # running, or about to


def sample(group: int) -> list[Process]:
    """The program's processes. The list is empty where the system gives no way to see them."""
    return sample_proc() if HAS_PROC else sample_ps(group)


def read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:  # the process has just ended
        return b""


def status_of(folder: str) -> list[bytes]:
    _, _, after_name = read(f"{folder}/stat").rpartition(b")")
    return after_name.split()


def sample_proc() -> list[Process]:
    """Every descendant. Parents come first, so a child that is reaped cannot count twice."""
    processes = []
    pids = read(f"/proc/self/task/{os.getpid()}/children").split()
    for pid in map(int, pids):
        try:
            status = status_of(f"/proc/{pid}")
            cpu = sum(map(int, status[CPU_TICKS])) / os.sysconf("SC_CLK_TCK")
            memory = int(status[RESIDENT_PAGES]) * resource.getpagesize() / MB
            threads = [f"/proc/{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task")]
        except (OSError, IndexError):
            continue
        busy = False
        for thread in threads:
            pids += read(f"{thread}/children").split()
            status = status_of(thread)
            if status and status[STATE] in b"RD":
                busy = True
        processes.append(Process(pid, cpu, memory, busy))
    return processes


def sample_ps(group: int) -> list[Process]:
    """The program's process group and our adopted children, where /proc cannot list them."""
    processes = []
    command = "exec ps -A -o pid= -o ppid= -o pgid= -o time= -o rss= -o state= 2>/dev/null"
    with os.popen(command) as table:
        for pid, parent, pgid, clock, kilobytes, state in map(str.split, table):
            adopted = int(parent) == os.getpid() and int(pgid) != os.getpgrp()
            if int(pgid) == group or adopted:
                busy = state.startswith(("R", "D", "U"))
                processes.append(Process(int(pid), seconds(clock), int(kilobytes) / 1024, busy))
    return processes


def seconds(clock: str) -> float:
    """A time as ps prints it: [DAYS-][HOURS:]MINUTES:SECONDS."""
    days, _, within_day = clock.rpartition("-")
    total = 0.0
    for part in within_day.split(":"):
        total = total * 60 + float(part)
    return total + int(days or 0) * 86400


def memory_in_use(processes: list[Process], limit: float) -> float:
    """Resident MB. Forked processes share pages, so a sum that passes the limit is checked."""
    sizes = [process.memory for process in processes]
    if len(sizes) < 2 or sum(sizes) <= limit:
        return max(sizes, default=0)
    return max(*sizes, sum(fair_share(process.pid) for process in processes))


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
            ended, _ = os.waitpid(-1, os.WNOHANG)
            if not ended:
                for process in sample(group):
                    kill(process.pid)
                time.sleep(0.001)
    except ChildProcessError:
        return
