"""Trying one input against the reference, for `stress`."""

from typing import NamedTuple

from ..commands.answers import Reference
from ..grading.grader import Grader
from ..phrases import clip
from ..problems.text import read_printed
from ..records import Case, Fault, Result, Verdict
from ..running.programs import Program
from ..running.runner import Runner


class Failure(NamedTuple):
    origin: str  # where the search for it started
    text: str
    answer: bytes
    result: Result


class Trials:
    """Each method gives a failure, or None if the program passed."""

    def __init__(self, grader: Grader, program: Program, reference: Reference) -> None:
        self.grader, self.program, self.reference = grader, program, reference

    def stored(self, runner: Runner, case: Case) -> Failure | None:
        return self.grade(runner, case, f"case {case.name}")

    def fresh(self, runner: Runner, text: str, origin: str) -> Failure | None:
        case = Case("counterexample", runner.write("trial", text), runner.folder / "right")
        try:
            self.reference.answer(runner, case, f"reference ({origin})")
            return self.grade(runner, case, origin)
        except Fault as fault:
            raise with_input(str(fault), text) from None

    def grade(self, runner: Runner, case: Case, origin: str) -> Failure | None:
        result = self.grader.grade(runner, self.program, case).result
        if result.verdict == Verdict.JE:
            raise Fault(f"{origin}: {result.reason}\n{result.detail}".strip())
        if not result.failed:
            return None
        text = read_printed(self.grader.input_of(runner, case))
        return Failure(origin, text, self.grader.answer_of(runner, case).read_bytes(), result)


def with_input(message: str, text: str) -> Fault:
    return Fault(f"{message}\nThe input was:\n{clip(text, 16)}")
