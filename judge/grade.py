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
ACCEPTED = "AC", ""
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
            result = run._replace(case=case, output=next(printed(runner.output), "")[:KEPT])
            if not result.failed:
                result = self.assess(runner, result, runner.output)
            texts = {"stderr": run.stderr} if run.stderr else {}
            if result.failed:
                starts = {
                    "input": read_text(case.input, KEPT),
                    "expected": read_text(case.answer, KEPT),
                }
                texts = starts | {"got": result.output} | result.details | texts
            return result._replace(details=texts)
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
        if (problem.trust_answers or not problem.checker_decides) and filecmp.cmp(
            answer, output, False
        ):
            return result
        # If the output has bytes that are not UTF-8, bytes meet bytes.
        has_stray_bytes = any(re.search("[\udc80-\udcff]", chunk) for chunk in printed(output))
        served = as_served(
            answer, runner.scratch / "answer", AS_BYTE if has_stray_bytes else AS_WINDOWS
        )
        if not problem.checker_decides:
            difference = first_difference(
                answer if problem.compare == "exact" else served, output, problem
            )
            if not difference:
                return result
            reason, expected, got = difference
            result = result._replace(
                verdict="WA", reason=reason, details={"expected": expected, "got": got}
            )
        # With one right answer, a checker only adds its reason.
        verdict, reason = self.ask_checker(runner, result.case, output, served)
        return (
            result._replace(verdict=verdict, reason=f"{reason}\n{result.reason}")
            if reason
            else result
        )

    def ask_checker(
        self, runner: Runner, case: Case, output: Path, answer: Path
    ) -> tuple[str, str]:
        """A verdict and its reason, in the convention of testlib or of Kattis."""
        if not self.checker:
            return ACCEPTED
        problem, input, feedback = self.problem, self.input_of(runner, case), self.pool.folder()
        paths, stdin = (input, output, answer), NO_INPUT
        if problem.checker_style == "kattis":
            paths, stdin = (input, answer, f"{feedback}/"), output
        limits = HELPER_LIMITS._replace(
            time_limit=problem.checker_limit or max(5, 2 * problem.time_limit)
        )
        run = runner.run(
            self.checker.given(*paths, *case.arguments), stdin, limits, feedback / "judgeoutput"
        )
        said = [read_text(file, KEPT).strip() for file in sorted(feedback.glob("judge*"))]
        return ruling(run, problem.checker_style, "\n".join([*said, run.stderr[-KEPT:]]).strip())


def ruling(run: Result, style: str, said: str) -> tuple[str, str]:
    """What a checker's run means."""
    verdict = CHECKER_CODES[style].get(run.code)
    if style == "testlib" and (run.code == TESTLIB_POINTS or re.search(TESTLIB_MARKS, said)):
        return "JE", f"the checker gave points; scored problems are not supported\n{said}"
    crashed = re.search(ANY_CRASH if verdict == "WA" else THREAD_CRASH, run.stderr)
    if not verdict or crashed or run.verdict not in ("AC", "RE"):
        return "JE", f"the checker failed: {run.reason or 'exit status 0'}\n{said}"
    return ACCEPTED if verdict == "AC" else (verdict, said or "the checker rejected the output")
