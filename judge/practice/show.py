"""Print a problem's rules, or one of its programs."""

from pathlib import Path

from ..commands.attempts import NO_ATTEMPT, load_problem
from ..options import ShowOptions
from ..problems.parts import need
from ..problems.text import read_text
from ..records import Fault, Problem
from ..reports.console import Console
from ..running.pool import Pool
from .banner import ENDINGS, halves_of


def main(options: ShowOptions, console: Console) -> int:
    if options.language and options.what != "starter":
        raise Fault("--language goes with --starter")
    if options.function and options.what == "rules":
        raise Fault("--function goes with --starter, --plain or --solution")
    with Pool(1, console.note) as pool:
        problem = load_problem(options.problem, NO_ATTEMPT, pool)
        if options.what == "rules":
            rules, _, _ = read_text(need(problem, "README")).partition("\n## Why ")
            console.say(rules.rstrip())
            return 0
        file = program_file(problem, options)
        console.raw(box_of(file) if options.function else file.read_bytes())
    return 0


def program_file(problem: Problem, options: ShowOptions) -> Path:
    if options.what == "plain":
        return need(problem, "reference")
    if options.what == "solution":
        if not problem.settings.solution:
            raise Fault(f"{problem.name} has no solution of its own")
        return problem.settings.solution
    starter = need(problem, "starter")
    if options.language:
        starter = starter.with_suffix(ENDINGS[options.language])
        if not starter.is_file():
            raise Fault(f"{problem.name} has no {starter.name}")
    return starter


def box_of(file: Path) -> bytes:
    halves = halves_of(read_text(file))
    if not halves:
        raise Fault(f"{file} has no banner line between its function and its input and output")
    return halves.box.encode(errors="surrogateescape")
