"""Check a problem's folder: its inputs, its answers, its generator and its wrong solutions."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..grading.grader import Grader
from ..options import VerifyOptions
from ..phrases import count
from ..practice import behaviour
from ..problems.parts import hook, illegality, need, part
from ..problems.selecting import assumption_of, whole
from ..problems.text import read_printed, tidy
from ..records import Case, CompileError, Fault, Problem, Result, Verdict
from ..reports.console import Console
from ..running.building import Builder
from ..running.pool import Pool, default_jobs
from ..running.runner import Runner
from .answers import Reference
from .attempts import NO_ATTEMPT, guard_cases, load_problems

MOST_SHOWN = 10
Findings = Iterator[str]  # one for each thing that was looked at: a fault, or nothing


class Check(NamedTuple):
    claim: str
    needs: str  # the stem of a file
    findings: Callable[[Builder, Problem], Findings]
    needs_all_cases: bool = False


def main(options: VerifyOptions, console: Console) -> int:
    if options.regenerate:
        from .regenerate import regenerate

        regenerate(options.targets, console)
    with Pool(default_jobs(), console.note) as pool:
        builder = Builder(pool, console.progress)
        problems = [whole(problem) for problem in load_problems(options.targets, NO_ATTEMPT, pool)]
        guard_cases(problems, pool)
        faults = sum(verify(builder, problem, console) for problem in problems)
    if faults:
        raise Fault(f"{count(faults, 'fault')} found")
    return 0


def verify(builder: Builder, problem: Problem, console: Console) -> int:
    """Return the number of faults."""
    need(problem, "reference")
    for note in problem.notes:
        console.note(note)
    total = 0
    for check in CHECKS:
        if not part(problem, check.needs):
            console.line(f"skip  {problem.name}: it has no {check.needs} file")
        elif check.needs_all_cases and not is_whole(problem):
            console.line(
                f"skip  {problem.name}: its {check.needs} file is for the problem's own folder"
            )
        else:
            console.progress(f"checking that {check.claim}")
            findings = list(check.findings(builder, problem))
            faults = list(filter(None, findings))
            console.line(
                f"{'FAIL' if faults else 'ok':<5} {problem.name}: {check.claim} ({len(findings)})"
            )
            for fault in faults[:MOST_SHOWN]:
                console.line(f"      {fault}")
            total += len(faults)
    return total


def is_whole(problem: Problem) -> bool:
    """Saved counterexamples, or one group of cases, are only a part of their problem."""
    return problem.settings.home == problem.root.resolve()


def inputs(builder: Builder, problem: Problem) -> Findings:
    why_illegal, grader = illegality(problem), Grader(builder, problem)
    for case in problem.cases:
        with builder.pool.runner() as runner:
            fault = why_illegal(read_printed(grader.input_of(runner, case)))
        yield fault and f"{case.name}: {fault}"
    yield from idle_assumptions(problem)


def answers(builder: Builder, problem: Problem) -> Findings:
    untrusting = problem._replace(settings=problem.settings._replace(trust_answers=False))
    grader = Grader(builder, untrusting)
    reference = Reference(builder, grader, need(problem, "reference"))

    def finding(runner: Runner, case: Case) -> str:
        # The stored answer plays the output, or a checker that ignores it would never see it.
        right = case._replace(answer=reference.answer(runner, case))
        stored = builder.pool.vault.copy(case.answer, runner.folder / "stored")
        if problem.settings.comparison.mode != "exact":
            tidy(stored, from_windows=True)
        result = grader.assess(runner, right, stored, Result(problem.name, case.name, Verdict.AC))
        return f"{case.name}: {result.reason}" if result.failed else ""

    yield from builder.pool.map(finding, problem.cases)


def planned_cases(problem: Problem) -> dict[Path, bytes]:
    """The inputs that the generator names, by their path."""
    file = part(problem, "generator")
    if not file or not is_whole(problem):
        return {}
    cases = hook(problem, "generator").cases()
    return {file.parent / "generated" / f"{name}.in": text.encode() for name, text in cases}


def generated(_: Builder, problem: Problem) -> Findings:
    stored = {
        case.input.resolve() for case in problem.cases if case.input.parent.name == "generated"
    }
    planned = planned_cases(problem)
    for path, data in planned.items():
        same = path.resolve() in stored and path.read_bytes() == data
        yield "" if same else f"generated/{path.name} is missing or differs; see --regenerate"
    for path in sorted(stored - {path.resolve() for path in planned}):
        yield f"generated/{path.name} does not come from the generator"


def solutions(builder: Builder, problem: Problem) -> Findings:
    """A wrong solution need only fail among all the problem's cases."""
    settings, folder = problem.settings, need(problem, "reference").parent / "wrong"
    expected = {folder / name: verdict for name, verdict in settings.wrong}
    for file in sorted(set(folder.glob("[!.]*.*")) - set(expected)):
        yield f"wrong/{file.name} has no verdict in problem.toml"
    for name in sorted(dict(settings.variants).keys() - dict(settings.wrong).keys()):
        yield f"wrong/{name} has variants, but no verdict in problem.toml"
    if not is_whole(problem):
        expected = {file: verdict for file, verdict in expected.items() if verdict == Verdict.AC}
    if settings.solution:
        expected[settings.solution] = Verdict.AC
    for file, wanted in expected.items():
        got = first_verdict(builder, problem, file)
        yield "" if got == wanted else f"{file.name}: expected {wanted}, got {got}"


def first_verdict(builder: Builder, problem: Problem, source: Path) -> Verdict:
    """The verdict of the smallest case that a program fails."""
    try:
        program = builder.own(source)
    except CompileError:
        return Verdict.CE
    grader = Grader(builder, problem)
    cases = iter(sorted(problem.cases, key=lambda case: case.input.stat().st_size))
    for graded in builder.pool.map(lambda runner, case: grader.grade(runner, program, case), cases):
        if graded.result.failed:
            return graded.result.verdict
    return Verdict.AC


def idle_assumptions(problem: Problem) -> Findings:
    for assumption in problem.settings.assumptions if is_whole(problem) else ():
        alone = problem.settings._replace(assumptions=(assumption,))
        if not any(assumption_of(case, alone) for case in problem.cases):
            yield f"the assumption '{assumption.pattern}' matches no case"


CHECKS = (
    Check("every input is legal", "validator", inputs),
    Check("the reference agrees with every answer", "reference", answers),
    Check("generated cases regenerate byte for byte", "generator", generated, needs_all_cases=True),
    Check("every solution gets its expected verdict", "reference", solutions),
    Check(
        "the wrong solutions behave as recorded",
        behaviour.STEM,
        behaviour.check,
        needs_all_cases=True,
    ),
)
