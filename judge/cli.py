"""The flags, the loop over problems and cases, and the exit status.

Only this file knows that extras/ exists. It imports from there when a call needs to.
"""

import io
import os
import signal
import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import NoReturn

from . import __version__, cases
from .grade import Grader
from .problem import CHOICES, KEYS, PACKAGE, Case, Fault, Problem, bundled, with_flags
from .program import CompileError, from_command, from_file
from .report import Report
from .runner import Pool, Result, Runner
from .terminal import aside, note

HAS_EXTRAS = (PACKAGE / "extras/__init__.py").exists()
PROGRAM = "python -m judge" if __package__ == "judge" else "gridjudge"
COMMANDS = "run", "stress", "play", "explain", "show", "verify"
DESCRIPTION = """Judge contest programs on local cases. `run` judges a program, or the bundled
solutions; `stress` finds the smallest input that it fails; `play` referees whole games; `explain`
draws a case; `show` prints the rules, or a program; `verify` checks a problem's own files. Exit
status: 0 passed, 1 the program failed, 2 the call, the cases or the judge did."""


def main(argv: list[str] | None = None) -> int:
    try:
        prepare_process()
        args = parse(argv)
        if args.command == "run" and not (args.watch or args.junit):
            return run(args, Report(args))
        from .extras import commands

        return commands.main(args, run)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the exit would complain of it too
        return 128 + signal.SIGPIPE
    except Exception as error:
        aside(*f"error: {message_of(error)}".split("\n"))
        return 2


def message_of(error: Exception) -> str:
    if isinstance(error, ImportError) and not HAS_EXTRAS:
        return "this call needs judge/extras/, which is missing"
    return str(error)


def prepare_process() -> None:
    """A closed stream leads nowhere, any text can be printed, and interrupts end in good order."""
    if not hasattr(signal, "SIGHUP"):
        raise Fault("on Windows the judge needs WSL; the solutions run anywhere")
    for name in "stdin", "stdout", "stderr":
        setattr(sys, name, getattr(sys, name) or open(os.devnull, "r+"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        if (number, signal.getsignal(number)) != (signal.SIGHUP, signal.SIG_IGN):  # as under nohup
            signal.signal(number, lambda number, _: sys.exit(128 + number))


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Fault(f"{message}; see {self.prog} --help")


def parse(argv: list[str] | None) -> Namespace:
    """The options, with the `program` as typed, its `source`, and the `flags` that are settings."""
    parser = Parser(PROGRAM, description=DESCRIPTION)
    parser.add_argument("--version", action="version", version=f"gridjudge {__version__}")
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("arguments", nargs=REMAINDER, help="see COMMAND --help")
    call = parser.parse_args(argv)
    parser = Parser(f"{PROGRAM} {call.command}")
    parser.set_defaults(j=min(os.cpu_count() or 1, 8))
    if call.command not in ("show", "verify"):
        add_judging_flags(parser)
    if call.command == "run":
        add_run_flags(parser)
    else:
        from .extras import commands

        commands.add_flags(call.command, parser)
    args = parser.parse_intermixed_args(call.arguments, call)
    if args.j < 1:
        parser.error("-j must be above 0")
    *earlier, args.program = args.s or args.c or [None]
    if earlier:
        note(f"one program is judged at a time: {args.program}, not {', '.join(earlier)}")
    args.source = Path(os.path.expanduser(args.program)) if args.s else None  # make leaves ~ alone
    args.flags = {key: vars(args)[key] for key in KEYS if vars(args).get(key) is not None}
    return args


def add_judging_flags(parser: Parser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("-s", action="append", help="the program, as a source file or an executable")
    add("-c", action="append", help="the program, as a command")
    add = parser.add_argument
    add("--time-limit", type=float, help="seconds of CPU (default 4)")
    add("--memory-limit", type=float, help="resident MB (default 512)")
    add("--output-limit", type=float, help="MB of standard output (default 64)")
    add("--compare", choices=CHOICES["compare"], help="what must match (default lines)")
    add("--ignore-case", action="store_true", default=None, help="let a match A")
    add("--tolerance", type=float, help="absolute or relative, on decimals")
    add("--checker", help="a program that decides instead")
    add("--checker-style", choices=CHOICES["checker_style"], help="(default testlib)")
    add("--files", nargs=2, help="the program reads the first file and writes the second")
    add("--debug", action="store_true", help="C and C++: find the line of a crash")


def add_run_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("targets", nargs="*", help="problems, folders, zips or JSON files")
    add("--case", action="append", help="only the cases whose names match this glob")
    add("-j", type=int, help="how many cases run at once")
    add("-v", action="store_true", help="on a terminal, judge and list every case")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--json", action="store_true", help="print one JSON object instead")
    add("--junit", help="also write a JUnit report to this file")
    add("--watch", action="store_true", help="judge again whenever the source or a case is saved")


def run(args: Namespace, report: Report) -> int:
    """Judge, and report. JSON holds what was judged even if a fault ends the run."""
    error = ""
    try:
        with Pool(args.j) as pool, redirect_stdout(io.StringIO() if args.json else sys.stdout):
            judge_all(args, pool, report)
        return max(result.exit_status for result in report.results)
    except Exception as fault:
        error = message_of(fault)
        raise
    finally:
        if args.json:
            report.print_json(error)


def judge_all(args: Namespace, pool: Pool, report: Report) -> None:
    found = [problem for name in args.targets or bundled() for problem in load(name, args, pool)]
    pool.remember(found, args.source)
    problems = list(cases.select(found, args.case) if args.case else map(cases.whole, found))
    report.start(problems)
    for problem in problems:
        if report.goes_on():
            report.add(problem, judged(problem, args, pool))
    if pool.jobs < args.j:
        note("files in the current folder changed, so the cases ran one at a time")
    if report.failures and HAS_EXTRAS:
        from .extras.practice.review import review

        review(report)
    report.finish()


def load(target: str, args: Namespace, pool: Pool) -> list[Problem]:
    if not (args.files or args.debug) and (problem := cases.load(target)):
        return [with_flags(problem, args.flags)]
    from .extras import targets

    return targets.load(target, args, pool)


def judged(problem: Problem, args: Namespace, pool: Pool) -> Iterator[Result]:
    """A problem's results. The samples come first."""

    def judge(runner: Runner, case: Case) -> Result:
        result = grader.grade(runner, case)
        if result.failed and HAS_EXTRAS:
            from .extras.practice.advice import advised

            return advised(result, runner, grader, args)
        return result

    order = sorted(problem.cases, key=lambda case: not case.is_sample)
    try:
        grader = grader_for(problem, args, pool)
        yield from pool.map(judge, order)
    except CompileError as error:
        for case in order:
            yield Result(problem, "CE", str(error), case=case)


def grader_for(problem: Problem, args: Namespace, pool: Pool) -> Grader:
    """A problem's own Python, on whole cases and plain settings, has no use for the extras."""
    endings = {file.suffix for file in (problem.solution, problem.checker) if file}
    if HAS_EXTRAS and (args.program or problem.way or problem.faults or endings != {".py"}):
        from .extras import grading

        return grading.grader_for(problem, args, pool)
    program = from_command(args.program) if args.c else from_file(args.source or problem.solution)  # type: ignore[arg-type]
    return Grader(pool, problem, program, from_file(problem.checker) if problem.checker else None)
