"""Giving one case its verdict: limits outrank RE, and RE outranks WA."""

import shutil
from pathlib import Path

from .compare import difference
from .process import HELPER, NO_INPUT, Runner
from .programs import Builder
from .records import Case, Problem, Result, Verdict
from .text import clip, plain, read_text

CHECKER_CODES = {
    "testlib": {0: Verdict.AC, 1: Verdict.WA, 2: Verdict.WA},
    "kattis": {42: Verdict.AC, 43: Verdict.WA},
}
# A crash can end with the very status that means WA, so these runtimes' last words are read too.
CRASH_SIGNS = (
    "Traceback (most recent call last)",
    'Exception in thread "',
    "\nNode.js v",
    "\ngoroutine 1 [",
    "Execution halted",
)


class Grader:
    """Judges one program on one problem's cases."""

    def __init__(self, builder: Builder, problem: Problem, program: list[str]) -> None:
        self.problem, self.settings, self.program = problem, problem.settings, program
        self.checker = builder.helper(self.settings.checker) if self.settings.checker else []

    def grade(self, runner: Runner, case: Case) -> Result:
        """The program's output stays in the runner's folder, as `output`, until its next run."""
        if self.settings.compare != "exact":
            case = case._replace(input=plain(case.input, runner.folder / "input"))
        outcome = runner.run(self.program, case.input, self.settings)
        verdict, message = outcome.verdict, outcome.message
        if verdict == Verdict.AC:
            verdict, message = self.assess(runner, case, outcome.output)
        return Result(self.problem.name, case.name, verdict, *outcome.usage, message)

    def assess(self, runner: Runner, case: Case, output: Path) -> tuple[Verdict, str]:
        if self.checker and not self.settings.unique_answer:
            return self.check(runner, case, output)
        account = difference(case.answer, output, self.settings)
        if account and self.checker:  # with one right answer, the checker only gives the reason
            verdict, reason = self.check(runner, case, output)
            if verdict != Verdict.AC:
                return verdict, f"{reason}\n{account}"
        return Verdict.WA if account else Verdict.AC, account

    def check(self, runner: Runner, case: Case, output: Path) -> tuple[Verdict, str]:
        answer = plain(case.answer, runner.folder / "answer")
        feedback = runner.folder / "feedback"
        arguments, stdin = [str(case.input), str(output), str(answer)], NO_INPUT
        shutil.rmtree(feedback, ignore_errors=True)
        if self.settings.checker_style == "kattis":
            feedback.mkdir()
            arguments, stdin = [str(case.input), str(answer), f"{feedback}/"], output
        limits = HELPER._replace(time_limit=max(5, 2 * self.settings.time_limit))
        outcome = runner.run(self.checker + arguments, stdin, limits, "checker")
        files = (feedback / "judgemessage.txt", outcome.output)
        said = "\n".join([read_text(file, 4096) for file in files if file.exists()]).strip()
        verdict = CHECKER_CODES[self.settings.checker_style].get(outcome.code)
        crashed = verdict == Verdict.WA and any(sign in outcome.stderr for sign in CRASH_SIGNS)
        if crashed or not verdict or outcome.verdict not in (Verdict.AC, Verdict.RE):
            ending = outcome.message or "exit status 0"
            return Verdict.JE, f"the checker failed: {ending}\n{clip(said, 4)}".strip()
        if verdict == Verdict.AC:
            return verdict, ""
        return verdict, clip(f"{said}\n{outcome.stderr}", 6) or "the checker rejected the output"
