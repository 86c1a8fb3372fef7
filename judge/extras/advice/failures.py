"""Making a failure easy to learn from: the parts that matter, a hint, and commands to paste."""

import os
import re
import resource
import shutil
from contextlib import suppress

from ...cases import matching
from ...errors import no_room_for_scratch
from ...grade import Grader
from ...options import Options
from ...problem import Problem
from ...program import Program
from ...result import KEPT, Result
from ...runner import Runner
from ...terminal import is_terminal, note
from ...text import has_stray_bytes, read_text
from ..languages.starters import wrong_type_in
from ..problem_files import Draw, assumption_of, find_file, has_module, load_function
from .crashes import with_crash
from .hints import MOST_READ, hint_for, would_debug_help
from .reruns import explain_command, run_command

SHORT_LIST = range(2, 9)  # lines of an answer that is better shown whole


def advised(failure: Result, runner: Runner, grader: Grader, options: Options) -> Result:
    """A failure of `run`. A terminal gets only the most telling of its commands."""
    failure = explained(failure, runner, grader)
    problem, name = failure.problem, failure.case.name
    if would_debug_help(failure, grader.program):
        debug = run_command(options._replace(debug=True), problem.target, name)
        failure = failure._replace(debug=debug)
        if is_terminal():
            return failure
    if find_file(problem, "drawing"):
        see_it = explain_command(options, problem.target, shortest_name(problem, name))
        failure = failure._replace(see_it=see_it)
        if is_terminal():
            return failure
    return failure._replace(rerun=run_command(options, problem.target, name))


def shortest_name(problem: Problem, name: str) -> str:
    """Without its folder, if `explain` could not take that for anything else."""
    short = os.path.basename(name)
    is_clear = short[:1].isalpha() and len(matching(problem, short)) == 1
    if is_clear and not os.path.exists(short):
        return short
    return f"{problem.name}/{name}" if name.startswith("-") else name  # or it would be a flag


def explained(failure: Result, runner: Runner, grader: Grader) -> Result:
    """The runner must still have the failure's output."""
    check_machine(failure, runner)
    failure = with_crash(with_wrong_result(failure, grader.program), grader.program)
    answer = read_text(failure.case.answer, KEPT)
    if grader.checker and answer.count("\n") in SHORT_LIST:
        failure = failure._replace(expected=answer, got=failure.output)
    stopped_silently = failure.verdict != "WA" and not failure.output
    if stopped_silently or failure.wrong_result:  # then `got` would say nothing, or mislead
        failure = failure._replace(got=None)
    return failure._replace(
        input=cropped_input(failure, answer),
        remark=remark_on(failure, answer),
        assumption=assumption_of(failure.problem, failure.case),
        hint=hint_for(failure, runner, grader, answer),
    )


def with_wrong_result(failure: Result, program: Program) -> Result:
    """A driver complains of its function's result in one line, and may then crash on it."""
    function = failure.problem.practice.function
    if not function or failure.verdict not in ("WA", "RE"):
        return failure
    if complaint := re.search(rf"{function} returned .*; it must return .*", failure.stderr):
        own_stderr = failure.stderr[: complaint.start()]
        return failure._replace(wrong_result=complaint[0], stderr=own_stderr)
    if failure.verdict == "WA":  # in C++ the type tells, and the driver need not
        return failure._replace(wrong_result=wrong_type_in(failure.problem, program))
    return failure


def check_machine(failure: Result, runner: Runner) -> None:
    """A failure may be the machine's."""
    disk = shutil.disk_usage(runner.scratch)
    if disk.total and not disk.free:
        raise no_room_for_scratch(runner.scratch)
    _, most_stack = resource.getrlimit(resource.RLIMIT_STACK)
    if failure.verdict == "RE" and most_stack != resource.RLIM_INFINITY:
        most_mb = most_stack / 2**20
        if most_mb < failure.problem.memory_limit:
            cause = f"the stack could not be raised past {most_mb:.0f} MB (ulimit -s)"
            note(f"{cause}: recursion may crash")


def cropped_input(failure: Result, answer: str) -> str | None:
    """A crash may come from any part of the input, even its layout, so then nothing is cropped."""
    is_a_crash = failure.verdict == "RE" and not failure.wrong_result
    if has_module(failure.problem, "cropping") and not is_a_crash:
        with suppress(Exception, SystemExit):  # a user's own case need not be legal
            crop: Draw = load_function(failure.problem, "cropping", "crop")
            return crop(read_text(failure.case.input, MOST_READ), failure.output, answer)
    return failure.input


def remark_on(failure: Result, answer: str) -> str:
    """What is hard to see in a difference. A checker's own words are left as they are."""
    is_by_comparison = failure.difference is not None and not failure.reason
    is_by_default_validator = failure.problem.checker_setup.is_default_validator
    if failure.verdict != "WA" or not (is_by_comparison or is_by_default_validator):
        return ""
    if not failure.output:
        return "the program printed nothing"
    difference = failure.difference
    units = difference.expected.unit + difference.got.unit if difference else ""
    if has_stray_bytes(units):
        return "the output is not UTF-8"
    if only := only_difference(answer, failure.output):
        return only
    return "" if units.isascii() else "one of these is not ASCII"


def only_difference(answer: str, output: str) -> str:
    if len(answer) >= KEPT or len(output) >= KEPT:  # we hold only the start of it
        return ""
    if "".join(answer.split()) == "".join(output.split()):
        return "only spacing differs"
    if answer.lower().split() == output.lower().split():
        return "only letter case differs"
    return ""
