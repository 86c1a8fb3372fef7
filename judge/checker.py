"""Asking a checker about an output, in the convention of testlib or of Kattis."""

import re
import shutil
import warnings
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from .job import Run
from .problem import CheckerStyle, Fault, Problem, Verdict
from .program import PYTHON_ENDINGS, Program
from .result import KEPT
from .runner import NO_INPUT, Runner, helper_limits
from .text import read_text

KATTIS_REJECTED = 43
ONLY_FUNCTIONS = """\
only defines functions, but a checker is run as a program, so nothing calls them.
Add code that reads the files in sys.argv, calls them, and gives the verdict as its exit status."""
VERDICTS: dict[CheckerStyle, dict[int, Verdict]] = {
    "testlib": {0: "AC", 1: "WA", 2: "WA", 4: "WA", 8: "WA"},
    "kattis": {42: "AC", KATTIS_REJECTED: "WA"},
}
# Some sites' checkers always end with 0, and reject by what they print first.
PRINTED_REJECTION = r"""(?imx)
    wa\b | wrong | incorrect | points\ +0
    | ( 0(\.0*)? | false ) \s*$    # these only as a whole line
"""
LEAST_SECONDS = 5
TESTLIB_POINTS = 7
TESTLIB_MARKS = r"(?m)^partially correct \(\d+\)"  # it then ends with their number, even 0
# A thread's crash leaves the exit status as it is. A checker may have logged half a line before
# one, but then the frames must follow, since it may only be quoting the output that it rejects.
THREAD_CRASH = r"""(?mx)
    ^Exception\ (in|ignored\ in)\ thread
    | Exception\ in\ thread\ (?s:.*?)\n(\tat\ |Traceback\ )    # Java, Python
    | thread\ '.*'\ (\(\d+\)\ )?panicked\ at                  # Rust
"""
# By exit status, the runtimes that end with it after an uncaught error. For testlib, both mean WA.
CRASHES = {
    1: r"""(?mx)
        ^Traceback\ \(most\ recent | ^[ |]+File\ ".*",\ line\ \d+    # Python
        | ^Node\.js\ v
        | Execution\ halted$                                        # R
    """,
    2: r"(?m)^goroutine \d+ .*\[",  # Go
}


class Question(NamedTuple):
    input: Path
    output: Path
    answer: Path
    arguments: tuple[str, ...]


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str


def check_is_a_program(checker: Program, problem: Problem) -> None:
    """Some sites call a checker's function. Run as a program, such a file accepts everything."""
    source = checker.source
    if not problem.checker_decides or source is None:
        return
    if source.suffix.lower() in PYTHON_ENDINGS and only_defines_functions(source):
        raise Fault(f"{source} {ONLY_FUNCTIONS}")


def only_defines_functions(source: Path) -> bool:
    """Has it a top-level def, and outside those no call and no decorator?"""
    import ast  # slow to load

    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(read_text(source)).body
    except SyntaxError:  # it compiled, so it declares an encoding that read_text does not know
        return False
    functions = [
        node for node in statements if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ]
    outside = [part for node in statements if node not in functions for part in ast.walk(node)]
    has_call = any(isinstance(node, ast.Call) for node in outside)
    has_decorator = any(getattr(node, "decorator_list", []) for node in functions + outside)
    return bool(functions) and not has_call and not has_decorator


def ask(runner: Runner, checker: Program, problem: Problem, question: Question) -> Ruling:
    feedback = Path(mkdtemp(dir=runner.scratch))
    if problem.checker_style == "kattis":
        checker = checker.given(question.input, question.answer, f"{feedback}/")
        stdin = question.output
    else:
        checker = checker.given(question.input, question.output, question.answer)
        stdin = NO_INPUT
    printed = runner.scratch / "ruling"
    limits = helper_limits(seconds_for_checker(problem))
    run = runner.run(checker.given(*question.arguments), stdin, limits, printed)
    files = [printed, *sorted(feedback.glob("judge*"))]
    messages = [read_text(file, KEPT).strip() for file in files if file.is_file()]
    shutil.rmtree(feedback, ignore_errors=True)
    said = "\n".join([*messages, run.stderr[-KEPT:]]).strip()
    if problem.checker_decides and run.code == 0 and re.match(PRINTED_REJECTION, said):
        return unclear_ruling(said, problem.checker_style)
    return ruling_of(run, said, problem.checker_style)


def unclear_ruling(said: str, style: CheckerStyle) -> Ruling:
    rejected = KATTIS_REJECTED if style == "kattis" else 1
    fact = "the checker seems to reject, but ended with status 0"
    return Ruling("JE", f"{fact}; to reject, end with {rejected}\n{said}")


def seconds_for_checker(problem: Problem) -> float:
    return problem.checker_setup.time_limit or max(LEAST_SECONDS, 2 * problem.time_limit)


def ruling_of(run: Run, said: str, style: CheckerStyle) -> Ruling:
    if style == "testlib" and (run.code == TESTLIB_POINTS or re.search(TESTLIB_MARKS, said)):
        reason = f"the checker gave points; scored problems are not supported\n{said}"
        return Ruling("JE", reason.strip())
    verdict = VERDICTS[style].get(run.code)
    is_past_a_limit = run.verdict in ("TLE", "MLE", "OLE")
    if verdict is None or is_past_a_limit or has_crashed(run):
        cause = run.reason or "exit status 0"
        if style == "testlib" and run.code in VERDICTS["kattis"]:
            cause += "; a Kattis checker needs --checker-style kattis"
        return Ruling("JE", f"the checker failed: {cause}\n{said}".strip())
    return Ruling(verdict, said or "the checker rejected the output")


def has_crashed(run: Run) -> bool:
    """What a checker logs is no crash, unless a crash could end with the same status."""
    if run.code == KATTIS_REJECTED:
        return False
    if run.code in CRASHES and re.search(CRASHES[run.code], run.stderr):
        return True
    return has_crashed_in_a_thread(run)


def has_crashed_in_a_thread(run: Run) -> bool:
    return bool(re.search(THREAD_CRASH, run.stderr))
