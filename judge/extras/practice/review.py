"""What is said after a run that failed: where to start, and the known mistake that it is like.

A wrong name is worse than none.
"""

from itertools import groupby
from typing import NamedTuple

from ...problem import Fault, Problem
from ...report import IN_FULL, Report, body, priority, title
from ...runner import Result
from ...terminal import note, valid, visible
from ..parts import part
from . import behaviour
from .advice import wrapped
from .behaviour import BLANK, COMPARABLE, CRASH, Marks

GOOD_FIT = 0.8  # of the cases that either fails, the share that both fail alike
CLEAR_LEAD = 0.35  # over any other mistake, unless the fit is perfect
ENOUGH_CASES = 10  # where only the pattern of passes and failures speaks


class Fit(NamedTuple):
    share: float
    explained: int
    file: str


class Mistake(NamedTuple):
    fit: Fit
    problem: Problem
    evidence: str


def review(report: Report) -> None:
    first, rows = min(report.failures, key=priority), []
    if not report.is_screen and len(report.failures) > IN_FULL and first.verdict != "CE":
        rows += [
            "",
            f"Start with {title(first)} ({first.verdict}):",
            *(f"    {row}" for row in body(first)),
        ]
    by_problem = groupby(report.results, key=lambda result: id(result.problem))
    mistakes = filter(None, (likely_mistake(list(results)) for _, results in by_problem))
    for fit, problem, evidence in sorted(mistakes, key=lambda mistake: -mistake.fit.share):
        text = behaviour.description_of(problem, fit.file)
        report.mistakes.append(
            {"problem": valid(problem.name), "mistake": valid(fit.file), "text": valid(text)}
        )
        if problem is first.problem or not report.is_screen:
            line = wrapped(visible(f"{text.removesuffix('.')} (fits {evidence})"))
            rows.append("    likely:   " + line.replace("\n", "\n" + " " * 14))
    report.remarks = [*rows, ""]
    if all("note:" in failure.details for failure in report.failures):
        report.remarks.append(
            "Only cases that rest on our assumptions failed; the site may have none."
        )


def likely_mistake(results: list[Result]) -> Mistake | None:
    """The one mistake that fits a problem's results well, and clearly better than the others."""
    problem = results[0].problem
    if not part(problem, "behaviour"):
        return None
    try:
        known = behaviour.load(problem)
    except Fault as fault:
        note(str(fault))
        return None
    attempt = {
        key: behaviour.mark_of(result) if result.failed else ""
        for result in results
        if (key := behaviour.key_of(problem, result.case)) in known.cases
        and result.verdict in COMPARABLE
    }
    failures = sum(map(bool, attempt.values()))
    fit = failures and clear_fit(attempt, known.programs, problem.checker_decides)
    if not fit:
        return None
    evidence = f"{fit.explained} of {failures} failures"
    if fit.explained == failures:
        evidence = "the failure" if failures == 1 else f"all {failures} failures"
    if failures < sum(result.failed for result in results):
        evidence += " compared"
    if len(attempt) < ENOUGH_CASES:
        evidence += "; judge more cases to be sure"
    return Mistake(fit, problem, evidence)


def clear_fit(
    attempt: Marks, programs: dict[str, dict[str, Marks]], by_pattern: bool
) -> Fit | None:
    """Related mistakes fit each other well, so a near miss between them names neither."""
    fits = [best_fit(name, attempt, forms, by_pattern) for name, forms in programs.items()]
    best, second, *_ = sorted(fits + [Fit(0, 0, "")] * 2, reverse=True)
    if best.share == 1:
        return best if second.share < 1 else None
    return best if best.share >= GOOD_FIT and best.share - second.share >= CLEAR_LEAD else None


def best_fit(file: str, attempt: Marks, forms: dict[str, Marks], by_pattern: bool) -> Fit:
    """How well the attempt fits the nearest form of one mistake."""
    vocabulary = {mark for marks in forms.values() for mark in marks.values()}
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

    return max(map(fit_of, forms.values()))
