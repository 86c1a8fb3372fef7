"""From one run of a program to its verdict: limits outrank RE, and RE outranks WA."""

from pathlib import Path

from .checker import Question, ask
from .compare import first_difference, have_same_bytes
from .job import Run
from .pool import Pool
from .problem import Case, Problem
from .program import Program
from .result import KEPT, Result
from .runner import Runner
from .text import AS_BYTE, AS_WINDOWS, as_served, has_stray_bytes, printed, read_text


class Grader:
    """Judges one program on one problem."""

    def __init__(
        self, pool: Pool, problem: Problem, program: Program, checker: Program | None
    ) -> None:
        self.pool = pool
        self.problem = problem
        self.program = program
        self.checker = checker

    def grade(self, runner: Runner, case: Case) -> Result:
        try:
            result = self.run(runner, case)
            if not result.failed:
                result = assess(runner, result, runner.output, self.checker)
            return with_texts(result, runner) if result.failed else result
        finally:  # even after an error, of which a changed file may be the cause
            self.check_unchanged(case)

    def check_unchanged(self, case: Case) -> None:
        files = [case.input, case.answer, self.program.source, *self.problem.origins]
        if self.checker:
            files.append(self.checker.source)
        self.pool.user_files.check_unchanged(*files)

    def run(self, runner: Runner, case: Case) -> Result:
        """Run the program, and leave what it printed in runner.output."""
        stdin = served_input(runner, self.problem, case)
        run = runner.run(self.program, stdin, self.problem.limits, runner.output)
        return self.result_of(case, run)

    def result_of(self, case: Case, run: Run) -> Result:
        return Result(self.problem, case, run.verdict, run.reason, run, stderr=run.stderr)


def served_input(runner: Runner, problem: Problem, case: Case) -> Path:
    if problem.compare == "exact":
        return case.input
    return as_served(case.input, runner.scratch / "input")


def served_answer(runner: Runner, problem: Problem, case: Case, output: Path) -> Path:
    if problem.compare == "exact":
        return case.answer
    # If the output is not UTF-8 either, the two are compared byte for byte.
    errors = AS_BYTE if has_stray_bytes(next(printed(output), "")) else AS_WINDOWS
    return as_served(case.answer, runner.scratch / "answer", errors)


def assess(runner: Runner, result: Result, output: Path, checker: Program | None) -> Result:
    """The result of a run that ended well, with the verdict that this output deserves."""
    problem, case = result.problem, result.case
    same_bytes_pass = problem.trust_answers or not problem.checker_decides
    if same_bytes_pass and have_same_bytes(case.answer, output):
        return result
    answer = served_answer(runner, problem, case, output)
    if not problem.checker_decides:
        difference = first_difference(answer, output, problem)
        if difference is None:
            return result
        result = result._replace(verdict="WA", difference=difference)
    if checker is None:
        return result
    question = Question(served_input(runner, problem, case), output, answer, case.arguments)
    ruling = ask(runner, checker, problem, question)
    if ruling.verdict == "AC":  # it cannot lift a WA that the comparison has given
        return result
    return result._replace(verdict=ruling.verdict, reason=ruling.reason)


def with_texts(failure: Result, runner: Runner) -> Result:
    """The failure, with the input, and with the answer and the output where they differ."""
    output = start_of(runner.output)
    if failure.verdict == "RE":  # the cause may be a stray byte, so it is shown as it was served
        input = start_of(served_input(runner, failure.problem, failure.case))
    else:
        input = read_text(failure.case.input, KEPT)
    failure = failure._replace(output=output, input=input)
    if difference := failure.difference:
        return failure._replace(expected=difference.expected.excerpt, got=difference.got.excerpt)
    return failure._replace(expected=read_text(failure.case.answer, KEPT), got=output)


def start_of(file: Path) -> str:
    return next(printed(file), "")[:KEPT]
