"""Look for an input that a program fails, make it small, show it and save it."""

from argparse import ArgumentTypeError
from pathlib import Path

from ...cases import check_undisputed
from ...options import (
    Options,
    add_judging_flags,
    example_problem,
    judging_options,
    parser_for,
    problem_help,
)
from ...pool import Pool
from ...problem import Fault, Problem, bundled
from ...report import announce, show
from ...result import Result
from ...terminal import count, note, say, some_of, visible
from ...text import AS_BYTE
from ..advice.reruns import explain_command, path_word, run_command
from ..formats.targets import load_one, load_settings_here
from ..grading import grader_for
from ..problem_files import file_in, find_file, has_module
from .saving import save
from .search import Found, Plan, Search
from .search_checks import check_search, note_repeats

DESCRIPTION = """\
Look for an input that a program fails, make it small, show it and save it.
Name a PROBLEM, or bring your own --generator and --reference."""


def main(arguments: list[str], pool: Pool) -> int:
    parser = parser_for(
        "stress",
        usage="[PROBLEM] [-s FILE | -c COMMAND] [flags]",
        description=DESCRIPTION,
        example=f"{example_problem('generator.py')} -s attempt.py",
    )
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help=problem_help())
    add = parser.add_argument_group("the search").add_argument
    add("--seed", type=int, default=1, metavar="N", help="the first input's seed (default 1)")
    add("--runs", type=positive, metavar="N", help="inputs to generate (default: 500, or 15 s)")
    add("--out", type=Path, metavar="FOLDER", help="to save in (default counterexamples/PROBLEM)")
    add("--generator", type=Path, metavar="FILE", help="takes a seed, and prints an input")
    add("--reference", type=Path, metavar="FILE", help="reads an input, and prints its answer")
    add_judging_flags(parser)
    parsed = parser.parse_intermixed_args(arguments)
    options = judging_options(parsed)
    is_named = bool(parsed.problem)
    plan = Plan(parsed.seed, parsed.runs, parsed.generator, parsed.reference, validates=is_named)
    problem = problem_for(parsed.problem, plan, options, pool)
    return stress(problem, plan, parsed.out or Path("counterexamples", problem.name), options, pool)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def problem_for(target: str | None, plan: Plan, options: Options, pool: Pool) -> Problem:
    if target:
        problem = load_one(target, options, pool)
        note_unused_validator(problem)
        return problem
    if not (plan.generator and plan.reference):
        raise Fault("name a problem, or give both --generator and --reference")
    problem = load_settings_here("stress", options, pool)
    if has_module(problem, "validator"):
        note("no problem is named, so validator.py does not check the generated inputs")
    return problem


def note_unused_validator(problem: Problem) -> None:
    file = find_file(problem, "validator") or file_in(problem.root, "validator")
    if file and not has_module(problem, "validator"):
        cause = "only a validator.py beside a problem.toml is used"
        note(f"{file.name} does not check the generated inputs: {cause}")


def stress(problem: Problem, plan: Plan, folder: Path, options: Options, pool: Pool) -> int:
    check_undisputed(problem.cases)
    announce(problem, options.program)
    if problem.faults:
        note(some_of(problem.faults))
    search = Search(grader_for(problem, options, pool), plan)
    say(f"seed {plan.seed}")
    try:
        search.run()
    finally:  # also on a fault or an interrupt
        if search.best:
            present(search.best, folder, options)
    if search.best:
        return 1
    check_search(search)
    stored = count(len(search.cases), "stored case")
    say(f"no failure in {stored} and {count(search.generated, 'generated input')}")
    note_repeats(search)
    return 0


def present(found: Found, folder: Path, options: Options) -> None:
    """Save the failure and show it. It is shown even if it cannot be saved."""
    result = found.result
    name = "counterexample (not saved)"
    try:
        saved = save(folder, result.problem, found.text.encode(errors=AS_BYTE), found.answer)
        name = saved.stem
        result = with_commands(result, saved, options)
    except OSError as error:
        raise Fault(f"cannot save the failure in {folder}: {error}") from None
    finally:
        say(visible(f"the smallest failure found, starting from {result.case.name}:"))
        show(result, visible(f"{result.problem.name}/{name}"))


def with_commands(result: Result, saved: Path, options: Options) -> Result:
    target = str(saved.parent)
    if target in bundled():  # the bundled problem's name would win over the folder
        target = f"./{target}"
    rerun = run_command(options, target, saved.stem)
    result = result._replace(saved=f"{saved} and .ans", rerun=rerun)
    if find_file(result.problem, "drawing"):
        see_it = explain_command(options, result.problem.target, path_word(str(saved)))
        return result._replace(see_it=see_it)
    return result
