"""What judging one case gives, as records. report.py puts them into words."""

from typing import NamedTuple

from .job import Run
from .problem import Case, Problem, Verdict

KEPT = 4096  # characters of each text in a result


class Place(NamedTuple):
    """Where, in one of two texts, they first differ."""

    line: int
    column: int
    unit: str  # the character or the token that stands there; empty at the end of the text
    before: str  # the end of the line's earlier part
    after: str  # the start of the line's rest

    @property
    def excerpt(self) -> str:
        return self.before + self.after


class Difference(NamedTuple):
    expected: Place
    got: Place


class SourceLine(NamedTuple):
    file: str
    number: int
    code: str


class Result(NamedTuple):
    problem: Problem
    case: Case
    verdict: Verdict
    reason: str = ""  # from a limit, a crash, a compiler or a checker
    run: Run = Run()
    difference: Difference | None = None  # what the comparison found
    missing_file: str = ""  # the output file, if the program did not write it
    output: str = ""  # the start of what a failing program printed
    # The texts to show. None leaves one out, since an empty text is worth showing too.
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    stderr: str = ""
    # What the extras add.
    wrong_result: str = ""  # what the site's function returned, and what it must return
    brief_stderr: str = ""  # without the frames of a crash, for where there is no room for all
    remark: str = ""  # on a difference that is hard to see
    where: SourceLine | None = None
    assumption: str = ""  # what the case takes for granted beyond the statement
    hint: str = ""
    saved: str = ""  # where `stress` put the case
    rerun: str = ""  # the command that judges the case again
    debug: str = ""  # the same, with --debug
    see_it: str = ""  # the command that draws it

    @property
    def failed(self) -> bool:
        return self.verdict != "AC"

    @property
    def exit_status(self) -> int:
        if self.verdict == "JE":
            return 2
        return 1 if self.failed else 0


class LikelyMistake(NamedTuple):
    """A known mistake that a program behaves like."""

    problem: Problem
    file: str  # in the problem's wrong/
    text: str
    evidence: str
