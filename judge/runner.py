"""One run of a program under limits."""

import errno
import marshal
import os
import shutil
import signal
import sys
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import mkdtemp

from .job import Job, Limits, Run
from .problem import PACKAGE, Fault
from .program import Program

NO_INPUT = Path(os.devnull)
NOT_STARTABLE = errno.ENOENT, errno.ENOEXEC, errno.EACCES
SIGNAL_NAMES = {number.value: number.name for number in signal.Signals}
# Imported, so that it can import job.py. Its folder comes last, so that it hides no module.
START_LAUNCHER = f"""import sys
sys.path.append(sys.argv[1])
from {PACKAGE.name}.launcher import main
main()"""


def helper_limits(seconds: float = 60) -> Limits:
    """For compilers, checkers and the like."""
    return Limits(time=seconds, wall=seconds + 1, memory=2048, output=256)


class Runner:
    """Runs one program at a time through a launcher, and has a scratch folder of its own."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.output = scratch / "output"  # the usual place for what a program prints
        self.temporary = mkdtemp(dir=scratch)  # the program's TMPDIR
        # HackerRank's stubs write to OUTPUT_PATH.
        environment = {"OUTPUT_PATH": "/dev/stdout", **os.environ}
        flags = "-ISB" if sys.dont_write_bytecode else "-IS"
        argv = [sys.executable, flags, "-c", START_LAUNCHER, str(PACKAGE.parent)]
        self.launcher = Popen(
            argv, stdin=PIPE, stdout=PIPE, env=environment, start_new_session=True
        )
        assert self.launcher.stdin and isinstance(self.launcher.stdout, BufferedReader)
        self.jobs = self.launcher.stdin
        self.replies = self.launcher.stdout

    def stop(self) -> None:
        """Make the launcher end its program, if any, and then itself."""
        self.jobs.close()
        self.launcher.wait()

    def run(
        self, program: Program, stdin: Path, limits: Limits, output: Path, folder: Path = Path()
    ) -> Run:
        """The verdict is AC unless the program exceeds a limit, or crashes."""
        environment = {**program.environment, "TMPDIR": self.empty_temporary_folder()}
        if program.shows_position:
            environment["PYTHONFAULTHANDLER"] = "1"
        job = Job(
            argv=program.argv,
            environment=environment,
            folder=os.path.abspath(folder),
            stdin=str(stdin),
            stdout=str(output),
            shows_position=program.shows_position,
        )
        try:
            run = self.send(job, limits)
        except OSError as error:
            if error.filename == job.argv[0] and error.errno in NOT_STARTABLE:
                cause = f"{error.strerror} (a script needs a valid #! line)"
                raise Fault(f"cannot start {error.filename}: {cause}") from None
            raise
        if run.code and not run.failed:  # limits outrank RE
            run.fail("RE", ending_of(run))
        return run

    def empty_temporary_folder(self) -> str:
        """Few programs write there, so the last one's folder is usually fit to use again."""
        with suppress(OSError):  # the last program may have removed it, or locked it
            if not os.listdir(self.temporary):
                return self.temporary
        shutil.rmtree(self.temporary, ignore_errors=True)
        self.temporary = mkdtemp(dir=self.scratch)
        return self.temporary

    def send(self, job: Job, limits: Limits) -> Run:
        """An OSError in the launcher is raised again here."""
        try:
            marshal.dump((vars(job), vars(limits)), self.jobs)
            self.jobs.flush()
            self.replies.peek(1)  # in some Pythons, a signal is lost if marshal does the waiting
            error, run = marshal.load(self.replies)
        except (EOFError, BrokenPipeError):
            raise Fault("the process that starts programs has ended") from None
        if error:
            raise OSError(*error)
        return Run(**run)


def ending_of(run: Run) -> str:
    if -run.code in SIGNAL_NAMES:
        return f"killed by {SIGNAL_NAMES[-run.code]}"
    return f"exit status {run.code}"
