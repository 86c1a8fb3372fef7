"""The records and verdicts that every other module shares."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

KEPT = 4096  # characters of each text in a result


class Fault(Exception):
    """The call, the cases or the judge are at fault, not the program under test."""


class CompileError(Exception):
    """A source file cannot be made into a program."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail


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


class Limits(NamedTuple):
    cpu: float = 4  # seconds
    wall: float | None = None
    memory: float = 512  # MB
    output: float = 64
    stack: float | None = None  # by default, as much as the memory

    @property
    def deadline(self) -> float:
        """Seconds of computing and waiting together."""
        return self.wall or self.cpu + 1


class Tolerance(NamedTuple):
    """A number passes if it is within either margin."""

    absolute: float
    relative: float
    between_integers: bool = False


class Comparison(NamedTuple):
    mode: str = "lines"  # or tokens, exact, or a package's "spaces": tokens and all between them
    ignore_case: bool = False
    only_ascii_case: bool = False
    tolerance: Tolerance | None = None


class Checker(NamedTuple):
    source: Path | None = None
    style: str = "testlib"
    arguments: tuple[str, ...] = ()
    headers: Path | None = None  # a folder to search for testlib.h
    from_package: bool = False


class Files(NamedTuple):
    """What a program reads and writes. An empty name means the standard stream."""

    input: str = ""
    output: str = ""
    are_optional: bool = False  # the standard streams work too

    @property
    def names(self) -> list[str]:
        return [name for name in (self.input, self.output) if name]


class Assumption(NamedTuple):
    """What some cases take for granted, though the statement does not say it."""

    folder: Path
    pattern: str
    text: str


class Settings(NamedTuple):
    """How a problem is judged. Most fields are keys of problem.toml."""

    limits: Limits = Limits()
    comparison: Comparison = Comparison()
    checker: Checker = Checker()
    unique_answer: bool = False
    trust_answers: bool = False
    files: Files = Files()
    solution: Path | None = None
    function: str = ""
    wrong: tuple[tuple[str, Verdict], ...] = ()
    variants: tuple[tuple[str, str], ...] = ()  # a file in wrong/, and its arguments
    unrecorded: tuple[str, ...] = ()  # patterns of cases left out of behaviour.json
    assumptions: tuple[Assumption, ...] = ()
    origins: tuple[Path, ...] = ()  # the files that these settings were read from
    home: Path | None = None  # the problem's own folder, or its JSON file

    @property
    def checker_decides(self) -> bool:
        return self.checker.source is not None and not self.unique_answer


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    fault: str = ""  # why it cannot be judged
    settings: Settings | None = None  # where they differ from the problem's

    @property
    def is_sample(self) -> bool:
        return any(part.startswith(("sample", "example")) for part in self.name.lower().split("/"))


class Problem(NamedTuple):
    name: str
    target: str  # what names it on a command line
    root: Path  # where its cases are
    settings: Settings
    cases: list[Case]
    notes: tuple[str, ...] = ()  # what was seen and not applied
    faults: tuple[str, ...] = ()  # what stops a run of all the cases


class Usage(NamedTuple):
    cpu_s: float = 0.0
    wall_s: float = 0.0
    memory_mb: float = 0.0


class Hint(NamedTuple):
    label: str
    text: str
    is_command: bool = False


class Result(NamedTuple):
    """One case's verdict. The texts are raw: the report cuts, escapes and joins them."""

    problem: str
    name: str
    verdict: Verdict
    usage: Usage = Usage()
    reason: str = ""
    detail: str = ""  # the compiler's words, or the difference behind a checker's reason
    place: str = ""  # the line of the source at which the program stopped
    input: str = ""  # these three are the parts worth showing
    expected: str = ""
    got: str = ""
    output: str = ""  # its start
    stderr: str = ""  # its end
    assumption: str = ""
    hints: tuple[Hint, ...] = ()

    @property
    def failed(self) -> bool:
        return self.verdict != Verdict.AC


class Mistake(NamedTuple):
    """A known wrong solution that behaves as the program under test does."""

    problem: str
    file: str
    text: str
    explained: int  # how many of the compared failures it shares
    failures: int
    has_other_failures: bool = False  # on cases with no record
    is_tentative: bool = False  # few cases were judged


class Summary(NamedTuple):
    """A whole run, with its results in natural order."""

    results: list[Result]
    featured: Result | None = None  # the failure to show in full
    mistakes: tuple[Mistake, ...] = ()
    skipped: int = 0  # cases left after too many TLEs
    error: str = ""
