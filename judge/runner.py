"""One run of a program under limits, and several at once."""

import marshal
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple, TypeVar

from .problem import PACKAGE, Case, Fault, Problem
from .program import Program

NO_INPUT = Path(os.devnull)
HELPER_LIMITS = Problem(time_limit=60, memory_limit=2048, output_limit=256)  # checkers and the like
KILLED = {-number: f"killed by {number.name}" for number in signal.Signals}
Value = TypeVar("Value")


class Result(NamedTuple):
    """How a run ended. Grading then fills in the last three fields, and may change the verdict."""

    problem: Problem
    verdict: str
    reason: str = ""
    code: int = 0
    cpu_s: float = 0.0
    wall_s: float = 0.0
    memory_mb: float = 0.0
    stderr: str = ""  # its end
    bytes_read: int = 0  # of standard input
    case: Case = Case("", NO_INPUT, NO_INPUT)
    output: str = ""  # its start
    details: dict[str, str] = {}  # what to show, by label

    @property
    def failed(self) -> bool:
        return self.verdict != "AC"

    @property
    def exit_status(self) -> int:
        return {"AC": 0, "JE": 2}.get(self.verdict, 1)


class Runner:
    """Runs one program at a time through a launcher, and has a scratch folder of its own."""

    def __init__(self, scratch: Path) -> None:
        self.scratch, self.output = scratch, scratch / "output"
        # HackerRank's stubs write to OUTPUT_PATH.
        environment = {"OUTPUT_PATH": "/dev/stdout", **os.environ, "TMPDIR": mkdtemp(dir=scratch)}
        argv = [sys.executable, "-IS", f"{PACKAGE}/launcher.py"]
        self.launcher: Any = Popen(
            argv, stdin=PIPE, stdout=PIPE, env=environment, start_new_session=True
        )

    def stop(self) -> None:
        """Make the launcher end its program, if any, and then itself."""
        self.launcher.stdin.close()
        self.launcher.wait()

    def run(
        self, program: Program, stdin: Path, problem: Problem, output: Path, folder: Path = Path()
    ) -> Result:
        """Run a program under a problem's limits. It is AC unless it exceeds one, or crashes."""
        job = {
            "argv": program.argv,
            "environment": program.environment,
            "folder": os.path.abspath(folder),
            "stdin": str(stdin),
            "stdout": str(output),
            "time_limit": problem.time_limit,
            "wall_limit": problem.wall_limit or problem.time_limit + 1,
            "memory_limit": problem.memory_limit,
            "output_limit": problem.output_limit,
        }
        try:
            marshal.dump(job, self.launcher.stdin)
            self.launcher.stdin.flush()
            report = marshal.load(self.launcher.stdout)
        except (EOFError, BrokenPipeError):
            raise Fault("the process that starts programs has ended") from None
        if isinstance(report, str):
            raise Fault(report)
        result = Result(problem, *report)
        if result.code and not result.failed:  # limits outrank RE
            reason = KILLED.get(result.code, f"exit status {result.code}")
            return result._replace(verdict="RE", reason=reason)
        return result


def stamp_of(path: Any) -> tuple[int, ...]:
    """Enough about a file to notice that it has been written, replaced or removed."""
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_ino, status.st_mtime_ns, status.st_ctime_ns


class Pool(ExitStack):
    """The runners of one call. Leaving `with` ends every program, and removes the scratch files."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        temporary = TemporaryDirectory(prefix="gridjudge-", ignore_cleanup_errors=True)
        # Deep enough that no problem.toml above applies to what is unpacked here.
        self.scratch = mkdtemp(dir=self.enter_context(temporary))
        self.jobs = jobs
        self.stamps: dict[Path, tuple[int, ...]] = {}
        self.idle: list[Runner] = []
        self.call(id)  # the first launcher starts up while the cases are found

    def folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch)).resolve()

    def remember(self, problems: list[Problem], source: Path | None) -> None:
        """Record the state of the user's files, before any program runs."""
        for problem in problems:
            pairs = (file for case in problem.cases for file in (case.input, case.answer))
            for file in filter(None, [source, problem.solution, *pairs]):
                self.stamps[file] = stamp_of(file)

    def check_unchanged(self, *files: Path | None) -> None:
        for file in files:
            if file in self.stamps and stamp_of(file) != self.stamps[file]:
                raise Fault(f"{file} changed during the run, so there is no verdict")

    def call(self, work: Callable[..., Value], *arguments: Any) -> Value:
        """Call work(runner, *arguments), with a runner that nobody else is using."""
        try:
            runner = self.idle.pop()
        except IndexError:
            runner = Runner(self.folder())
            self.callback(runner.stop)
        try:
            return work(runner, *arguments)
        finally:
            self.idle.append(runner)

    def map(self, work: Callable[..., Value], items: Sequence[Any]) -> Iterator[Value]:
        """The values of work(runner, item), in order, and as one job at a time would give them.

        The first runs alone. The rest run together, but once the current folder has changed, those
        that have not been given yet run again, one at a time.
        """
        call, rest, is_quiet = partial(self.call, work), deque(items), self.watch_folder()
        if rest:
            yield call(rest.popleft())
        if rest and self.jobs > 1:
            from concurrent.futures import ThreadPoolExecutor  # slow to load

            threads = ThreadPoolExecutor(self.jobs)
            for value in threads.map(call, rest) if is_quiet() else ():
                if not is_quiet():
                    break
                rest.popleft()
                yield value
            if rest:
                self.jobs = 1
                threads.shutdown(cancel_futures=True)
        yield from map(call, rest)

    def watch_folder(self) -> Callable[[], bool]:
        """A test that the current folder is as it is now. Cases and our own output do not count."""
        entries = {Path.cwd(), *Path.cwd().iterdir()} - self.stamps.keys()
        before = {path: stamp_of(path) for path in entries if stamp_of(path) != stamp_of(1)}
        return lambda: all(stamp_of(path) == before[path] for path in before)
