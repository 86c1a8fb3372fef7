"""Results as text or JSON. A failure has one layout, which is cut shorter on a screen."""

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from .cases import natural
from .problem import SUITE, Fault, Problem, Table
from .runner import Result
from .terminal import is_terminal, paint, progress, say, valid, visible

# The most rows of each text, and their width, so that a failure fits a screen of 80 by 24.
ROWS, WIDTH = {"reason": 9, "input": 6, "expected": 2, "got": 2, "stderr": 2}, 66
REASON_WIDTH = 156  # it may take two rows
ROOMY = 4  # times as much, anywhere else
IN_FULL = 3  # in a listing, later failures get only their reason
MOST_TLES = 3  # after which a run on a screen ends
THIN_MARGIN = 0.8  # of the time limit


class Report:
    """A screen gets a line for each group of cases. Any other listing has one for each case."""

    def __init__(self, args: Namespace) -> None:
        self.args = args
        self.results: list[Result] = []
        self.failures: list[Result] = []
        self.mistakes: list[Table] = []  # these two are for extras/ to fill
        self.remarks = [""]

    def start(self, problems: list[Problem]) -> None:
        self.total = sum(len(problem.cases) for problem in problems)
        self.is_screen = is_terminal() and not self.args.v and self.total > 1
        if not self.is_screen:
            for problem in problems:
                announce(problem, self.args.program)

    def add(self, problem: Problem, judged: Iterable[Result]) -> None:
        if self.is_screen:
            announce(problem, self.args.program)
        own: list[Result] = []
        for result in judged:
            own.append(result)
            self.results.append(result)
            if result.failed:
                self.failures.append(result)
            if not (self.is_screen or (result.verdict == "CE" and len(own) > 1)):
                in_full = len(self.failures) <= IN_FULL if result.failed else self.total == 1
                show(result, body(result)[: None if in_full else result.failed], title(result))
            if not self.goes_on():
                break
        if self.is_screen:
            for group, results in groupby(own, lambda result: os.path.dirname(result.case.name)):
                say(f"  {visible(group or 'cases'):10} {score(list(results), width=2)}")
        self.results[-len(own) :] = sorted(own, key=lambda result: natural(result.case.input))

    def goes_on(self) -> bool:
        """Show how far the run has come, and say whether it goes further."""
        progress(f"{len(self.results)} of {self.total} judged")
        if self.args.fail_fast:
            return not self.failures
        timeouts = (failure.verdict == "TLE" for failure in self.failures)
        return not self.is_screen or self.args.junit or sum(timeouts) < MOST_TLES

    def finish(self) -> None:
        if self.is_screen and self.failures:
            say("")
            first = min(self.failures, key=priority)
            show(first, body(first, 1), visible(first.case.name))
        say(*self.remarks)
        if (left := self.total - len(self.results)) and not self.args.fail_fast:
            say(
                f"Stopped after three TLEs, with {left} case{'s' * (left > 1)} left; "
                "-v judges them all."
            )
        say(last_line(self.results))

    def print_json(self, error: str) -> None:
        report = {"cases": list(map(as_object, self.results)), "likely_mistakes": self.mistakes}
        say(json.dumps(report | {"error": valid(error)} if error else report, indent=1))


def announce(problem: Problem, program: str | None) -> None:
    """Say what is about to be judged, and how."""
    if program is None:
        if not problem.solution:
            raise Fault(f"{problem.name} has no solution of its own; give -s FILE or -c COMMAND")
        program = "the bundled solution" if SUITE in problem.root.parents else problem.solution.name
    origins = ", ".join(os.path.relpath(file, problem.root.resolve()) for file in problem.origins)
    how = f"{problem.way or way_of_judging(problem)} ({origins or 'no settings file'})"
    limits = f"{problem.time_limit:g} s, {problem.memory_limit:g} MB"
    say(visible(f"{problem.name}: {program}, {limits}, {how}"))


def way_of_judging(problem: Problem) -> str:
    if problem.checker and not problem.unique_answer:
        return f"judged by {problem.checker.name}"
    way = {"lines": "by line", "tokens": "by token", "exact": "exactly"}[problem.compare]
    tolerance = "" if problem.tolerance is None else f", tolerance {problem.tolerance:g}"
    return f"compared {way}{', ignoring case' * problem.ignore_case}{tolerance}"


def title(result: Result) -> str:
    return visible(f"{result.problem.name}/{result.case.name}")


def show(result: Result, rows: list[str], name: str) -> None:
    """A result's line, and some rows of its body. A CE has no case and no figures to give."""
    line = f"{name:52} {result.cpu_s:5.2f} s {result.memory_mb:4.0f} MB"
    verdict = paint(f"{result.verdict:3}", not result.failed)
    say(f"{verdict} " + "\n    ".join(rows if result.verdict == "CE" else [line, *rows]))


def body(result: Result, scale: int = ROOMY) -> list[str]:
    """The reason, then each text under its label. Advice and commands are never cut."""
    rows = clipped(result.reason, "reason", scale) if result.reason else []
    for label, text in result.details.items():
        first, *rest = clipped(text.rstrip() or "(nothing)", label, scale)
        rows += [f"{label:10}{first}", *(f"{'':10}{line}" for line in rest)]
    return rows


def clipped(text: str, label: str, scale: int) -> list[str]:
    lines = [*map(visible, text.expandtabs(4).strip("\n").split("\n"))]
    if label not in ROWS:
        return lines
    most, width = ROWS[label] * scale, REASON_WIDTH if label == "reason" else WIDTH * scale
    if len(lines) > most:
        start = [*lines[: most - 1], f"{lines[most - 1]} ..."]
        lines = lines[-most:] if label == "stderr" else start
    return [line if len(line) <= width else f"{line[: width - 3]}..." for line in lines]


def score(results: list[Result], words: str = "", width: int = 1) -> str:
    """Such as: 37 of 43, 6 WA."""
    verdicts = Counter(result.verdict for result in results)
    passed = f"{verdicts.pop('AC', 0):{width}} of {len(results)}{words}"
    others = [f"{number} {verdict}" for verdict, number in verdicts.items()]
    return paint(", ".join([passed, *others]), not others)


def priority(failure: Result) -> tuple[int, ...]:
    """Least for the failure to start with: a JE, a sample, one with no caveat, a small one."""
    size = failure.case.input.stat().st_size
    return failure.verdict != "JE", not failure.case.is_sample, "note:" in failure.details, size


def last_line(results: list[Result]) -> str:
    line = score(results, " cases passed" if len(results) > 1 else " case passed")
    slowest = max(results, key=lambda each: each.wall_s if each.verdict == "TLE" else each.cpu_s)
    if slowest.wall_s:
        line += f"; slowest {title(slowest)}, {slowest.cpu_s:.2f} s"
    if not slowest.failed and slowest.cpu_s > THIN_MARGIN * slowest.problem.time_limit:
        line += "; the margin to the time limit is thin"
    return line


def as_object(result: Result) -> Table:
    return {
        "problem": valid(result.problem.name),
        "name": valid(result.case.name),
        "verdict": result.verdict,
        **{key: round(getattr(result, key), 4) for key in ("cpu_s", "wall_s", "memory_mb")},
        "message": "\n".join(body(result)) if result.failed else "",
        "stderr": valid(result.stderr[-4096:]),
    }
