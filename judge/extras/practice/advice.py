"""Making a failure easy to learn from: its place, the parts that matter, hints and commands."""

import os
import re
import resource
import shutil
import textwrap
from argparse import Namespace
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from ...grade import KEPT, Grader
from ...problem import Case, Fault, Problem
from ...report import WIDTH
from ...runner import Result, Runner
from ...terminal import is_terminal, note
from ...text import read_text
from ..parts import optional_hook, part
from . import reruns
from .crashes import with_crash
from .hints import hints_for

CROPPED = 1 << 23  # characters of an input
FEW_LINES = 8  # under a checker's reason, so short a text says more than one line of it
STACK_FRAMES = r'(?m)^(Traceback \(most recent call last\):|  File ".*(\n    .*)*|\s+at .*)(\n|$)'


def advised(result: Result, runner: Runner, grader: Grader, args: Namespace) -> Result:
    """A failure of `run`. A terminal gets only the more telling of its commands."""
    problem, case = grader.problem, result.case
    commands = {
        "rerun:": reruns.command(args, "run", problem.target, *reruns.option("--case", case.name))
    }
    if part(problem, "drawing") and result.verdict != "JE":
        if is_terminal():
            commands.clear()
        commands["see it:"] = reruns.command(
            args, "explain", problem.target, shortest_name(problem, case)
        )
    result = explained(result, runner, grader)
    return result._replace(details=result.details | commands)


def explained(result: Result, runner: Runner, grader: Grader) -> Result:
    """The runner must still have the failure's output."""
    check_machine(result, runner)
    result = with_remark(with_crash(result, grader.program))
    details = result.details | shown_texts(result, grader)
    if result.verdict != "WA" and not result.output:
        del details["got"]
    if assumption := assumption_of(grader.problem, result.case):
        details["note:"] = wrapped(f"this case rests on our assumption that {assumption}")
    if hints := hints_for(result, runner, grader):
        details["hint:"] = "\n".join(map(wrapped, hints))
    result = result._replace(details=details)
    return for_a_screen(result) if is_terminal() else result


def check_machine(result: Result, runner: Runner) -> None:
    """A failure may be the machine's."""
    disk = shutil.disk_usage(runner.scratch)
    if disk.total and not disk.free:
        raise Fault(f"the disk that holds {runner.scratch} is full; set TMPDIR to another")
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    if result.verdict == "RE" and 0 <= most < result.problem.memory_limit * (1 << 20):
        note(
            f"the stack could not be raised past {most / (1 << 20):.0f} MB, the hard limit that "
            "ulimit -s set here, so deep recursion may crash"
        )


def with_remark(result: Result) -> Result:
    """Say what is hard to see in a difference."""
    got = re.match(r"line \d+, .*, got (.*)$", result.reason)
    if result.verdict != "WA" or not got:
        return result
    answer, output, remark = read_text(result.case.answer, KEPT), result.output, ""
    is_short = max(len(answer), len(output)) < KEPT
    if not output:
        remark = "the program printed nothing"
    elif re.search("[\udc80-\udcff]", got[1]):
        remark = "the output is not UTF-8"
    elif is_short and "".join(answer.split()) == "".join(output.split()):
        remark = "only spacing differs"
        dotted = {
            key: result.details[key].replace(" ", "\N{MIDDLE DOT}") for key in ("expected", "got")
        }
        result = result._replace(details=result.details | dotted)
    elif is_short and answer.casefold().split() == output.casefold().split():
        remark = "only letter case differs"
    elif lookalike := re.fullmatch("'([^\0-\x7f])'", got[1]):
        remark = f"U+{ord(lookalike[1]):04X}"
    return result._replace(reason=f"{result.reason} ({remark})") if remark else result


def shown_texts(result: Result, grader: Grader) -> dict[str, str]:
    """Better parts of the texts than the harness chose."""
    texts, answer = {}, read_text(result.case.answer, KEPT)
    if grader.checker and 1 < answer.count("\n") <= FEW_LINES:
        texts = {"expected": answer, "got": result.output}
    with suppress(Exception):  # a user's own case need not be legal
        if cropping := optional_hook(grader.problem, "cropping"):
            texts["input"] = cropping.crop(
                read_text(result.case.input, CROPPED), result.output, answer
            )[:KEPT]
    return texts


def for_a_screen(result: Result) -> Result:
    """Leave out what other lines repeat, and put many short lines side by side."""
    details = result.details.copy()
    for label in details.keys() & {"expected", "got"}:
        if all(len(line) < WIDTH // 4 for line in details[label].splitlines()):
            details[label] = " | ".join(details[label].splitlines())
    if "where" in details and "stderr" in details:
        details["stderr"] = re.sub(STACK_FRAMES, "", details["stderr"])
    reason = re.sub(r"\nline \d+, column \d+: expected .*", "", result.reason)
    return result._replace(reason="\n".join(map(wrapped, reason.split("\n"))), details=details)


def wrapped(text: str) -> str:
    return textwrap.fill(text, WIDTH, break_on_hyphens=False) if is_terminal() else text


def assumption_of(problem: Problem, case: Case) -> str:
    """What a case takes for granted beyond the statement, or nothing."""
    path = case.input.resolve().with_suffix("")
    folders = {problem.home, *(file.parent for file in problem.origins)}
    names = [str(path.relative_to(folder)) for folder in path.parents if folder in folders]
    assumptions = problem.extra.get("assumptions", {})
    texts = [
        assumptions[pattern]
        for pattern in assumptions
        for name in names
        if fnmatchcase(name, pattern)
    ]
    return "; ".join(dict.fromkeys(texts))


def shortest_name(problem: Problem, case: Case) -> str:
    """A name that leads `explain` to this case alone."""
    short = os.path.basename(case.name)
    sharing = sum(f"/{other.name}".endswith(f"/{short}") for other in problem.cases)
    if re.fullmatch(r"[A-Za-z][\w-]*", short) and sharing == 1 and not Path(short).exists():
        return short
    return f"{problem.name}/{case.name}" if case.name.startswith("-") else case.name
