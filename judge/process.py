"""Running programs under limits, several at a time, in a temporary folder."""

import atexit
import marshal
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple, Self, TypeVar

from .records import Fault, Settings, Verdict
from .text import clip

Item = TypeVar("Item")
Value = TypeVar("Value")
NO_INPUT = Path(os.devnull)
HELPER = Settings(time_limit=60, memory_limit=2048, output_limit=256)  # compilers, references


class Outcome(NamedTuple):
    """How a run ended. The verdict is AC unless the program passed a limit or crashed."""

    verdict: Verdict
    message: str
    code: int
    usage: tuple[float, float, float]  # CPU seconds, wall seconds, peak MB
    output: Path
    stderr: str


class Runner:
    """Runs one program at a time through a launcher, and has a scratch folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.launcher = subprocess.Popen(
            [sys.executable, "-I", "-S", Path(__file__).with_name("launcher.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "TMPDIR": str(folder)},
            start_new_session=True,
        )

    def run(
        self,
        argv: list[str],
        stdin: Path,
        limits: Settings,
        into: str = "output",
        merge: bool = False,
    ) -> Outcome:
        """Run a program with its output (and with merge, its stderr) in the scratch file into."""
        output = self.folder / into
        output.unlink(missing_ok=True)
        wall_limit = limits.wall_limit or limits.time_limit + 1
        numbers = (limits.time_limit, wall_limit, limits.memory_limit, limits.output_limit)
        assert self.launcher.stdin and self.launcher.stdout
        try:
            self.launcher.stdin.write(
                marshal.dumps((argv, str(stdin), str(output), merge, numbers))
            )
            self.launcher.stdin.flush()
            reply = marshal.load(self.launcher.stdout)
        except (EOFError, BrokenPipeError):
            raise Fault("the process that starts programs has ended") from None
        if isinstance(reply, str):
            raise Fault(f"cannot start {argv[0]} (a script needs a valid #! line): {reply}")
        code, passed, cpu, wall, memory, tail = reply
        stderr = tail.decode(errors="surrogateescape")
        verdict, message = Verdict.AC, ""
        if passed == "cpu" or (passed == "wall" and cpu > wall_limit / 2):
            verdict, message = Verdict.TLE, f"still computing after {min(numbers[:2]):g} s of CPU"
        elif passed == "wall":
            verdict, message = (
                Verdict.TLE,
                f"still waiting (asleep or blocked) after {wall_limit:g} s",
            )
        elif passed == "memory":
            verdict, message = Verdict.MLE, f"used more than {limits.memory_limit:g} MB of memory"
        elif passed == "output":
            verdict, message = Verdict.OLE, f"printed more than {limits.output_limit:g} MB"
        elif code:
            words = clip(stderr, 8, end=True)
            errors = re.findall(r"\b\w+(?:Error|Exception)\b", words)  # for one-line reports
            headline = ": ".join([ending(code), *errors[-1:]])
            verdict, message = Verdict.RE, f"{headline}\n{words}".strip()
        return Outcome(verdict, message, code, (cpu, wall, memory), output, stderr)

    def output_of(self, role: str, argv: list[str], stdin: Path, into: str) -> Path:
        """Run a program that must not fail, such as a reference."""
        outcome = self.run(argv, stdin, HELPER, into)
        if outcome.verdict != Verdict.AC:
            raise Fault(f"the {role} failed: {outcome.message}")
        return outcome.output

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.unlink(missing_ok=True)
        path.write_bytes(text.encode(errors="surrogateescape"))
        return path


def ending(code: int) -> str:
    names = {int(number): number.name for number in signal.Signals}
    if code < 0:
        return f"killed by {names.get(-code, f'signal {-code}')}"
    through_shell = f" (a shell's code for {names[code - 128]})" if code - 128 in names else ""
    return f"exit status {code}{through_shell}"


class Pool:
    """Owns the runners and every temporary file. Leaving the `with` block removes them all."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.runners: list[Runner] = []
        self.threads: list[threading.Thread] = []
        self.halt = threading.Event()

    def __enter__(self) -> Self:
        self.root = Path(tempfile.mkdtemp(prefix="gridjudge-")).resolve()
        atexit.register(self.__exit__)  # a signal may cut the first clean-up short
        self.runners.append(Runner(self.folder()))  # it starts up while the cases are found
        return self

    def __exit__(self, *_: object) -> None:
        for runner in self.runners:
            assert runner.launcher.stdin
            with suppress(OSError):
                runner.launcher.stdin.close()
        self.settle()
        for runner in self.runners:
            runner.launcher.wait()
        shutil.rmtree(self.root, ignore_errors=True)

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.root))

    def runner(self) -> Runner:
        """A runner for the caller's own use."""
        self.settle()
        return self.runners[0]

    def settle(self) -> None:
        """End the last map, once the work in hand is done."""
        self.halt.set()
        while self.threads:
            self.threads.pop().join()

    def map(self, work: Callable[[Runner, Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        """Work on the items in parallel, and give the values in order."""
        self.settle()
        jobs = min(self.jobs, len(items)) if isinstance(items, list) else self.jobs
        if jobs <= 1:
            yield from (work(self.runners[0], item) for item in items)
            return
        self.halt = halt = threading.Event()
        pending, lock = iter(items), threading.Lock()
        slots: SimpleQueue[SimpleQueue[tuple[Value] | Exception | None]] = SimpleQueue()

        def serve(runner: Runner) -> None:
            while not halt.is_set():
                slot: SimpleQueue[tuple[Value] | Exception | None] = SimpleQueue()
                try:
                    with lock:
                        slots.put(slot)
                        item = next(pending)
                    slot.put((work(runner, item),))
                except Exception as error:
                    slot.put(None if isinstance(error, StopIteration) else error)
                    return

        for number in range(jobs):
            if number == len(self.runners):
                self.runners.append(Runner(self.folder()))
            thread = threading.Thread(target=serve, args=(self.runners[number],), daemon=True)
            thread.start()
            self.threads.append(thread)
        try:
            while value := slots.get().get():
                if isinstance(value, Exception):
                    raise value
                yield value[0]
        finally:
            halt.set()
