"""Giving one case its verdict: limits outrank RE, and RE outranks WA."""

from pathlib import Path
from typing import NamedTuple

from ..problems.selecting import assumption_of
from ..problems.text import is_utf_8, read_printed, read_text, tidy
from ..records import Case, Problem, Result, Settings, Verdict
from ..running.building import Builder
from ..running.programs import Program
from ..running.runner import Outcome, Runner
from . import checkers, hints
from .crashes import read_stop
from .difference import first_difference
from .wording import account_of

KEPT = 4096  # characters of output and of stderr in a result
EARLY_LINES = 8  # under a checker's reason, the start of a text says more than one such line
SEARCHED = 1 << 16  # bytes at the end of an output in which to look for the answer


class Graded(NamedTuple):
    result: Result
    output: Path  # until the runner's next case
    written: list[str]


def result_of(problem: str, name: str, outcome: Outcome, program: Program) -> Result:
    """What a run's ending says, before anyone has looked at its output."""
    result = Result(problem, name, outcome.verdict, outcome.usage, outcome.reason)
    if not outcome.stderr:
        return result
    stop = read_stop(outcome.stderr, program, timed_out=outcome.verdict == Verdict.TLE)
    result = result._replace(stderr=stop.stderr[-KEPT:])
    if outcome.verdict == Verdict.RE and stop.error:
        result = result._replace(reason=f"{outcome.reason}: {stop.error}")
    return result._replace(place=stop.place) if result.failed else result


class Grader:
    """Judges programs on one problem's cases. Programs and checkers only ever get copies."""

    def __init__(self, builder: Builder, problem: Problem) -> None:
        self.problem, self.vault = problem, builder.pool.vault
        checker = problem.settings.checker
        self.checker = builder.helper(checker.source, checker.headers) if checker.source else None

    def settings(self, case: Case) -> Settings:
        return case.settings or self.problem.settings

    def input_of(self, runner: Runner, case: Case) -> Path:
        """The input as every command reads it."""
        copy = self.vault.copy(case.input, runner.folder / "input")
        return copy if self.settings(case).comparison.mode == "exact" else tidy(copy)

    def answer_of(self, runner: Runner, case: Case) -> Path:
        return self.vault.copy(case.answer, runner.folder / "answer")

    def run(self, runner: Runner, program: Program, case: Case) -> Outcome:
        settings, stdin = self.settings(case), self.input_of(runner, case)
        return runner.run(program, stdin, settings.limits, runner.folder / "output", settings.files)

    def grade(self, runner: Runner, program: Program, case: Case) -> Graded:
        settings, outcome = self.settings(case), self.run(runner, program, case)
        result = result_of(self.problem.name, case.name, outcome, program)
        if not result.failed and settings.files.output not in ("", *outcome.written):
            reason = f"the program did not write {settings.files.output}"
            result = result._replace(verdict=Verdict.WA, reason=reason)
        if not result.failed:
            result = self.assess(runner, case, outcome.output, result)
        if result.failed:
            result = self.with_evidence(runner, case, outcome, result)
            advice = hints.hints_for(outcome, program, settings.files)
            result = result._replace(hints=(*result.hints, *advice))
        return Graded(result, outcome.output, outcome.written)

    def assess(self, runner: Runner, case: Case, output: Path, result: Result) -> Result:
        """The result, with the verdict that this output deserves."""
        settings = self.settings(case)
        needs_checker = settings.checker_decides and not settings.trust_answers
        if not needs_checker and self.vault.is_same(case.answer, output):
            return result
        if settings.checker_decides:
            return result._replace(**self.check(runner, case, output)._asdict())
        difference = first_difference(self.answer_of(runner, case), output, settings.comparison)
        if not difference:
            return result
        account = account_of(difference, printed_nothing=not output.stat().st_size)
        if not self.checker or difference.got.line > EARLY_LINES:
            result = result._replace(expected=account.expected, got=account.got)
        if self.checker:  # with one right answer, the checker only gives the reason
            ruling = self.check(runner, case, output)
            if ruling.verdict != Verdict.AC:
                detail = ruling.detail or account.sentence
                return result._replace(verdict=ruling.verdict, reason=ruling.reason, detail=detail)
        return result._replace(verdict=Verdict.WA, reason=account.sentence)

    def check(self, runner: Runner, case: Case, output: Path) -> checkers.Ruling:
        assert self.checker
        answer = self.answer_of(runner, case)
        tidy(answer, from_windows=is_utf_8(output))
        stdin = self.input_of(runner, case)
        return checkers.ask(runner, self.checker, self.settings(case), stdin, output, answer)

    def with_evidence(self, runner: Runner, case: Case, outcome: Outcome, result: Result) -> Result:
        """A failure, with what was expected and what was printed."""
        output = read_printed(outcome.output, KEPT)
        answer = read_text(self.answer_of(runner, case), KEPT)
        if not result.expected:
            result = result._replace(expected=answer.rstrip(), got=output.rstrip())
        if result.verdict == Verdict.WA and len(answer) < KEPT:
            end = read_printed(outcome.output, last_bytes=SEARCHED)
            if self.holds_the_answer(runner, case, end, answer):
                result = result._replace(hints=(hints.DEBUG_PRINTS,))
        return result._replace(output=output, assumption=assumption_of(case, self.settings(case)))

    def holds_the_answer(self, runner: Runner, case: Case, output: str, answer: str) -> bool:
        """Is a right answer there among other output? Extra lines like its own may be mistakes."""
        lines, wanted = output.strip().splitlines(), answer.strip().splitlines()
        if not self.checker and hints.is_among(wanted, lines):
            return True
        if hints.is_among(answer.split(), output.split()):
            return hints.is_foreign(output, answer)
        if not self.settings(case).checker_decides or not 0 < len(wanted) < len(lines) < KEPT:
            return False
        alike = [line for line in lines if not hints.is_foreign(line, answer)]
        if len(alike) != len(wanted):
            return False
        candidate = runner.write("candidate", "\n".join(alike) + "\n")
        return self.check(runner, case, candidate).verdict == Verdict.AC
