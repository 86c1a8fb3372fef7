"""Naming the known mistake that an attempt behaves like. A wrong hint is worse than none."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..problems.parts import part
from ..problems.text import read_text
from ..records import Case, Fault, Mistake, Problem, Result
from . import behaviour
from .behaviour import BLANK, COMPARABLE, CRASH

GOOD_FIT = 0.8  # of the cases that either fails, the share that both fail alike
CLEAR_LEAD = 0.35  # over any other mistake, unless the fit is perfect
ENOUGH_CASES = 10  # where only the pattern of passes and failures speaks
Marks = dict[str, str]  # by case; a pass has no mark


class Fit(NamedTuple):
    share: float
    explained: int
    file: str


def likely_mistakes(
    problem: Problem, results: dict[Case, Result], note: Callable[[str], None]
) -> list[Mistake]:
    """The one mistake that fits well, and clearly better than the others, if there is one."""
    if not part(problem, behaviour.STEM):
        return []
    try:
        known = behaviour.load(problem)
    except Fault as fault:
        note(str(fault))
        return []
    attempt = marks_of(problem, results, known.cases)
    failures = sum(map(bool, attempt.values()))
    if not failures:
        return []
    by_pattern = problem.settings.checker_decides
    fits = [
        best_fit(name, attempt, variants, by_pattern) for name, variants in known.programs.items()
    ]
    best, *others = sorted(fits, reverse=True) or [Fit(0, 0, "")]
    if not stands_out(best.share, max((fit.share for fit in others), default=0)):
        return []
    mistake = Mistake(
        problem.name,
        best.file,
        description_of(behaviour.file_of(problem).with_name("wrong") / best.file),
        best.explained,
        failures,
        has_other_failures=failures < sum(result.failed for result in results.values()),
        is_tentative=len(attempt) < ENOUGH_CASES,
    )
    return [mistake]


def stands_out(best: float, second: float) -> bool:
    """Related mistakes fit each other well, so a near miss between them names neither."""
    if best == 1:
        return second < 1
    return best >= GOOD_FIT and best - second >= CLEAR_LEAD


def marks_of(problem: Problem, results: dict[Case, Result], recorded: list[str]) -> Marks:
    marks = {}
    for case, result in results.items():
        key = behaviour.key_of(problem, case)
        if key and key in recorded and result.verdict in COMPARABLE:
            marks[key] = behaviour.mark_of(result) if result.failed else ""
    return marks


def best_fit(file: str, attempt: Marks, variants: dict[str, Marks], by_pattern: bool) -> Fit:
    """How well the attempt fits the nearest form of one mistake."""
    vocabulary = {mark for marks in variants.values() for mark in marks.values()}
    failed = {case for case in attempt if attempt[case]}

    def fit_of(marks: Marks) -> Fit:
        both, either = failed & marks.keys(), failed | (marks.keys() & attempt.keys())
        if by_pattern:  # where many outputs are right, one mistake can print many things
            alike = [case for case in both if attempt[case] in vocabulary]
            is_telling = False
        else:  # a search that finds nothing may end in any way
            alike = [case for case in both if marks[case] in (attempt[case], BLANK)]
            is_telling = bool({marks[case] for case in alike} - {CRASH, BLANK})
        if not is_telling and len(attempt) < ENOUGH_CASES:
            return Fit(0, 0, file)
        return Fit(len(alike) / len(either), len(alike), file)

    return max(map(fit_of, variants.values()))


def description_of(file: Path) -> str:
    """The first line of a wrong solution, without the marks of a comment."""
    lines = read_text(file).splitlines() if file.is_file() else []
    first = next((line for line in lines if line.strip() and not line.startswith("#!")), "")
    match = re.fullmatch(r'''("""|\'\'\'|#+|//+|/\*+)\s*(.+?)\s*("""|\'\'\'|\*/)?\s*''', first)
    return match[2] if match else f"it behaves as wrong/{file.name} does"
