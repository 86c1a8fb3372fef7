"""The loop over problems and cases, and the exit status.

Only this file imports from extras/, through hooks.py and commands/, and only when a call needs to.
"""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import NoReturn

from . import cases
from .checker import check_is_a_program
from .errors import HAS_EXTRAS, Interrupt, message_of
from .grade import Grader
from .options import Answered, Options, run_options, split_command
from .pool import Pool, open_pool
from .problem import Case, Fault, Problem
from .program import CompileError, from_command, from_file
from .report import Report
from .result import Result
from .runner import Runner
from .settings import with_flags
from .stamps import STANDARD_OUTPUT
from .terminal import note, say_error
from .text import UTF_8, encoding_of


def main(argv: list[str] | None = None) -> int:
    try:
        prepare_process()
        return dispatch(*split_command(argv))
    except Answered:
        return 0
    except Interrupt as interrupt:
        return interrupt.exit_status
    except BrokenPipeError:
        # Python's exit would write to the closed pipe again, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), STANDARD_OUTPUT)
        return 128 + signal.SIGPIPE
    except (Exception, SystemExit) as error:
        say_error(message_of(error))
        return 2


def prepare_process() -> None:
    """A closed stream leads nowhere, any text can be printed, and interrupts end in good order."""
    if not hasattr(signal, "SIGHUP"):
        raise Fault("on Windows the judge needs WSL; the solutions run anywhere")
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGINT, raise_interrupt)
    signal.signal(signal.SIGTERM, raise_interrupt)
    is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    if not is_under_nohup:
        signal.signal(signal.SIGHUP, raise_interrupt)


def raise_interrupt(number: int, _frame: object) -> NoReturn:
    raise Interrupt(number)


def dispatch(command: str, arguments: list[str]) -> int:
    if command != "run":
        from .extras import commands

        return commands.main(command, arguments)
    options = run_options(arguments)
    if options.watch or options.junit:
        from .extras import commands

        return commands.run_with_extras(options, run)
    return run(options, Report(options))


def run(options: Options, report: Report) -> int:
    """Judge, and report. JSON holds what was judged even if a fault ends the run."""
    message = ""
    text_output = io.StringIO() if options.json else sys.stdout
    try:
        with open_pool(options.jobs) as pool, redirect_stdout(text_output):
            judge_all(options, pool, report)
        return max(result.exit_status for result in report.results)
    except BaseException as error:  # an interrupt too, or the cases so far would look like a pass
        message = message_of(error)
        raise
    finally:
        if options.json:
            report.print_json(message)


def judge_all(options: Options, pool: Pool, report: Report) -> None:
    problems = chosen_problems(options, pool)
    report.start(problems)
    for problem in problems:
        if report.goes_on():
            report.add(problem, judged(problem, options, pool))
    pool.user_files.check_again()
    if pool.jobs < options.jobs:
        note("files in the current folder changed, so the cases ran one at a time")
    if report.failures and HAS_EXTRAS:
        from .extras import hooks

        report.mistakes = hooks.review(report.results)
    report.finish()


def chosen_problems(options: Options, pool: Pool) -> list[Problem]:
    problems = [problem for target in options.targets for problem in load(target, options, pool)]
    pool.user_files.remember_problems(problems)
    pool.user_files.remember(options.source)
    if options.patterns:
        return cases.select(problems, list(options.patterns))
    for problem in problems:
        cases.check_complete(problem)
    return problems


def load(target: str, options: Options, pool: Pool) -> list[Problem]:
    has_extra_flags = options.debug or "files" in options.flags
    if not has_extra_flags and (problem := cases.load(target)):
        return [with_flags(problem, options.flags)]
    from .extras import hooks

    return hooks.load(target, options, pool)


def judged(problem: Problem, options: Options, pool: Pool) -> Iterator[Result]:
    try:
        grader = grader_for(problem, options, pool)
    except CompileError as error:
        pool.user_files.check_unchanged(options.source or problem.solution)
        for case in problem.samples_first:
            yield Result(problem, case, "CE", str(error))
        return

    def judge(runner: Runner, case: Case) -> Result:
        result = grader.grade(runner, case)
        if result.failed and HAS_EXTRAS:
            from .extras import hooks

            return hooks.advise(result, runner, grader, options)
        return result

    yield from pool.map(judge, problem.samples_first)


def grader_for(problem: Problem, options: Options, pool: Pool) -> Grader:
    """Where the extras exist, they serve everything but a bundled solution."""
    if HAS_EXTRAS and not is_bundled_run(problem, options):
        from .extras import hooks

        return hooks.grader_for(problem, options, pool)
    if options.command is not None:
        program = from_command(options.command)
    else:
        program = from_file(options.source or problem.own_solution())
    try:
        checker = from_file(problem.checker) if problem.checker else None
    except CompileError as error:  # that is no fault of the program under test
        raise Fault(str(error)) from None
    if checker:
        check_is_a_program(checker, problem)
    return Grader(pool, problem, program, checker)


def is_bundled_run(problem: Problem, options: Options) -> bool:
    """Is it a bundled problem's own Python, with nothing for the extras to do or to protect?"""
    if options.program is not None or not problem.is_bundled:
        return False
    sources = [file for file in (problem.solution, problem.checker) if file]
    is_python = all(file.suffix == ".py" and encoding_of(file) in UTF_8 for file in sources)
    is_among_the_cases = Path.cwd().is_relative_to(problem.root.resolve())
    return is_python and not (problem.files or problem.faults or is_among_the_cases)
