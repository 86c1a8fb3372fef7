"""What the judge and its launcher tell each other: a Job goes out, and a Run comes back.

These are plain classes, because the launcher must stay lean and so cannot import typing.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    RunVerdict = Literal["AC", "TLE", "MLE", "OLE", "RE"]


class Limits:
    def __init__(self, time: float, wall: float, memory: float, output: float) -> None:
        self.time = time  # seconds of CPU
        self.wall = wall  # seconds of computing and waiting together
        self.memory = memory  # resident MB
        self.output = output  # MB


class Job:
    """A program to start."""

    def __init__(
        self,
        argv: list[str],
        environment: dict[str, str],
        folder: str,
        stdin: str,
        stdout: str,
        shows_position: bool,
    ) -> None:
        self.argv = argv
        self.environment = environment  # on top of the launcher's own
        self.folder = folder
        self.stdin = stdin  # the path of a file to read
        self.stdout = stdout  # the path of a file to keep the output in
        self.shows_position = shows_position  # SIGABRT makes it print where it is


class Run:
    """How a process ended. Its output is not judged yet, so AC only means that it ended well."""

    def __init__(
        self,
        verdict: RunVerdict = "AC",
        reason: str = "",
        code: int = 0,
        cpu_s: float = 0.0,
        wall_s: float = 0.0,
        memory_mb: float = 0.0,
        stderr: str = "",
        bytes_read: int = 0,
    ) -> None:
        self.verdict = verdict
        self.reason = reason
        self.code = code  # the exit status, or minus the number of a signal
        self.cpu_s = cpu_s
        self.wall_s = wall_s
        self.memory_mb = memory_mb
        self.stderr = stderr  # if it is long, only its start and its end
        self.bytes_read = bytes_read  # of standard input

    @property
    def failed(self) -> bool:
        return self.verdict != "AC"

    def fail(self, verdict: RunVerdict, reason: str) -> None:
        self.verdict = verdict
        self.reason = reason
