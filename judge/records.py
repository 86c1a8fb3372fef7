"""The records and verdicts that every other module shares."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class Fault(Exception):
    """The call, the cases or the judge are at fault, not the program under test."""


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"

    @property
    def exit_status(self) -> int:
        return {"AC": 0, "JE": 2}.get(self, 1)


class Settings(NamedTuple):
    """How a problem is judged. The fields are the keys of problem.toml."""

    time_limit: float = 4
    wall_limit: float | None = None
    memory_limit: float = 512
    output_limit: float = 64
    compare: str = "lines"
    ignore_case: bool = False
    tolerance: float | None = None
    checker: Path | None = None
    checker_style: str = "testlib"
    unique_answer: bool = False
    solution: Path | None = None
    wrong: tuple[tuple[str, Verdict], ...] = ()


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path


class Problem(NamedTuple):
    name: str
    target: str  # what names it on a command line
    home: Path | None  # the folder with its reference, generator and so on
    settings: Settings
    cases: list[Case]


class Result(NamedTuple):
    problem: str
    name: str
    verdict: Verdict
    cpu_s: float = 0.0
    wall_s: float = 0.0
    memory_mb: float = 0.0
    message: str = ""


class Progress(NamedTuple):
    """A passing remark, for a terminal only."""

    text: str
