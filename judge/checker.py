"""Asking a checker about an output, in the convention of testlib or of Kattis."""

import re
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from .job import Run
from .problem import CheckerStyle, Problem, Verdict
from .program import Program
from .result import KEPT
from .runner import NO_INPUT, Runner, helper_limits
from .text import read_text

VERDICTS: dict[CheckerStyle, dict[int, Verdict]] = {
    "testlib": {0: "AC", 1: "WA", 2: "WA", 4: "WA", 8: "WA"},
    "kattis": {42: "AC", 43: "WA"},
}
LEAST_SECONDS = 5
TESTLIB_POINTS = 7
TESTLIB_MARKS = r"(?m)^partially correct \(\d+\)"  # it then ends with their number, even 0
# A crash can end with the very status that means WA, and a thread's with the one that means AC.
THREAD_CRASH = r"(?m)^Exception (in thread|ignored in thread)|^thread '.*panicked at"
CRASH = r"(?m)^(Traceback \(most recent|Node\.js v|goroutine \d+ \[|Execution halted)"


class Question(NamedTuple):
    input: Path
    output: Path
    answer: Path
    arguments: tuple[str, ...]


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str


def ask(runner: Runner, checker: Program, problem: Problem, question: Question) -> Ruling:
    feedback = Path(mkdtemp(dir=runner.scratch))
    if problem.checker_style == "kattis":
        checker = checker.given(question.input, question.answer, f"{feedback}/")
        stdin = question.output
    else:
        checker = checker.given(question.input, question.output, question.answer)
        stdin = NO_INPUT
    limits = helper_limits(seconds_for_checker(problem))
    run = runner.run(checker.given(*question.arguments), stdin, limits, feedback / "judge")
    messages = [read_text(file, KEPT).strip() for file in sorted(feedback.glob("judge*"))]
    said = "\n".join([*messages, run.stderr[-KEPT:]]).strip()
    return ruling_of(run, said, problem.checker_style)


def seconds_for_checker(problem: Problem) -> float:
    return problem.checker_setup.time_limit or max(LEAST_SECONDS, 2 * problem.time_limit)


def ruling_of(run: Run, said: str, style: CheckerStyle) -> Ruling:
    if run.code == TESTLIB_POINTS or re.search(TESTLIB_MARKS, said):
        reason = f"the checker gave points; scored problems are not supported\n{said}"
        return Ruling("JE", reason.strip())
    verdict = VERDICTS[style].get(run.code)
    is_past_a_limit = run.verdict in ("TLE", "MLE", "OLE")
    if verdict is None or is_past_a_limit or has_crashed(run, verdict):
        reason = f"the checker failed: {run.reason or 'exit status 0'}\n{said}"
        return Ruling("JE", reason.strip())
    return Ruling(verdict, said or "the checker rejected the output")


def has_crashed(run: Run, verdict: Verdict) -> bool:
    if re.search(THREAD_CRASH, run.stderr):
        return True
    return verdict == "WA" and bool(re.search(CRASH, run.stderr))
