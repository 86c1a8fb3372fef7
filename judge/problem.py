"""A problem and its cases, as records."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from .job import Limits

PACKAGE = Path(__file__).resolve().parent
IS_INSTALLED = (PACKAGE / "testcases").exists()  # then the bundled problems are in the package
SUITE = PACKAGE / "testcases" if IS_INSTALLED else PACKAGE.parent / "testcases"
MEMORY_FLOOR_MB = 16  # a smaller peak may be the launcher's own

Verdict = Literal["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"]
Comparison = Literal["lines", "tokens", "exact"]
CheckerStyle = Literal["testlib", "kattis"]


class Fault(Exception):
    """The call, the cases or the judge are at fault, not the program under test."""


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    arguments: tuple[str, ...] = ()  # for the checker
    dispute: str = ""  # if a rival contradicts its answer, the fault of judging it

    @property
    def is_sample(self) -> bool:
        return bool(re.search("(?i)(^|/)(sample|example)", self.name))


class Files(NamedTuple):
    """The names of what a program reads and writes. An empty one means the standard stream."""

    reads: str = ""
    writes: str = ""


class Practice(NamedTuple):
    """The keys of problem.toml that only the practice tools use."""

    function: str = ""  # the name of the function that the site calls
    wrong: Mapping[str, Verdict] = {}  # by file in wrong/
    variants: Mapping[str, Sequence[str]] = {}  # by file in wrong/, further arguments for it
    unrecorded: Sequence[str] = ()  # patterns of cases
    assumptions: Mapping[str, str] = {}  # by pattern of cases


class CheckerSetup(NamedTuple):
    """What a package says about its own checker."""

    is_default_validator: bool = False
    time_limit: float | None = None
    arguments: tuple[str, ...] = ()  # for an input that is not one of the package's cases
    standard: str = ""  # of C++


class Problem(NamedTuple):
    # Where it was found.
    name: str = ""
    target: str = ""  # what names it on a command line
    root: Path = Path()  # where its cases are
    home: Path | None = None  # where its own files are
    unpacked: Path | None = None  # the contents of the zip that it came from
    path_in_zip: Path = Path()  # if it came from one, what names it once that is unpacked
    origins: tuple[Path, ...] = ()  # the files that the settings came from
    cases: Sequence[Case] = ()
    faults: Sequence[str] = ()  # what stops a run of all the cases
    has_half_a_pair: bool = False  # whether a lone input or answer is among the faults
    about_others: str = ""  # if its folder holds other problems too, advice on naming those
    # The keys of problem.toml. Times are in seconds, and sizes in MB.
    time_limit: float = 4
    wall_limit: float | None = None  # by default, one second more than time_limit
    memory_limit: float = 512
    output_limit: float = 64
    compare: Comparison = "lines"
    ignore_case: bool = False
    tolerance: float | None = None
    checker: Path | None = None
    checker_style: CheckerStyle = "testlib"
    unique_answer: bool = False
    trust_answers: bool = False
    solution: Path | None = None
    files: Files | None = None
    extends: str = ""
    practice: Practice = Practice()
    # What only a package can say.
    unstated: frozenset[str] = frozenset()  # the keys of the limits that it leaves to our default
    checker_setup: CheckerSetup = CheckerSetup()
    headers: Path | None = None  # a folder that a checker's #include may look in

    @property
    def limits(self) -> Limits:
        """The limits that are enforced. The fields hold those that were stated."""
        wall = self.time_limit + 1 if self.wall_limit is None else self.wall_limit
        memory = max(self.memory_limit, MEMORY_FLOOR_MB)
        return Limits(self.time_limit, wall, memory, self.output_limit)

    @property
    def checker_decides(self) -> bool:
        return self.checker is not None and not self.unique_answer

    @property
    def is_bundled(self) -> bool:
        return SUITE in self.root.parents

    @property
    def samples_first(self) -> list[Case]:
        return sorted(self.cases, key=lambda case: not case.is_sample)

    def own_solution(self) -> Path:
        if self.solution is None:
            raise self.lacks(f"{self.name} has no solution of its own; give -s FILE or -c COMMAND")
        return self.solution

    def lacks(self, message: str) -> Fault:
        """The fault for a missing part. The user may have meant another problem in the folder."""
        if self.about_others:
            message += f"\n{self.about_others}"
        return Fault(message)


def bundled() -> list[str]:
    return sorted(file.parent.name for file in SUITE.glob("*/problem.toml"))
