"""How each wrong solution behaves on a problem's small cases: observing it, and storing it."""

import json
import zlib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from ..grading.grader import Grader
from ..problems.text import read_printed, read_text
from ..records import KEPT, Case, Fault, Problem, Result, Verdict
from ..running.building import Builder
from ..running.programs import Program
from ..running.runner import Runner

STEM = "behaviour"
LARGEST_INPUT = 1 << 14  # bytes
CRASH, BLANK = "RE", "blank"
NO_ANSWER = ("", "None", "null", "undefined")
COMPARABLE = (Verdict.AC, Verdict.WA, Verdict.RE)  # the others depend on the machine


class Behaviour(NamedTuple):
    cases: list[str]
    # For each wrong solution and its arguments, a mark for each case that it fails.
    programs: dict[str, dict[str, dict[str, str]]]


def file_of(problem: Problem) -> Path:
    assert problem.settings.home
    return problem.settings.home / f"{STEM}.json"


def key_of(problem: Problem, case: Case) -> str | None:
    """What a case is called in the record, wherever it was reached from."""
    path, home = case.input.resolve(), file_of(problem).parent
    return path.relative_to(home).with_suffix("").as_posix() if path.is_relative_to(home) else None


def mark_of(result: Result) -> str:
    """How a case was failed, in a few characters."""
    if result.verdict == Verdict.RE:
        return CRASH
    words = " ".join(result.output.split())
    return BLANK if words in NO_ANSWER else f"{zlib.crc32(ascii(words).encode()):08x}"


def recorded_programs(problem: Problem) -> list[tuple[str, str]]:
    """The wrong solutions that fail in the same way on any machine, with their arguments."""
    files = [
        name for name, verdict in problem.settings.wrong if verdict in (Verdict.WA, Verdict.RE)
    ]
    variants = [(name, words) for name, words in problem.settings.variants if name in files]
    return sorted([(name, "") for name in files] + variants)


def observe(builder: Builder, problem: Problem) -> Behaviour:
    keyed = {key_of(problem, case): case for case in problem.cases}
    cases = {key: case for key, case in keyed.items() if key and is_recorded(problem, case)}
    observer = Observer(builder, problem)
    programs: dict[str, dict[str, dict[str, str]]] = {}
    for name, words in recorded_programs(problem):
        builder.progress(f"running wrong/{name} {words}")
        program = builder.own(file_of(problem).with_name("wrong") / name).given(*words.split())
        marks = observer.marks(program, list(cases.values()))
        programs.setdefault(name, {})[words] = {
            key: mark for key, mark in zip(cases, marks) if mark
        }
    return Behaviour(list(cases), programs)


def is_recorded(problem: Problem, case: Case) -> bool:
    is_left_out = any(fnmatchcase(case.name, pattern) for pattern in problem.settings.unrecorded)
    return not is_left_out and case.input.stat().st_size <= LARGEST_INPUT


class Observer:
    """Runs wrong solutions. Many print the same, so each output of a case is assessed once."""

    def __init__(self, builder: Builder, problem: Problem) -> None:
        settings = problem.settings
        if settings.unique_answer:  # the checker would only give reasons
            settings = settings._replace(checker=settings.checker._replace(source=None))
        self.pool = builder.pool
        self.grader = Grader(builder, problem._replace(settings=settings))
        self.is_wrong: dict[tuple[Case, bytes], bool] = {}

    def marks(self, program: Program, cases: list[Case]) -> list[str]:
        return list(self.pool.map(lambda runner, case: self.mark(runner, program, case), cases))

    def mark(self, runner: Runner, program: Program, case: Case) -> str:
        outcome = self.grader.run(runner, program, case)
        result = Result("", case.name, outcome.verdict, output=read_printed(outcome.output, KEPT))
        if outcome.verdict not in COMPARABLE:
            return ""
        if outcome.verdict == Verdict.RE:
            return CRASH
        key = (case, outcome.output.read_bytes())
        if key not in self.is_wrong:
            self.is_wrong[key] = self.grader.assess(runner, case, outcome.output, result).failed
        return mark_of(result) if self.is_wrong[key] else ""


def as_text(behaviour: Behaviour) -> str:
    """JSON with one line for each program, so that a change is easy to review."""
    rows = [f" {json.dumps(name)}: {json.dumps(each)}" for name, each in behaviour.programs.items()]
    return (
        f'{{"cases": {json.dumps(behaviour.cases)},\n"programs": {{\n' + ",\n".join(rows) + "\n}}\n"
    )


def load(problem: Problem) -> Behaviour:
    try:
        return Behaviour(**json.loads(read_text(file_of(problem))))
    except (ValueError, TypeError):
        raise Fault(f"{file_of(problem)} is damaged; verify --regenerate writes it") from None


def check(builder: Builder, problem: Problem) -> Iterator[str]:
    """The findings for `verify`."""
    stored, observed = load(problem), observe(builder, problem)
    if stored.cases != observed.cases:
        yield f"{STEM}.json was recorded on other cases; see --regenerate"
    for name in sorted(stored.programs.keys() | observed.programs.keys()):
        same = stored.programs.get(name) == observed.programs.get(name)
        yield "" if same else f"wrong/{name} differs from {STEM}.json; see --regenerate"
