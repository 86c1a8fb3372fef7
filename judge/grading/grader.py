"""Giving one case its verdict: limits outrank RE, and RE outranks WA.

An output that is the stored answer, byte for byte, needs none of the neighbouring modules.
"""

from pathlib import Path
from typing import NamedTuple

from ..problems.text import is_utf_8, tidy
from ..records import Case, Problem, Result, Settings, Verdict
from ..running.building import Builder
from ..running.programs import Program
from ..running.runner import Outcome, Runner

EARLY_LINES = 8  # under a checker's reason, the start of a text says more than one such line


class Graded(NamedTuple):
    result: Result
    output: Path  # until the runner's next case
    written: list[str]


def result_of(problem: str, name: str, outcome: Outcome, program: Program) -> Result:
    """What a run's ending says, before anyone has looked at its output."""
    result = Result(problem, name, outcome.verdict, outcome.usage, outcome.reason)
    if outcome.stderr:
        from .crashes import with_stderr

        return with_stderr(result, outcome.stderr, program)
    return result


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
            from .evidence import Evidence

            result = Evidence(self, runner, case).added_to(result, outcome, program)
        return Graded(result, outcome.output, outcome.written)

    def assess(self, runner: Runner, case: Case, output: Path, result: Result) -> Result:
        """The result, with the verdict that this output deserves."""
        settings = self.settings(case)
        needs_checker = settings.checker_decides and not settings.trust_answers
        if not needs_checker and self.vault.is_same(case.answer, output):
            return result
        if settings.checker_decides:
            return self.check(runner, case, output, result)
        return self.compare(runner, case, output, result)

    def compare(self, runner: Runner, case: Case, output: Path, result: Result) -> Result:
        from .difference import first_difference
        from .wording import account_of

        comparison = self.settings(case).comparison
        difference = first_difference(self.answer_of(runner, case), output, comparison)
        if not difference:
            return result
        account = account_of(difference, printed_nothing=not output.stat().st_size)
        if not self.checker or difference.got.line > EARLY_LINES:
            result = result._replace(expected=account.expected, got=account.got)
        if self.checker:  # with one right answer, the checker only gives the reason
            checked = self.check(runner, case, output, result)
            if checked.failed:
                return checked._replace(detail=checked.detail or account.sentence)
        return result._replace(verdict=Verdict.WA, reason=account.sentence)

    def check(self, runner: Runner, case: Case, output: Path, result: Result) -> Result:
        from .checkers import ask

        assert self.checker
        answer = tidy(self.answer_of(runner, case), from_windows=is_utf_8(output))
        stdin = self.input_of(runner, case)
        ruling = ask(runner, self.checker, self.settings(case), stdin, output, answer)
        return result._replace(verdict=ruling.verdict, reason=ruling.reason, detail=ruling.detail)
