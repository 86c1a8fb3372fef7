"""Naming the known mistake that a program behaves like. A wrong name is worse than none."""

from itertools import groupby
from typing import NamedTuple

from ...problem import Fault, Problem
from ...result import LikelyMistake, Result
from ...terminal import note
from ..problem_files import find_file
from . import behaviour
from .behaviour import BLANK, CRASH, Forms, Marks

COMPARABLE = "AC", "WA", "RE"  # the other verdicts depend on the machine
GOOD_FIT = 0.8
CLEAR_LEAD = 0.35  # over any other mistake, unless the fit is perfect
ENOUGH_CASES = 10  # where only the pattern of passes and failures speaks


class Fit(NamedTuple):
    """How well an attempt fits one mistake. Better fits are greater."""

    share: float  # of the cases that either fails, those that both fail alike
    explained: int  # their number
    file: str


NO_FIT = Fit(0, 0, "")


def likely_mistakes(results: list[Result]) -> list[LikelyMistake]:
    """At most one for each problem, best first."""
    found = []
    for problem, own in groupby(results, key=lambda result: result.problem):
        known = known_behaviour(problem)
        if known is None:
            continue
        attempt = marks_of(problem, list(own), known.cases)
        if fit := clear_fit(attempt, known.programs, problem.checker_decides):
            text = behaviour.description_of(problem, fit.file)
            found.append(
                (fit.share, LikelyMistake(problem, fit.file, text, evidence(fit, attempt)))
            )
    found.sort(key=lambda each: each[0], reverse=True)
    return [mistake for _, mistake in found]


def known_behaviour(problem: Problem) -> behaviour.Behaviour | None:
    if not find_file(problem, "behaviour"):
        return None
    try:
        return behaviour.load(problem)
    except Fault as fault:
        note(str(fault))
        return None


def marks_of(problem: Problem, results: list[Result], recorded: list[str]) -> Marks:
    """A case that was passed has an empty mark."""
    marks = {}
    for result in results:
        key = behaviour.key_of(problem, result.case)
        if key in recorded and result.verdict in COMPARABLE:
            marks[key] = behaviour.mark_of(result)
    return marks


def failed_cases(attempt: Marks) -> set[str]:
    return {case for case, mark in attempt.items() if mark}


def evidence(fit: Fit, attempt: Marks) -> str:
    """It gives no count: not every failure can be compared, so one would look like a miscount."""
    fits_all = fit.explained == len(failed_cases(attempt))
    text = "all failures compared" if fits_all else "most failures compared"
    if len(attempt) < ENOUGH_CASES:
        text += "; judge more cases to be sure"
    return text


def clear_fit(attempt: Marks, programs: dict[str, Forms], by_pattern: bool) -> Fit | None:
    """Related mistakes fit each other well, so a near miss between them names neither."""
    if not failed_cases(attempt):
        return None
    fits = [best_fit(file, attempt, forms, by_pattern) for file, forms in programs.items()]
    best, second, *_ = sorted([*fits, NO_FIT, NO_FIT], reverse=True)
    if best.share == 1:
        is_clear = second.share < 1
    else:
        is_clear = best.share >= GOOD_FIT and best.share - second.share >= CLEAR_LEAD
    return best if is_clear else None


def best_fit(file: str, attempt: Marks, forms: Forms, by_pattern: bool) -> Fit:
    """How well the attempt fits the nearest form of one mistake."""
    vocabulary = {mark for marks in forms.values() for mark in marks.values()}
    failed = failed_cases(attempt)

    def fit_of(marks: Marks) -> Fit:
        both = failed & marks.keys()
        either = failed | (marks.keys() & attempt.keys())
        if by_pattern:  # where many outputs are right, one mistake can print many things
            alike = [case for case in both if attempt[case] in vocabulary]
            is_telling = False
        else:  # a search that finds nothing may end in any way
            alike = [case for case in both if marks[case] in (attempt[case], BLANK)]
            is_telling = any(marks[case] not in (CRASH, BLANK) for case in alike)
        if not is_telling and len(attempt) < ENOUGH_CASES:
            return NO_FIT
        return Fit(len(alike) / len(either), len(alike), file)

    return max(map(fit_of, forms.values()), default=NO_FIT)
