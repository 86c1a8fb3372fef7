"""Asking a checker, in the convention of testlib or of Kattis."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from ..phrases import clip
from ..problems.text import read_text
from ..records import Settings, Verdict
from ..running.programs import Program
from ..running.runner import HELPER_LIMITS, NO_INPUT, Outcome, Runner

VERDICTS = {
    "testlib": {0: Verdict.AC} | dict.fromkeys((1, 2, 4, 8), Verdict.WA),
    "kattis": {42: Verdict.AC, 43: Verdict.WA},
}
TESTLIB_POINTS = 7
# A crash can end with the very status that means WA, and a thread's with the one that means AC.
THREAD_CRASH = r"(?m)^Exception (in thread|ignored in thread)|^thread '.*panicked at"
MAIN_CRASH = (
    r"(?m)^(Traceback \(most recent call last\)|Node\.js v|goroutine \d+ \[|Execution halted)"
)


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str = ""
    detail: str = ""


def ask(
    runner: Runner, checker: Program, settings: Settings, input: Path, output: Path, answer: Path
) -> Ruling:
    feedback = runner.folder / "feedback"
    shutil.rmtree(feedback, ignore_errors=True)
    if settings.checker.style == "kattis":
        feedback.mkdir()
        program, stdin = checker.given(input, answer, f"{feedback}/"), output
    else:
        program, stdin = checker.given(input, output, answer), NO_INPUT
    limits = HELPER_LIMITS._replace(cpu=max(5, 2 * settings.limits.cpu))
    program = program.given(*settings.checker.arguments)
    outcome = runner.run(program, stdin, limits, runner.folder / "checker")
    files = (feedback / "judgemessage.txt", feedback / "judgeerror.txt", outcome.output)
    said = "\n".join(read_text(file, 4096).strip() for file in files if file.is_file()).strip()
    return ruling_of(outcome, settings.checker.style, said)


def ruling_of(outcome: Outcome, style: str, said: str) -> Ruling:
    verdict = VERDICTS[style].get(outcome.code)
    words = f"{clip(said, 4)}\n{clip(outcome.stderr, 8, end=True)}".strip()
    if style == "testlib" and outcome.code == TESTLIB_POINTS:
        return Ruling(
            Verdict.JE, "the checker gave points; scored problems are not supported", words
        )
    if not verdict or outcome.verdict not in (Verdict.AC, Verdict.RE):
        return Ruling(Verdict.JE, f"the checker failed: {outcome.reason or 'exit status 0'}", words)
    crashed = verdict == Verdict.WA and re.search(MAIN_CRASH, outcome.stderr)
    if crashed or re.search(THREAD_CRASH, outcome.stderr):
        return Ruling(Verdict.JE, "the checker failed: it raised an error", words)
    if verdict == Verdict.AC:
        return Ruling(verdict)
    return Ruling(
        verdict, clip(f"{said}\n{outcome.stderr}", 6) or "the checker rejected the output"
    )
