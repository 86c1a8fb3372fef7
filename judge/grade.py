"""From one run of a program to its verdict: limits outrank RE, and RE outranks WA."""

import filecmp
import re
from pathlib import Path
from typing import NamedTuple

from .compare import first_difference, printed
from .problem import Case, Problem
from .program import Program
from .runner import HELPER_LIMITS, NO_INPUT, Pool, Result, Runner
from .text import AS_BYTE, AS_WINDOWS, as_served, read_text

KEPT = 4096  # characters of each text in a result
STRAY_BYTE = "[\udc80-\udcff]"
CHECKER_CODES = {
    "testlib": {0: "AC", 1: "WA", 2: "WA", 4: "WA", 8: "WA"},
    "kattis": {42: "AC", 43: "WA"},
}
# testlib ends with 7 for points. For partial marks it ends with their number, even 0.
TESTLIB_POINTS, TESTLIB_MARKS = 7, r"(?m)^partially correct \(\d+\)"
# A crash can end with the very status that means WA, and a thread's with the one that means AC.
THREAD_CRASH = r"(?m)^Exception (in thread|ignored in thread)|^thread '.*panicked at"
ANY_CRASH = (
    rf"{THREAD_CRASH}|^(Traceback \(most recent|Node\.js v|goroutine \d+ \[|Execution halted)"
)


class Grader(NamedTuple):
    """Judges one program on one problem."""

    pool: Pool
    problem: Problem
    program: Program
    checker: Program | None

    def grade(self, runner: Runner, case: Case) -> Result:
        try:
            run = self.run(runner, self.input_of(runner, case))
            result = run._replace(case=case)
            if not result.failed:
                result = self.assess(runner, result, runner.output)
            details = {"stderr": run.stderr} if run.stderr else {}
            if not result.failed:
                return result._replace(details=details)
            given, expected = read_text(case.input, KEPT), read_text(case.answer, KEPT)
            got = next(printed(runner.output), "")[:KEPT]
            details = {"input": given, "expected": expected, "got": got} | result.details | details
            return result._replace(output=got, details=details)
        finally:
            self.pool.check_unchanged(case.input, case.answer, self.program.source)

    def run(self, runner: Runner, stdin: Path) -> Result:
        return runner.run(self.program, stdin, self.problem, runner.output)

    def input_of(self, runner: Runner, case: Case) -> Path:
        is_exact = self.problem.compare == "exact"
        return case.input if is_exact else as_served(case.input, runner.scratch / "input")

    def assess(self, runner: Runner, result: Result, output: Path) -> Result:
        """The result, with the verdict that this output deserves."""
        problem, answer = self.problem, result.case.answer
        filecmp.clear_cache()  # it would trust the size and the time of an output
        same_bytes_pass = problem.trust_answers or not problem.checker_decides
        if same_bytes_pass and filecmp.cmp(answer, output, False):
            return result
        if problem.compare != "exact":  # if the output is not UTF-8 either, bytes meet bytes
            errors = AS_BYTE if re.search(STRAY_BYTE, next(printed(output), "")) else AS_WINDOWS
            answer = as_served(answer, runner.scratch / "answer", errors)
        if not problem.checker_decides:
            reason, excerpts = first_difference(answer, output, problem)
            if not reason:
                return result
            result = result._replace(verdict="WA", reason=reason, details=excerpts)
        if not self.checker:
            return result
        input, feedback = self.input_of(runner, result.case), self.pool.folder()
        checker, stdin = self.checker.given(input, output, answer), NO_INPUT
        if problem.checker_style == "kattis":
            checker, stdin = self.checker.given(input, answer, f"{feedback}/"), output
        return ask(runner, checker.given(*result.case.arguments), stdin, feedback, result)


def ask(runner: Runner, checker: Program, stdin: Path, feedback: Path, result: Result) -> Result:
    """The result as a checker rules. It cannot lift a WA that the comparison has given."""
    problem = result.problem
    seconds = problem.checker_limit or max(5, 2 * problem.time_limit)
    run = runner.run(checker, stdin, HELPER_LIMITS._replace(time_limit=seconds), feedback / "judge")
    messages = [read_text(file, KEPT).strip() for file in sorted(feedback.glob("judge*"))]
    said = "\n".join([*messages, run.stderr[-KEPT:]]).strip()
    verdict = CHECKER_CODES[problem.checker_style].get(run.code)
    crashed = re.search(ANY_CRASH if verdict == "WA" else THREAD_CRASH, run.stderr)
    if run.code == TESTLIB_POINTS or re.search(TESTLIB_MARKS, said):
        verdict, said = "JE", f"the checker gave points; scored problems are not supported\n{said}"
    elif not verdict or crashed or run.verdict not in ("AC", "RE"):
        verdict, said = "JE", f"the checker failed: {run.reason or 'exit status 0'}\n{said}"
    reason = f"{said or 'the checker rejected the output'}\n{result.reason}"
    return result if verdict == "AC" else result._replace(verdict=verdict, reason=reason.strip())
