"""Check a problem's folder: its inputs, its answers, its generator and its wrong solutions."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...cases import check_complete
from ...errors import writing_to
from ...grade import assess
from ...options import Options, example_problem, parser_for, problem_help
from ...pool import Pool
from ...problem import Case, Fault, Problem, Verdict, bundled
from ...program import CompileError
from ...report import reason_of
from ...result import Result
from ...runner import Runner
from ...stamps import UserFiles
from ...terminal import count, progress, say, visible
from ...text import AS_WINDOWS, as_served, is_blank
from ..advice import behaviour
from ..formats import targets
from ..grading import Helper, checker_of, served_text
from ..problem_files import Validator, find_file, is_assumed, need_file, need_module
from .derived import (
    Contents,
    is_generated,
    is_whole,
    new_behaviour,
    new_cases,
    observe,
    own_grader,
    planned_inputs,
)
from .saving import write_all

DESCRIPTION = """\
Check a problem's own files: that its inputs are legal, that its reference
agrees with every answer, and that its wrong solutions fail as listed. This is
for those who write problems; to judge an attempt, use `run`."""
MOST_SHOWN = 10
ALL_BLANK = (
    "every answer is blank; delete these answers, and use --regenerate. "
    "The reference is run as a program, and needs mending first only if it prints nothing"
)

Findings = Iterator[str | None]  # one for each thing that was looked at: its fault, if it has one


class Check(NamedTuple):
    claim: str
    stem: str  # of the file that it needs
    needs_all_cases: bool
    run: Callable[[Problem, Pool], Findings]


def main(arguments: list[str], pool: Pool) -> int:
    parser = parser_for("verify", "[PROBLEM ...] [--regenerate]", DESCRIPTION, example_problem())
    add = parser.add_argument
    add("problems", nargs="*", metavar="PROBLEM", help=f"{problem_help()} (default: all bundled)")
    add(
        "--regenerate",
        action="store_true",
        help="first write the generated cases, any missing answers, and behaviour.json",
    )
    parsed = parser.parse_intermixed_args(arguments)
    names = parsed.problems or bundled()
    if parsed.regenerate:
        regenerate(names, pool)
    if faults := sum(verify(problem, pool) for problem in load(names, pool)):
        raise Fault(f"{count(faults, 'fault')} found")
    return 0


def load(names: list[str], pool: Pool) -> list[Problem]:
    problems = [problem for name in names for problem in targets.load(name, Options(), pool)]
    pool.user_files.remember_problems(problems)
    return problems


def regenerate(names: list[str], pool: Pool) -> None:
    """Behaviour is recorded on the new cases, so this takes two passes."""
    written: Counter[str] = Counter()
    for derive in new_cases, new_behaviour:
        for problem in load(names, pool):
            written[problem.name] += write_changed(derive(problem, pool))
        pool.user_files = UserFiles()  # those changes were our own
    for name, number in written.items():
        say(visible(f"{name}: wrote {count(number, 'file')}"))


def write_changed(contents: Contents) -> int:
    written = 0
    for path, data in contents.items():
        if not path.exists() or path.read_bytes() != data:
            write_file(path, data)
            written += 1
    return written


def write_file(path: Path, data: bytes) -> None:
    """A new file is whole or absent, since a part of an answer would never be written again."""
    with writing_to(path):
        if path.exists() or path.is_symlink():  # in place, so that its links and its mode stay
            path.write_bytes(data)
        else:
            write_all(path.parent, {path.name: data})


def verify(problem: Problem, pool: Pool) -> int:
    """Return the number of faults."""
    check_complete(problem)
    need_file(problem, "reference")
    total = 0
    for check in CHECKS:
        if not find_file(problem, check.stem) or (check.needs_all_cases and not is_whole(problem)):
            say(visible(f"skip  {problem.name}: it has no {check.stem} file of its own"))
            continue
        progress(f"checking {problem.name}")
        findings = list(check.run(problem, pool))
        faults = [finding for finding in findings if finding]
        outcome = "FAIL" if faults else "ok"
        say(visible(f"{outcome:5} {problem.name}: {check.claim} ({len(findings)})"))
        for fault in faults[:MOST_SHOWN]:
            say(visible(f"      {fault}"))
        total += len(faults)
    return total


def inputs(problem: Problem, pool: Pool) -> Findings:
    need_module(problem, "validator")
    validator = Validator(problem)
    with pool.runner() as runner:
        for case in problem.cases:
            fault = validator.why_illegal(served_text(runner, problem, case))
            yield f"{case.name}: {fault}" if fault else None
    if is_whole(problem):
        for pattern in problem.practice.assumptions:
            if not any(is_assumed(problem, case, pattern) for case in problem.cases):
                yield f"the assumption '{pattern}' matches no case"


def answers(problem: Problem, pool: Pool) -> Findings:
    """The stored answer plays the output, or a checker that ignores it would never see it."""
    problem = problem._replace(trust_answers=False)
    checker = checker_of(problem, pool)
    reference = Helper(need_file(problem, "reference"), problem, pool)

    def finding(runner: Runner, case: Case) -> str | None:
        stored = case.answer
        if problem.compare != "exact":
            stored = as_served(stored, runner.scratch / "stored", AS_WINDOWS)
        unjudged = Result(problem, reference.answered(runner, case), "AC")
        result = assess(runner, unjudged, stored, checker)
        return f"{case.name}: {reason_of(result)}" if result.failed else None

    if is_whole(problem) and all(is_blank(case.answer) for case in problem.cases):
        yield ALL_BLANK
    yield from pool.map(finding, problem.cases)


def generated(problem: Problem, pool: Pool) -> Findings:
    stored = {case.input for case in problem.cases if is_generated(case)}
    planned = planned_inputs(problem)
    for path, data in planned.items():
        is_same = path in stored and path.read_bytes() == data
        yield None if is_same else f"generated/{path.name} is missing or differs; see --regenerate"
    for path in sorted(stored - planned.keys()):
        yield f"generated/{path.name} does not come from the generator"


def solutions(problem: Problem, pool: Pool) -> Findings:
    practice = problem.practice
    folder = behaviour.wrong_folder(problem)
    names = {file.name for file in folder.glob("[!.]*.*")} | practice.variants.keys()
    for name in sorted(names - practice.wrong.keys()):
        yield f"wrong/{name} has no verdict in problem.toml"
    expected: dict[Path, Verdict] = {}
    for name, verdict in practice.wrong.items():
        if is_whole(problem) or verdict == "AC":  # a wrong one may pass a part of the cases
            expected[folder / name] = verdict
    if problem.solution:
        expected[problem.solution] = "AC"
    for file, wanted in expected.items():
        got = first_verdict(problem, pool, file)
        yield None if got == wanted else f"{file.name}: expected {wanted}, got {got}"


def first_verdict(problem: Problem, pool: Pool, source: Path) -> Verdict:
    """The verdict of the smallest case that a program fails."""
    try:
        grader = own_grader(problem, pool, source)
    except CompileError:
        return "CE"
    cases = sorted(problem.cases, key=lambda case: case.input.stat().st_size)
    for result in pool.map(grader.grade, cases):
        if result.failed:
            return result.verdict
    return "AC"


def recorded(problem: Problem, pool: Pool) -> Findings:
    stored = behaviour.load(problem)
    observed = observe(problem, pool)
    if stored.cases != observed.cases:
        yield "behaviour.json was recorded on other cases; see --regenerate"
    for name in sorted(stored.programs.keys() | observed.programs.keys()):
        is_same = stored.programs.get(name) == observed.programs.get(name)
        yield None if is_same else f"wrong/{name} differs from behaviour.json; see --regenerate"


CHECKS = (
    Check("every input is legal", "validator", needs_all_cases=False, run=inputs),
    Check(
        "the reference agrees with every answer", "reference", needs_all_cases=False, run=answers
    ),
    Check(
        "generated cases regenerate byte for byte", "generator", needs_all_cases=True, run=generated
    ),
    Check(
        "every solution gets its expected verdict",
        "reference",
        needs_all_cases=False,
        run=solutions,
    ),
    Check(
        "the wrong solutions behave as recorded", "behaviour", needs_all_cases=True, run=recorded
    ),
)
