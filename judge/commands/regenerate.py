"""Write what a problem's folder derives from its programs: cases, answers and behaviour."""

from pathlib import Path

from ..grading.grader import Grader
from ..phrases import count
from ..practice import behaviour
from ..problems.parts import need
from ..problems.selecting import whole
from ..records import Case, Problem
from ..reports.console import Console
from ..running.building import Builder
from ..running.pool import Pool, default_jobs
from ..running.runner import Runner
from .answers import Reference
from .attempts import NO_ATTEMPT, guard_cases, load_problems
from .verify import is_whole, planned_cases

Contents = dict[Path, bytes]


def regenerate(targets: list[str], console: Console) -> None:
    """Behaviour is recorded on the new cases, so this takes two passes."""
    written: dict[str, int] = {}
    for derive in new_cases, new_behaviour:
        with Pool(default_jobs(), console.note) as pool:
            builder = Builder(pool, console.progress)
            problems = load_problems(targets, NO_ATTEMPT, pool)
            guard_cases(problems, pool)
            derived = [(problem.name, derive(builder, problem)) for problem in problems]
        for name, contents in derived:  # only now that the case files are no longer guarded
            written[name] = written.get(name, 0) + write_changed(contents)
    for name, number in written.items():
        console.line(f"{name}: wrote {count(number, 'file')}")


def new_cases(builder: Builder, problem: Problem) -> Contents:
    """The generator's cases, and answers for the other inputs that have none."""
    reference = Reference(builder, Grader(builder, problem), need(problem, "reference"))
    inputs, scratch = planned_cases(problem), builder.pool.folder()
    cases = [
        case
        for case in problem.cases
        if not case.answer.exists() and case.input.parent.name != "generated"
    ]
    for number, (path, data) in enumerate(inputs.items()):
        (scratch / str(number)).write_bytes(data)
        cases.append(Case(path.stem, scratch / str(number), path.with_suffix(".ans")))

    def answer(runner: Runner, case: Case) -> tuple[Path, bytes]:
        return case.answer, reference.answer(runner, case, f"reference ({case.name})").read_bytes()

    return inputs | dict(builder.pool.map(answer, cases))


def new_behaviour(builder: Builder, problem: Problem) -> Contents:
    if not is_whole(problem) or not behaviour.recorded_programs(problem):
        return {}
    observed = behaviour.observe(builder, whole(problem))
    return {behaviour.file_of(problem): behaviour.as_text(observed).encode()}


def write_changed(contents: Contents) -> int:
    changed = [
        path for path in contents if not path.exists() or path.read_bytes() != contents[path]
    ]
    for path in changed:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(contents[path])
    return len(changed)
