"""From the options that name an attempt to the problems that it meets, and the program itself."""

import os
from pathlib import Path

from ..options import Attempt
from ..problems.origins import SUITE, bundled
from ..problems.settings import flag_notes, with_flags
from ..problems.targets import Loader
from ..records import Fault, Limits, Problem, Settings
from ..reports.console import Console
from ..reports.plans import plan_line
from ..running.building import Builder
from ..running.languages import NATIVE_ENDINGS
from ..running.pool import Pool
from ..running.programs import Program, from_command

NO_ATTEMPT = Attempt(source=None, command=None, debug=False, flags={})
MOST_TLES = 3  # after which a run on a terminal ends


def source_of(attempt: Attempt) -> Path | None:
    if attempt.source is None:
        return None
    return Path(os.path.expanduser(attempt.source))  # make leaves ~ as it is


def load_problems(targets: list[str], attempt: Attempt, pool: Pool) -> list[Problem]:
    """The problems named, or else the whole suite, with the command line's settings."""
    loader = Loader(pool.folder, source_of(attempt))
    problems = [problem for target in targets or bundled() for problem in loader.load(target)]
    if not problems:
        raise Fault(f"no problems in {SUITE}")
    return [as_attempted(problem, attempt) for problem in problems]


def load_problem(target: str, attempt: Attempt, pool: Pool) -> Problem:
    first, *others = load_problems([target], attempt, pool)
    if others and not (first.root / "problem.toml").exists():
        raise Fault(f"{target} holds several problems; name one")
    return first


def guard_cases(problems: list[Problem], pool: Pool) -> None:
    """To be called before any program runs."""
    homes = [problem.settings.home for problem in problems]
    files = [home for home in homes if home and home.is_file()]  # a JSON file of cases
    for case in (case for problem in problems for case in problem.cases):
        if not case.fault:
            files += [case.input, case.answer]
        elif case.input.is_file() and os.access(case.input, os.R_OK):
            files.append(case.input)
    pool.vault.keep(files)


def as_attempted(problem: Problem, attempt: Attempt) -> Problem:
    source = source_of(attempt) or (None if attempt.is_given else problem.settings.solution)
    is_debugged = attempt.debug and source is not None and source.suffix.lower() in NATIVE_ENDINGS

    def adapted(settings: Settings) -> Settings:
        settings = with_flags(settings, attempt.flags)
        return settings._replace(limits=relaxed(settings.limits)) if is_debugged else settings

    settings = adapted(problem.settings)
    notes = flag_notes(problem.settings, settings, attempt.flags)
    if attempt.debug and not is_debugged:
        notes.append("--debug has no effect here: it is for C and C++ sources")
    cases = [
        case._replace(settings=adapted(case.settings)) if case.settings else case
        for case in problem.cases
    ]
    return problem._replace(settings=settings, cases=cases, notes=(*problem.notes, *notes))


def relaxed(limits: Limits) -> Limits:
    """Room for the sanitizers, and for a build without optimisation."""
    return limits._replace(
        cpu=limits.cpu * 5,
        wall=limits.wall and limits.wall * 5,
        memory=limits.memory * 4 + 512,
        stack=limits.memory * 2,
    )


def plan_of(problem: Problem, attempt: Attempt, way: str = "") -> str:
    solution = problem.settings.solution
    if attempt.command is not None:
        program = attempt.command
    elif attempt.source is not None:
        program = attempt.source
    elif not solution:
        raise Fault(f"{problem.name} has no solution of its own; give -s FILE or -c COMMAND")
    elif solution.resolve().is_relative_to(SUITE.parent / "solutions"):
        program = "the bundled solution"
    else:
        program = f"its own {solution.name}"
    return plan_line(problem, program, way)


def announce(problem: Problem, attempt: Attempt, console: Console, way: str = "") -> None:
    console.line(plan_of(problem, attempt, way))
    for note in problem.notes:
        console.note(note)


def program_of(problem: Problem, attempt: Attempt, builder: Builder) -> Program:
    """The program under test, or else the problem's own solution. It raises CompileError."""
    if attempt.command is not None:
        return from_command(attempt.command)
    source = source_of(attempt)
    if source and problem.settings.function:
        from ..practice.boxes import program_or_box

        return program_or_box(builder, problem, source, attempt.debug)
    source = source or problem.settings.solution
    assert source, "plan_of refuses a call with no program"
    return builder.program(source, attempt.debug)
