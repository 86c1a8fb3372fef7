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
from .behaviour import BLANK, CRASH, Marks

COMPARABLE = "AC", "WA", "RE"  # the other verdicts depend on the machine
GOOD_FIT = 0.8  # of the cases that either fails, the share that both fail alike
CLEAR_LEAD = 0.35  # over any other mistake, unless the fit is perfect
ENOUGH_CASES = 10  # where only the pattern of passes and failures speaks


class Fit(NamedTuple):
    share: float
    explained: int
    file: str


def review(report: Report) -> None:
    first, rows, fits = min(report.failures, key=priority), [], []
    if not report.is_screen and len(report.failures) > IN_FULL and first.verdict != "CE":
        rows.append(
            "\n    ".join([f"\nStart with {title(first)} ({first.verdict}):", *body(first)])
        )
    for problem, results in groupby(report.results, key=lambda result: result.problem):
        if part(problem, "behaviour") and (likely := likely_mistake(problem, list(results))):
            fits.append((*likely, problem))
    for fit, evidence, problem in sorted(fits, key=lambda each: -each[0].share):
        text = valid(behaviour.description_of(problem, fit.file))
        report.mistakes.append({"problem": valid(problem.name), "mistake": fit.file, "text": text})
        if problem is first.problem or not report.is_screen:
            line = wrapped(visible(f"{text.removesuffix('.')} (fits {evidence})"))
            rows.append("    likely:   " + line.replace("\n", "\n" + " " * 14))
    report.remarks = [*rows, ""]
    if all("note:" in failure.details for failure in report.failures):
        report.remarks.append(
            "Only cases that rest on our assumptions failed; the site may have none."
        )


def likely_mistake(problem: Problem, results: list[Result]) -> tuple[Fit, str] | None:
    """The one mistake that fits well, and clearly better than the others; and the evidence."""
    try:
        known = behaviour.load(problem)
    except Fault as fault:
        note(str(fault))
        return None
    attempt = {
        key: behaviour.mark_of(result)
        for result in results
        if (key := behaviour.key_of(problem, result.case)) in known.cases
        and result.verdict in COMPARABLE
    }
    failures = sum(map(bool, attempt.values()))
    fit = failures and clear_fit(attempt, known.programs, problem.checker_decides)
    if not fit:
        return None
    share = "all" if fit.explained == failures else f"{fit.explained} of"
    evidence = (
        f"{share} {failures} failures compared" if failures > 1 else "the one failure compared"
    )
    return fit, evidence + "; judge more cases to be sure" * (len(attempt) < ENOUGH_CASES)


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
