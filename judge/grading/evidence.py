"""What a failure is shown with: both outputs, the case's assumption, and hints."""

import re
from typing import NamedTuple

from ..problems.selecting import assumption_of
from ..problems.text import read_printed, read_text
from ..records import KEPT, Case, Hint, Result, Verdict
from ..running.programs import Program
from ..running.runner import Outcome, Runner
from .grader import Grader
from .hints import hints_for

SEARCHED = 1 << 16  # bytes at the end of an output in which to look for the answer
DEBUG_PRINTS = Hint(
    "hint", "the answer is there, among other output: debug prints belong on stderr"
)


class Evidence(NamedTuple):
    grader: Grader
    runner: Runner
    case: Case

    def added_to(self, result: Result, outcome: Outcome, program: Program) -> Result:
        settings = self.grader.settings(self.case)
        output = read_printed(outcome.output, KEPT)
        answer = read_text(self.grader.answer_of(self.runner, self.case), KEPT)
        if not result.expected:
            result = result._replace(expected=answer.rstrip(), got=output.rstrip())
        hints = hints_for(outcome, program, settings.files)
        could_be_buried = result.verdict == Verdict.WA and len(answer) < KEPT
        if could_be_buried and self.holds(
            read_printed(outcome.output, last_bytes=SEARCHED), answer
        ):
            hints.append(DEBUG_PRINTS)
        assumption = assumption_of(self.case, settings)
        return result._replace(output=output, assumption=assumption, hints=tuple(hints))

    def holds(self, output: str, answer: str) -> bool:
        """Is a right answer there among other output? Extra lines like its own may be mistakes."""
        lines, wanted = output.strip().splitlines(), answer.strip().splitlines()
        if not self.grader.checker and is_among(wanted, lines):
            return True
        if is_among(answer.split(), output.split()):
            return is_foreign(output, answer)
        if self.grader.settings(self.case).checker_decides and 0 < len(wanted) < len(lines) < KEPT:
            alike = [line for line in lines if not is_foreign(line, answer)]
            return len(alike) == len(wanted) and self.is_accepted(alike)
        return False

    def is_accepted(self, lines: list[str]) -> bool:
        candidate = self.runner.write("candidate", "\n".join(lines) + "\n")
        blank = Result("", self.case.name, Verdict.AC)
        return not self.grader.check(self.runner, self.case, candidate, blank).failed


def shape(word: str) -> str:
    """What kind of word this is: 3#1 and 12#4 are alike, and so are UP and LEFT."""
    for pattern, mark in (r"-?[0-9]+(\.[0-9]+)?", "9"), ("[A-Z]+", "A"), ("[a-z]+", "a"):
        word = re.sub(pattern, mark, word)
    return word


def is_foreign(text: str, answer: str) -> bool:
    """Does the text hold a word of a kind that the answer has none of?"""
    shapes = {shape(word) for word in set(answer.split())}
    return any(shape(word) not in shapes or "debug" in word.lower() for word in set(text.split()))


def is_among(part: list[str], whole: list[str]) -> bool:
    """Are the items of part in whole, in their order, with something more?"""
    rest = iter(whole)
    return 0 < len(part) < len(whole) and all(item in rest for item in part)
