"""The files of a problem that follow from its others: generated cases, answers, behaviour.json."""

from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from ...cases import check_complete, check_undisputed
from ...grade import assess
from ...pool import Pool
from ...problem import Case, Fault, Problem
from ...program import CompileError
from ...result import KEPT
from ...runner import Runner
from ...text import printed
from ..advice import behaviour
from ..grading import FullGrader, Helper, checker_of
from ..languages.native import USUAL
from ..languages.table import build_submission
from ..problem_files import NamedInputs, find_file, load_function, need_file

LARGEST_RECORDED = 1 << 14  # bytes of input
RECORDED_VERDICTS = "WA", "RE"  # the others depend on the machine

Contents = dict[Path, bytes]


def is_whole(problem: Problem) -> bool:
    """Saved counterexamples, or one group of cases, are only a part of their problem."""
    return problem.home == problem.root.resolve()


def is_generated(case: Case) -> bool:
    return case.input.parent.name == "generated"


def planned_inputs(problem: Problem) -> Contents:
    """The inputs that the generator names."""
    if not find_file(problem, "generator") or not is_whole(problem):
        return {}
    named_inputs: NamedInputs = load_function(problem, "generator", "cases")
    return {problem.root / f"generated/{name}.in": text.encode() for name, text in named_inputs()}


def new_cases(problem: Problem, pool: Pool) -> Contents:
    """The generator's cases, and answers for the other inputs that have none."""
    check_undisputed(problem.cases)  # a new answer could outrank the output, and hide the dispute
    reference = Helper(need_file(problem, "reference"), problem, pool)
    contents = planned_inputs(problem)
    cases = [case for case in problem.cases if not case.answer.exists() and not is_generated(case)]
    for path, data in contents.items():
        copy = pool.scratch.new_folder() / "input"  # nothing is written until all is known
        copy.write_bytes(data)
        cases.append(Case(path.stem, copy, path.with_suffix(".ans")))
    with pool.runner() as runner:
        for case in cases:
            contents[case.answer] = reference.answered(runner, case).answer.read_bytes()
    return contents


def new_behaviour(problem: Problem, pool: Pool) -> Contents:
    check_complete(problem)
    if is_whole(problem) and (observed := observe(problem, pool)).programs:
        return {problem.root / behaviour.FILE: behaviour.as_text(observed).encode()}
    return {}


def own_grader(problem: Problem, pool: Pool, source: Path, words: str = "") -> FullGrader:
    """A grader of one of the problem's own programs. It needs no checker just for reasons."""
    program = build_submission(source, pool, USUAL).given(*words.split())
    checker = checker_of(problem, pool) if problem.checker_decides else None
    return FullGrader(pool, problem, program, checker)


def is_recorded(problem: Problem, case: Case) -> bool:
    if any(fnmatchcase(case.name, pattern) for pattern in problem.practice.unrecorded):
        return False
    is_small = case.input.stat().st_size <= LARGEST_RECORDED
    return is_small and bool(behaviour.key_of(problem, case))


def observe(problem: Problem, pool: Pool) -> behaviour.Behaviour:
    """Run each form of the wrong solutions that fail in the same way on any machine."""
    cases = [case for case in problem.cases if is_recorded(problem, case)]
    keys = [behaviour.key_of(problem, case) for case in cases]
    known_marks: dict[tuple[Case, str], str] = {}  # many forms print the same

    def mark_for(grader: FullGrader, runner: Runner, case: Case) -> str:
        result = grader.run(runner, case)
        if result.failed:
            return behaviour.mark_of(result)
        output = "".join(printed(runner.output))
        if (case, output) not in known_marks:
            result = assess(runner, result, runner.output, grader.checker)
            known_marks[case, output] = behaviour.mark_of(result._replace(output=output[:KEPT]))
        return known_marks[case, output]

    def marks_for(name: str, words: str) -> behaviour.Marks:
        try:
            grader = own_grader(problem, pool, behaviour.wrong_folder(problem) / name, words)
        except CompileError as error:  # the problem is at fault, not a program under test
            raise Fault(str(error)) from None
        marks = list(pool.map(partial(mark_for, grader), cases))
        return {key: mark for key, mark in zip(keys, marks) if mark}

    programs = {}
    for name, verdict in sorted(problem.practice.wrong.items()):
        if verdict in RECORDED_VERDICTS:
            variants = sorted(["", *problem.practice.variants.get(name, ())])
            programs[name] = {words: marks_for(name, words) for words in variants}
    return behaviour.Behaviour(keys, programs)
