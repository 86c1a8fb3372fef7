"""One run of a program, under limits and in a folder of its own."""

import errno
import marshal
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..phrases import clip
from ..records import Fault, Files, Limits, Usage, Verdict
from .programs import RUNTIME_MB, Program
from .workspace import Workspace

NO_INPUT = Path(os.devnull)
STANDARD_STREAMS = Files()
HELPER_LIMITS = Limits(cpu=60, memory=2048, output=256)  # compilers, references and the like
FULL_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
COLOUR_SETTINGS = ("FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS")  # they would change outputs
HEAP_IS_FULL = (
    r'(?m)^Exception in thread ".*OutOfMemoryError: Java heap space'
    r"|^FATAL ERROR: .*JavaScript heap out of memory"
)


class Job(NamedTuple):
    """What the launcher is asked."""

    argv: tuple[str, ...]
    environment: dict[str, str]
    folder: str
    stdin: str
    stdout: str
    watched: str  # a file that counts as output, or nothing
    tells_position: bool  # whether SIGABRT makes the program say where it is
    cpu: float
    wall: float
    memory: float
    stack: float
    output: float


class Report(NamedTuple):
    """What the launcher answers."""

    code: int
    passed: str  # the limit that the program passed, or nothing
    cpu: float
    wall: float
    memory: float
    stderr: bytes


class Outcome(NamedTuple):
    """How a run ended. The verdict is AC unless the program passed a limit or crashed."""

    verdict: Verdict
    reason: str
    code: int
    usage: Usage
    output: Path
    stderr: str
    written: list[str]  # the files that it made or changed in its folder


class Runner:
    """Runs one program at a time through a launcher, and has a scratch folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.workspace = Workspace(folder)
        environment = {key: os.environ[key] for key in os.environ if key not in COLOUR_SETTINGS}
        start = (
            f"import sys; sys.path += sys.argv[1:]; import {__package__}.launcher as it; it.main()"
        )
        flags = "-ISB" if sys.dont_write_bytecode else "-IS"
        self.launcher = subprocess.Popen(
            [sys.executable, flags, "-c", start, Path(__file__).parents[2]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**environment, "TMPDIR": str(self.workspace.temporary)},
            start_new_session=True,
        )

    def stop(self) -> None:
        """Make the launcher end its program, if any, and then itself."""
        assert self.launcher.stdin
        with suppress(OSError):
            self.launcher.stdin.close()

    def wait(self) -> None:
        assert self.launcher.stdout
        self.launcher.wait()
        self.launcher.stdout.close()

    def run(
        self,
        program: Program,
        stdin: Path,
        limits: Limits,
        output: Path,
        files: Files = STANDARD_STREAMS,
        folder: Path | None = None,
    ) -> Outcome:
        """Run a program and keep its output. Only a compiler is given a real folder to run in."""
        outcome = self.run_once(program.within(limits.memory), stdin, limits, output, files, folder)
        only_heap_was_full = (
            outcome.usage.memory_mb <= limits.memory and outcome.verdict == Verdict.MLE
        )
        if only_heap_was_full and program.language in ("java", "node"):
            # The heap was our guess at what fits. With a larger one, resident memory decides.
            roomy = program.within(limits.memory + 2 * RUNTIME_MB)
            return self.run_once(roomy, stdin, limits, output, files, folder)
        return outcome

    def run_once(
        self,
        program: Program,
        stdin: Path,
        limits: Limits,
        output: Path,
        files: Files,
        folder: Path | None,
    ) -> Outcome:
        here = folder or self.workspace.prepare(files, stdin)
        environment = dict(program.environment)
        if program.language == "python":
            environment["PYTHONFAULTHANDLER"] = "1"
        job = Job(
            argv=program.argv,
            environment=environment,
            folder=str(here),
            stdin=str(NO_INPUT if files.input and not files.are_optional else stdin),
            stdout=str(output),
            watched=str(here / files.output) if files.output else "",
            tells_position=program.language == "python",
            cpu=limits.cpu,
            wall=limits.deadline,
            memory=limits.memory,
            stack=limits.stack or limits.memory,
            output=limits.output,
        )
        report = self.launch(job)
        stderr = self.workspace.with_real_paths(report.stderr.decode(errors="surrogateescape"))
        verdict, reason = ending(report, limits, stderr)
        if verdict != Verdict.AC or files.output:
            self.check_disk()
        written = [] if folder else self.workspace.collect(files, output)
        usage = Usage(report.cpu, report.wall, report.memory)
        return Outcome(verdict, reason, report.code, usage, output, stderr, written)

    def launch(self, job: Job) -> Report:
        assert self.launcher.stdin and self.launcher.stdout
        try:
            marshal.dump(job._asdict(), self.launcher.stdin)
            self.launcher.stdin.flush()
            reply = marshal.load(self.launcher.stdout)
        except (EOFError, BrokenPipeError):
            raise Fault("the process that starts programs has ended") from None
        if "error" not in reply:
            return Report(**reply)
        if reply["errno"] in FULL_DISK:
            raise OSError(reply["errno"], os.strerror(reply["errno"]))
        raise Fault(
            f"cannot start {job.argv[0]} (a script needs a valid #! line): {reply['error']}"
        )

    def check_disk(self) -> None:
        """A failure on a full disk says nothing about the program."""
        disk = shutil.disk_usage(self.folder)
        if disk.total and not disk.free:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def output_of(
        self,
        role: str,
        program: Program,
        stdin: Path,
        output: Path,
        files: Files = STANDARD_STREAMS,
    ) -> Path:
        """Run a program that must not fail. It may use either the files or the standard streams."""
        outcome = self.run(program, stdin, HELPER_LIMITS, output, files._replace(are_optional=True))
        if outcome.verdict != Verdict.AC:
            words = clip(outcome.stderr, 8, end=True)
            raise Fault(f"the {role} failed: {outcome.reason}\n{words}".strip())
        return output

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_bytes(text.encode(errors="surrogateescape"))
        return path


def ending(report: Report, limits: Limits, stderr: str) -> tuple[Verdict, str]:
    """The verdict that the way a program ended gives, and its reason. Limits outrank RE."""
    if report.passed == "output":
        return Verdict.OLE, f"printed more than {limits.output:g} MB"
    if report.passed == "memory" or (stderr and re.search(HEAP_IS_FULL, stderr)):
        return Verdict.MLE, f"needed more than {limits.memory:g} MB of memory"
    if report.passed == "wall" and report.cpu <= limits.deadline / 2:
        return Verdict.TLE, f"still waiting (asleep or blocked) after {limits.deadline:g} s"
    if report.passed:
        return Verdict.TLE, f"still computing after {min(limits.cpu, limits.deadline):g} s of CPU"
    if report.code:
        return Verdict.RE, describe_exit(report.code)
    return Verdict.AC, ""


def describe_exit(code: int) -> str:
    names = {int(number): number.name for number in signal.Signals}
    if code < 0:
        return f"killed by {names.get(-code, f'signal {-code}')}"
    if code - 128 in names:
        return f"exit status {code} (a shell's code for {names[code - 128]})"
    return f"exit status {code}"
