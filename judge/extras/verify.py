"""Check a problem's folder: its inputs, its answers, its generator and its wrong solutions."""

from argparse import Namespace
from collections import Counter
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
from .languages.table import build_helper, build_submission
from .parts import count, hook, need, part, why_illegal
from .practice import behaviour
from .practice.advice import assumption_of

MOST_SHOWN = 10
LARGEST_RECORDED = 1 << 14  # bytes of input

Findings = Iterator[str]  # one for each thing that was looked at: a fault, or nothing
Contents = dict[Path, bytes]


def main(args: Namespace, pool: Pool) -> int:
    if args.regenerate:
        regenerate(args, pool)
    if faults := sum(verify(grader_of(whole(problem), pool)) for problem in load(args, pool)):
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
        if not part(problem, stem) or (check in (generated, recorded) and not is_whole(problem)):
            say(visible(f"skip  {problem.name}: it has no {stem} file of its own"))
            continue
        progress(f"checking {problem.name}")
        findings = list(check(grader))
        faults = [f"      {finding}" for finding in findings if finding]
        heading = f"{'FAIL' if faults else 'ok':5} {problem.name}: {claim} ({len(findings)})"
        say(*map(visible, [heading, *faults[:MOST_SHOWN]]))
        total += len(faults)
    return total


def is_whole(problem: Problem) -> bool:
    """Saved counterexamples, or one group of cases, are only a part of their problem."""
    return problem.home == problem.root.resolve()


def inputs(grader: FullGrader) -> Findings:
    problem, validator = grader.problem, hook(grader.problem, "validator")
    for case in problem.cases:
        fault = why_illegal(validator, "".join(printed(grader.pool.call(grader.input_of, case))))
        yield fault and f"{case.name}: {fault}"
    for pattern in problem.extra.get("assumptions", ()) if is_whole(problem) else ():
        alone = problem._replace(extra={"assumptions": {pattern: "it matches"}})
        if not any(assumption_of(alone, case) for case in problem.cases):
            yield f"the assumption '{pattern}' matches no case"


def answers(grader: FullGrader) -> Findings:
    problem = grader.problem._replace(trust_answers=False)
    reference = build_helper(need(problem, "reference"), grader.pool)

    def finding(runner: Runner, case: Case) -> str:
        # The stored answer plays the output, or a checker that ignores it would never see it.
        result, stored = (
            Result(problem, "AC", case=grader.answered(runner, reference, case)),
            case.answer,
        )
        if problem.compare != "exact":
            stored = as_served(stored, runner.scratch / "stored", AS_WINDOWS)
        reason = grader._replace(problem=problem).assess(runner, result, stored).reason
        return reason and f"{case.name}: {reason}"

    return grader.pool.map(finding, problem.cases)


def planned_inputs(problem: Problem) -> Contents:
    """The inputs that the generator names."""
    cases = (
        hook(problem, "generator").cases()
        if part(problem, "generator") and is_whole(problem)
        else ()
    )
    return {problem.root / f"generated/{name}.in": text.encode() for name, text in cases}


def generated(grader: FullGrader) -> Findings:
    stored = {case.input for case in grader.problem.cases if case.input.parent.name == "generated"}
    planned = planned_inputs(grader.problem)
    for path in planned:
        is_same = path in stored and path.read_bytes() == planned[path]
        yield "" if is_same else f"generated/{path.name} is missing or differs; see --regenerate"
    for path in sorted(stored - planned.keys()):
        yield f"generated/{path.name} does not come from the generator"


def solutions(grader: FullGrader) -> Findings:
    """A wrong solution need only fail among all the problem's cases."""
    problem = grader.problem
    wrong, folder = problem.extra.get("wrong", {}), behaviour.wrong_folder(problem)
    names = {*(file.name for file in folder.glob("[!.]*.*")), *problem.extra.get("variants", ())}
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


def running(grader: FullGrader, source: Path, words: str = "") -> FullGrader:
    """A grader of one of the problem's own programs. It needs no checker just for reasons."""
    program = build_submission(source, grader.pool, False).given(*words.split())
    return grader._replace(
        program=program, checker=None if grader.problem.unique_answer else grader.checker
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
        case: key
        for case in problem.cases
        if (key := behaviour.key_of(problem, case))
        and case.input.stat().st_size <= LARGEST_RECORDED
        and not any(fnmatchcase(case.name, pattern) for pattern in extra.get("unrecorded", ()))
    }
    # Many forms print the same, so each output is assessed once.
    assessed: dict[object, Result] = {}

    def mark(runner: Runner, case: Case) -> str:
        run = wrong.run(runner, wrong.input_of(runner, case))
        output = "".join(printed(runner.output))
        if not run.failed and (case, output) not in assessed:
            assessed[case, output] = wrong.assess(
                runner, run._replace(case=case, output=output[:KEPT]), runner.output
            )
        return behaviour.mark_of(run if run.failed else assessed[case, output])

    observed = behaviour.Behaviour(list(cases.values()), {})
    for name, verdict in sorted(extra.get("wrong", {}).items()):
        if verdict not in ("WA", "RE"):
            continue
        for words in sorted(["", *extra.get("variants", {}).get(name, ())]):
            wrong = running(grader, behaviour.wrong_folder(problem) / name, words)
            marks = zip(observed.cases, list(grader.pool.map(mark, list(cases))))
            observed.programs.setdefault(name, {})[words] = {
                key: mark for key, mark in marks if mark
            }
    return observed


def recorded(grader: FullGrader) -> Findings:
    stored, observed = behaviour.load(grader.problem), observe(grader)
    if stored.cases != observed.cases:
        yield "behaviour.json was recorded on other cases; see --regenerate"
    for name in sorted({*stored.programs, *observed.programs}):
        is_same = stored.programs.get(name) == observed.programs.get(name)
        yield "" if is_same else f"wrong/{name} differs from behaviour.json; see --regenerate"


def regenerate(args: Namespace, pool: Pool) -> None:
    """Behaviour is recorded on the new cases, so this takes two passes."""
    written: Counter[str] = Counter()
    for derive in new_cases, new_behaviour:
        for problem in load(args, pool):
            contents = derive(grader_of(problem, pool))
            changed = [
                path
                for path in contents
                if not path.exists() or path.read_bytes() != contents[path]
            ]
            for path in changed:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(contents[path])
            written[problem.name] += len(changed)
    for name in written:
        say(visible(f"{name}: wrote {count(written[name], 'file')}"))


def new_cases(grader: FullGrader) -> Contents:
    """The generator's cases, and answers for the other inputs that have none."""
    problem, pool = grader.problem, grader.pool
    reference, contents = build_helper(need(problem, "reference"), pool), planned_inputs(problem)
    cases = [
        case
        for case in problem.cases
        if not case.answer.exists() and case.input.parent.name != "generated"
    ]
    for path, data in contents.items():
        cases.append(Case(path.stem, pool.folder() / "input", path.with_suffix(".ans")))
        cases[-1].input.write_bytes(data)
    for case in cases:
        contents[case.answer] = pool.call(grader.answered, reference, case).answer.read_bytes()
    return contents


def new_behaviour(grader: FullGrader) -> Contents:
    problem = whole(grader.problem)
    if is_whole(problem) and (observed := observe(grader)).programs:
        return {problem.root / behaviour.FILE: behaviour.as_text(observed).encode()}
    return {}


# What is claimed, the file that the check needs, and the check.
CHECKS = (
    ("every input is legal", "validator", inputs),
    ("the reference agrees with every answer", "reference", answers),
    ("generated cases regenerate byte for byte", "generator", generated),
    ("every solution gets its expected verdict", "reference", solutions),
    ("the wrong solutions behave as recorded", "behaviour", recorded),
)
