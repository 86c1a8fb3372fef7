"""Check a problem's folder: its inputs, its answers, its generator and its wrong solutions."""

from argparse import Namespace
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from ..cases import whole
from ..compare import printed
from ..grade import KEPT
from ..problem import Case, Fault, Problem, bundled
from ..program import CompileError
from ..runner import Pool, Result, Runner
from ..terminal import progress, say, visible
from ..text import AS_WINDOWS, as_served
from . import targets
from .grading import FullGrader, grader_of
from .languages.table import build_helper, build_submission, without_site
from .parts import hook, need, part, why_illegal
from .phrases import count
from .practice import behaviour
from .practice.advice import assumption_of

MOST_SHOWN = 10
LARGEST_RECORDED = 1 << 14  # bytes of input

Findings = Iterator[str]  # one for each thing that was looked at: a fault, or nothing
Contents = dict[Path, bytes]


def main(args: Namespace, pool: Pool) -> int:
    if args.regenerate:
        regenerate(args, pool)
    faults = sum(verify(grader_of(whole(problem), pool)) for problem in load(args, pool))
    if faults:
        raise Fault(f"{count(faults, 'fault')} found")
    return 0


def load(args: Namespace, pool: Pool) -> list[Problem]:
    problems = [
        problem for name in args.targets or bundled() for problem in targets.load(name, args, pool)
    ]
    pool.remember(problems, None)
    return problems


def verify(grader: FullGrader) -> int:
    """Return the number of faults."""
    problem, total = grader.problem, 0
    need(problem, "reference")
    for claim, stem, check in CHECKS:
        if not part(problem, stem):
            say(visible(f"skip  {problem.name}: it has no {stem} file"))
        elif check in (generated, recorded) and not is_whole(problem):
            say(visible(f"skip  {problem.name}: its {stem} file is for the problem's own folder"))
        else:
            progress(f"checking {problem.name}")
            findings = list(check(grader))
            faults = list(filter(None, findings))
            heading = f"{'FAIL' if faults else 'ok':5} {problem.name}: {claim} ({len(findings)})"
            say(visible(heading), *(visible(f"      {fault}") for fault in faults[:MOST_SHOWN]))
            total += len(faults)
    return total


def is_whole(problem: Problem) -> bool:
    """Saved counterexamples, or one group of cases, are only a part of their problem."""
    return problem.home == problem.root.resolve()


def inputs(grader: FullGrader) -> Findings:
    problem = grader.problem
    validator = hook(problem, "validator")
    for case in problem.cases:
        fault = why_illegal(validator, "".join(printed(grader.pool.call(grader.input_of, case))))
        yield fault and f"{case.name}: {fault}"
    for pattern in problem.extra.get("assumptions", {}) if is_whole(problem) else ():
        alone = problem._replace(extra={"assumptions": {pattern: "matches"}})
        if not any(assumption_of(alone, case) for case in problem.cases):
            yield f"the assumption '{pattern}' matches no case"


def answers(grader: FullGrader) -> Findings:
    problem = grader.problem._replace(trust_answers=False)
    reference = build_helper(need(problem, "reference"), grader.pool)

    def finding(runner: Runner, case: Case) -> str:
        # The stored answer plays the output, or a checker that ignores it would never see it.
        right = case._replace(answer=grader.answer_from(runner, reference, case, case.name))
        stored = case.answer
        if problem.compare != "exact":
            stored = as_served(stored, runner.scratch / "stored", AS_WINDOWS)
        result = grader._replace(problem=problem).assess(
            runner, Result(problem, "AC", case=right), stored
        )
        return f"{case.name}: {result.reason}" if result.failed else ""

    return grader.pool.map(finding, problem.cases)


def planned_inputs(problem: Problem) -> Contents:
    """The inputs that the generator names."""
    if not part(problem, "generator") or not is_whole(problem):
        return {}
    cases = hook(problem, "generator").cases()
    return {problem.root / "generated" / f"{name}.in": text.encode() for name, text in cases}


def generated(grader: FullGrader) -> Findings:
    stored = {case.input for case in grader.problem.cases if case.input.parent.name == "generated"}
    planned = planned_inputs(grader.problem)
    for path, data in planned.items():
        same = path in stored and path.read_bytes() == data
        yield "" if same else f"generated/{path.name} is missing or differs; see --regenerate"
    for path in sorted(stored - planned.keys()):
        yield f"generated/{path.name} does not come from the generator"


def solutions(grader: FullGrader) -> Findings:
    """A wrong solution need only fail among all the problem's cases."""
    problem = grader.problem
    wrong, folder = problem.extra.get("wrong", {}), behaviour.wrong_file(problem, "")
    names = {file.name for file in folder.glob("[!.]*.*")} | problem.extra.get(
        "variants", {}
    ).keys()
    for name in sorted(names - wrong.keys()):
        yield f"wrong/{name} has no verdict in problem.toml"
    expected = {
        folder / name: wrong[name] for name in wrong if is_whole(problem) or wrong[name] == "AC"
    }
    if problem.solution:
        expected[problem.solution] = "AC"
    for file, wanted in expected.items():
        got = first_verdict(grader, file)
        yield "" if got == wanted else f"{file.name}: expected {wanted}, got {got}"


def running(grader: FullGrader, source: Path, *arguments: str) -> FullGrader:
    """A grader of one of the problem's own programs, which needs no reasons from a checker."""
    program = without_site(build_submission(source, grader.pool)).given(*arguments)
    return grader._replace(
        program=program, checker=grader.checker if grader.problem.checker_decides else None
    )


def first_verdict(grader: FullGrader, source: Path) -> str:
    """The verdict of the smallest case that a program fails."""
    cases = sorted(grader.problem.cases, key=lambda case: case.input.stat().st_size)
    try:
        results = grader.pool.map(running(grader, source).grade, cases)
    except CompileError:
        return "CE"
    return next((result.verdict for result in results if result.failed), "AC")


def observe(grader: FullGrader) -> behaviour.Behaviour:
    """Run each form of the wrong solutions that fail in the same way on any machine."""
    problem, extra = grader.problem, grader.problem.extra
    cases = {
        behaviour.key_of(problem, case): case
        for case in problem.cases
        if case.input.stat().st_size <= LARGEST_RECORDED
        and not any(fnmatchcase(case.name, pattern) for pattern in extra.get("unrecorded", ()))
    }
    cases.pop("", None)
    is_wrong: dict[tuple[Case, bytes], bool] = {}  # many print the same, so each is assessed once

    def marks_of(wrong: FullGrader) -> behaviour.Marks:
        def mark(runner: Runner, case: Case) -> str:
            run = wrong.run(runner, wrong.input_of(runner, case))
            run = run._replace(case=case, output=next(printed(runner.output), "")[:KEPT])
            key = case, runner.output.read_bytes()
            if not run.failed and key not in is_wrong:
                is_wrong[key] = wrong.assess(runner, run, runner.output).failed
            return (
                behaviour.mark_of(run)
                if run.verdict == "RE" or (not run.failed and is_wrong[key])
                else ""
            )

        return {
            key: mark
            for key, mark in zip(cases, grader.pool.map(mark, list(cases.values())))
            if mark
        }

    programs: dict[str, dict[str, behaviour.Marks]] = {}
    for name, verdict in sorted(extra.get("wrong", {}).items()):
        for words in (
            sorted(["", *extra.get("variants", {}).get(name, [])])
            if verdict in ("WA", "RE")
            else ()
        ):
            progress(f"running wrong/{name}")
            wrong = running(grader, behaviour.wrong_file(problem, name), *words.split())
            programs.setdefault(name, {})[words] = marks_of(wrong)
    return behaviour.Behaviour(list(cases), programs)


def recorded(grader: FullGrader) -> Findings:
    stored, observed = behaviour.load(grader.problem), observe(grader)
    if stored.cases != observed.cases:
        yield "behaviour.json was recorded on other cases; see --regenerate"
    for name in sorted(stored.programs.keys() | observed.programs.keys()):
        same = stored.programs.get(name) == observed.programs.get(name)
        yield "" if same else f"wrong/{name} differs from behaviour.json; see --regenerate"


def regenerate(args: Namespace, pool: Pool) -> None:
    """Behaviour is recorded on the new cases, so this takes two passes."""
    written: dict[str, int] = {}
    for derive in new_cases, new_behaviour:
        for problem in load(args, pool):
            for path, data in derive(grader_of(problem, pool)).items():
                if is_new := not path.exists() or path.read_bytes() != data:
                    path.parent.mkdir(exist_ok=True)
                    path.write_bytes(data)
                written[problem.name] = written.get(problem.name, 0) + is_new
            written.setdefault(problem.name, 0)
    say(*(visible(f"{name}: wrote {count(number, 'file')}") for name, number in written.items()))


def new_cases(grader: FullGrader) -> Contents:
    """The generator's cases, and answers for the other inputs that have none."""
    problem, scratch = grader.problem, grader.pool.folder()
    reference, planned = (
        build_helper(need(problem, "reference"), grader.pool),
        planned_inputs(problem),
    )
    cases = [
        case
        for case in problem.cases
        if not case.answer.exists() and case.input.parent.name != "generated"
    ]
    for number, (path, data) in enumerate(planned.items()):
        (scratch / str(number)).write_bytes(data)
        cases.append(Case(path.stem, scratch / str(number), path.with_suffix(".ans")))

    def answer(runner: Runner, case: Case) -> tuple[Path, bytes]:
        return case.answer, grader.answer_from(runner, reference, case, case.name).read_bytes()

    return planned | dict(grader.pool.map(answer, cases))


def new_behaviour(grader: FullGrader) -> Contents:
    observed = is_whole(whole(grader.problem)) and observe(grader)
    if not observed or not observed.programs:
        return {}
    return {behaviour.file_of(grader.problem): behaviour.as_text(observed).encode()}


# What is claimed, the file that the check needs, and the check.
CHECKS = (
    ("every input is legal", "validator", inputs),
    ("the reference agrees with every answer", "reference", answers),
    ("generated cases regenerate byte for byte", "generator", generated),
    ("every solution gets its expected verdict", "reference", solutions),
    ("the wrong solutions behave as recorded", "behaviour", recorded),
)
