"""Look for an input that a program fails, make it small, show it and save it."""

from pathlib import Path

from ..commands import reruns
from ..commands.answers import Reference
from ..commands.attempts import announce, as_attempted, guard_cases, load_problem, program_of
from ..commands.failures import Failures
from ..grading.grader import Grader
from ..options import StressOptions
from ..phrases import count
from ..problems.origins import bundled
from ..problems.parts import need
from ..problems.selecting import only
from ..records import Case, Fault, Hint, Problem, Settings
from ..reports.console import Console
from ..running.building import Builder
from ..running.pool import Pool, default_jobs
from ..signals import uninterrupted
from .saving import save
from .search import Finds, Search
from .sources import ProblemSource, ProgramSource
from .trials import Failure, Trials


def main(options: StressOptions, console: Console) -> int:
    with Pool(default_jobs(), console.note) as pool:
        problem = problem_of(options, pool)
        folder = options.out or Path("counterexamples", problem.name)
        if folder.exists() and not folder.is_dir():
            raise Fault(f"--out {folder} is not a folder")
        announce(problem, options.attempt, console)
        finds = Finds(pool, console)
        search = prepare(options, problem, finds)
        console.line(f"seed {options.seed}")
        try:
            search.run(options.seed, options.runs)
        finally:  # also on a fault or an interrupt
            if failure := finds.best or finds.unclaimed:
                with uninterrupted():
                    present(failure, folder, problem, options, finds)
    if failure:
        return failure.result.verdict.exit_status
    stored = f"{count(len(problem.cases), 'stored case')} and " if problem.cases else ""
    console.line(f"no failure in {stored}{count(search.generated, 'generated input')}")
    return 0


def problem_of(options: StressOptions, pool: Pool) -> Problem:
    if options.problem:
        problem = load_problem(options.problem, options.attempt, pool)
        guard_cases([problem], pool)
        return only(problem, [case for case in problem.cases if not case.fault])
    if options.generator and options.reference:
        return as_attempted(Problem("stress", "", Path(), Settings(), []), options.attempt)
    raise Fault("name a problem, or give both --generator and --reference")


def prepare(options: StressOptions, problem: Problem, finds: Finds) -> Search:
    builder = Builder(finds.pool, finds.console.progress)
    program, grader = program_of(problem, options.attempt, builder), Grader(builder, problem)
    reference = Reference(builder, grader, options.reference or need(problem, "reference"))
    trials = Trials(grader, program, reference)
    if options.generator:
        return Search(problem, finds, trials, ProgramSource(builder, problem, options.generator))
    return Search(problem, finds, trials, ProblemSource(problem))


def present(
    failure: Failure, folder: Path, problem: Problem, options: StressOptions, finds: Finds
) -> None:
    """Save the failure and show it. Each is tried even if the other cannot be done."""
    failures = Failures(problem, options.attempt)
    result = failure.result._replace(name="counterexample (not saved)", input=failure.text)
    try:
        saved = save(folder, problem, failure.text, failure.answer)
        case = Case(saved.stem, saved, saved.with_suffix(".ans"))
        hints = [Hint("saved", f"{saved} and .ans", is_command=True)]
        hints.append(reruns.rerun(options.attempt, as_target(saved.parent), case.name))
        if failures.can_draw:
            hints.append(reruns.see_it(options.attempt, problem.target, str(saved)))
        result = failures.with_input(result, case)
        result = result._replace(name=case.name, hints=(*result.hints, *hints))
    except OSError as error:
        raise Fault(f"cannot save the failure in {folder}: {error.strerror or error}") from None
    finally:
        finds.console.line(f"the smallest failure found, starting from {failure.origin}:")
        finds.console.result(result)


def as_target(folder: Path) -> str:
    """A bundled problem's name would win over a folder of that name."""
    return f"./{folder}" if str(folder) in bundled() else str(folder)
