"""Results as text or JSON.

There are two forms of text. A listing has a line for each case. A screen, which is what a terminal
gets, has a line for each group of cases and then one failure, cut to fit 80 by 24.
"""

import json
import os
import re
import shlex
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from math import ceil
from typing import NamedTuple

from .cases import natural
from .options import PROGRAM, Options
from .problem import Problem, Verdict
from .result import KEPT, Difference, LikelyMistake, Place, Result
from .terminal import count, is_terminal, paint, progress, say, unpainted, valid, visible

IN_FULL = 3  # in a listing, later failures get only their reason
MOST_TLES = 3  # after which a run on a screen ends
THIN_MARGIN = 0.8  # of the time limit
SCREEN_COLUMNS = 80
SCREEN_ROWS = 22  # of 24: make adds a line, and the shell its prompt
MOST_ROWS_ABOVE = 8  # of a problem's first line and its groups, that a failure leaves in view
INDENT = "    "
LABEL_WIDTH = 10
WIDTH = 66  # what is left of 80 columns beside a label
REASON_WIDTH = 156  # a reason has no label, and may take two rows
LONGEST_WORD = 24  # characters that are quoted of a word, from where it differs
FEWEST_REPEATS = 3  # of a line, for them to be counted and not shown
REPEATED_WIDTH = 46  # what that count leaves of WIDTH
UNIT_NAMES = {"": "the end of the output", "\n": "the end of the line", " ": "a space"}
COMPARISON_NAMES = {"lines": "by line", "tokens": "by token", "exact": "exactly"}


class Room(NamedTuple):
    """The most rows of each text in a failure, and their width."""

    reason: int
    input: int
    others: int
    width: int

    def at_most(self, rows: int) -> "Room":
        return Room(
            reason=min(self.reason, rows),
            input=min(self.input, rows),
            others=min(self.others, rows),
            width=self.width,
        )


SCREEN = Room(reason=9, input=6, others=2, width=WIDTH)
CRASH_SCREEN = SCREEN._replace(input=SCREEN_ROWS)  # its input is not cropped
LISTING = Room(reason=36, input=24, others=8, width=4 * WIDTH)


class Report:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.total = 0
        self.is_screen = False
        self.is_one_problem = False
        self.rows_above = 0  # on a screen, those of the last problem
        self.results: list[Result] = []
        self.failures: list[Result] = []
        self.mistakes: list[LikelyMistake] = []  # best first

    def start(self, problems: list[Problem]) -> None:
        self.total = sum(len(problem.cases) for problem in problems)
        self.is_screen = is_terminal() and not self.options.verbose and self.total > 1
        self.is_one_problem = len(problems) == 1
        if not self.is_screen:
            for problem in problems:
                announce(problem, self.options.program)

    def add(self, problem: Problem, judged: Iterable[Result]) -> None:
        """Take a problem's results as they come, for as long as the run goes on."""
        if self.is_screen:
            announce(problem, self.options.program)
        first = len(self.results)
        for result in judged:
            is_repeated_ce = result.verdict == "CE" and len(self.results) > first
            self.results.append(result)
            if result.failed:
                self.failures.append(result)
            if not self.is_screen and not is_repeated_ce:
                self.list_result(result)
            if not self.goes_on():
                break
        own = self.results[first:]
        if self.is_screen:
            groups = group_lines(own)
            say(*groups)
            self.rows_above = height([first_line(problem, self.options.program), *groups])
        self.results[first:] = sorted(own, key=lambda result: natural(result.case.input))

    def list_result(self, result: Result) -> None:
        if self.total == 1 or (result.failed and len(self.failures) <= IN_FULL):
            rows = body(result, is_terminal())
        elif result.failed:
            rows = body(result, is_terminal())[:1]
        else:
            rows = []
        say(*under_heading(result, title(result), rows))

    def goes_on(self) -> bool:
        """Show how far the run has come, and say whether it goes further."""
        judged = f"{len(self.results)} of {self.total} judged"
        progress(f"{judged}, {len(self.failures)} failed" if self.failures else judged)
        if self.options.fail_fast:
            return not self.failures
        if self.is_screen and not self.options.junit:
            return sum(failure.verdict == "TLE" for failure in self.failures) < MOST_TLES
        return True

    def finish(self) -> None:
        if self.failures and self.is_screen:
            say(*self.end_of_screen())
        elif self.failures:
            say(*self.end_of_listing())
        else:
            say(*self.conclusion())

    def end_of_screen(self) -> list[str]:
        """One failure in full, with its texts cut as far as the screen needs."""
        first = min(self.failures, key=priority)
        mistakes = [mistake for mistake in self.mistakes if mistake.problem is first.problem]
        below = mistake_lines(mistakes) + self.other_verdicts(first) + self.conclusion()
        room = CRASH_SCREEN if first.verdict == "RE" else SCREEN
        for most_rows in range(SCREEN_ROWS, 0, -1):
            if first.verdict == "RE" and most_rows < SCREEN.input:
                room = room._replace(others=1)  # so that more of the input stays in view
            rows = body(first, for_terminal=True, room=room.at_most(most_rows))
            lines = ["", *under_heading(first, self.name_of(first), rows), *below]
            if height(lines) + min(self.rows_above, MOST_ROWS_ABOVE) <= SCREEN_ROWS:
                break
        return lines

    def other_verdicts(self, shown: Result) -> list[str]:
        """A line for each verdict but that of the failure shown, with a case and its reason."""
        examples: dict[Verdict, Result] = {}
        for failure in sorted(self.failures, key=priority):
            if failure.verdict != shown.verdict:
                examples.setdefault(failure.verdict, failure)
        return [in_one_line(failure, self.name_of(failure)) for failure in examples.values()]

    def end_of_listing(self) -> list[str]:
        first = min(self.failures, key=priority)
        lines: list[str] = []
        if len(self.failures) > IN_FULL and first.verdict != "CE":
            lines += "", f"Start with {title(first)} ({first.verdict}):"
            lines += [INDENT + row for row in body(first, is_terminal())]
        return [*lines, *mistake_lines(self.mistakes), *self.conclusion()]

    def conclusion(self) -> list[str]:
        lines = [""]
        left = self.total - len(self.results)
        cases = count(left, "case")
        if left and self.options.fail_fast:
            lines.append(f"Stopped at the first failure, with {cases} left.")
        elif left:
            lines.append(f"Stopped after three TLEs, with {cases} left; -v judges them all.")
            if os.environ.get("JUDGE_S"):  # set by `make judge`, which would take -v for its own
                lines.append(visible(f"{INDENT}{PROGRAM} {shlex.join(sys.argv[1:])} -v"))
        elif self.failures and all(failure.assumption for failure in self.failures):
            lines.append("Only cases that rest on our assumptions failed; the site may have none.")
        return [*lines, self.last_line()]

    def last_line(self) -> str:
        line = score(self.results, " cases passed" if len(self.results) > 1 else " case passed")
        slowest = max(self.results, key=seconds_taken)
        if slowest.verdict != "CE":
            line += f"; slowest {self.name_of(slowest)}, {slowest.run.cpu_s:.2f} s"
        if not slowest.failed and slowest.run.cpu_s > THIN_MARGIN * slowest.problem.time_limit:
            line += "; the margin to the time limit is thin"
        return line

    def name_of(self, result: Result) -> str:
        """A screen is narrow, so there the name of the only problem is left out."""
        if self.is_screen and self.is_one_problem:
            return visible(result.case.name)
        return title(result)

    def print_json(self, error: str) -> None:
        report: dict[str, object] = {
            "cases": [case_object(result) for result in self.results],
            "likely_mistakes": [mistake_object(mistake) for mistake in self.mistakes],
        }
        if error:
            report["error"] = valid(error)
        say(json.dumps(report, indent=1))


def priority(failure: Result) -> tuple[bool, bool, bool, int]:
    """Least for the failure to start with: a JE, a sample, one with no assumption, a small one."""
    size = failure.case.input.stat().st_size
    return failure.verdict != "JE", not failure.case.is_sample, bool(failure.assumption), size


def height(lines: list[str]) -> int:
    """The rows that lines take on a screen."""
    return sum(max(1, ceil(len(unpainted(line)) / SCREEN_COLUMNS)) for line in lines)


# The lines about a whole problem or run.


def announce(problem: Problem, program: str | None, way: str = "") -> None:
    say(first_line(problem, program, way))


def first_line(problem: Problem, program: str | None, way: str = "") -> str:
    """What is about to be judged, and how."""
    if program is None:
        solution = problem.own_solution()
        program = "the bundled solution" if problem.is_bundled else solution.name
    origins = ", ".join(os.path.relpath(file, problem.root.resolve()) for file in problem.origins)
    if problem.unstated:
        limits = sorted(key.replace("_", " ") for key in problem.unstated)
        origins += f"; our own {' and '.join(limits)}"
    how = f"{way or way_of_judging(problem)} ({origins or 'no settings file'})"
    return visible(f"{problem.name}: {program}, {limits_of(problem)}, {how}")


def limits_of(problem: Problem) -> str:
    return f"{problem.time_limit:g} s, {problem.memory_limit:g} MB"


def way_of_judging(problem: Problem) -> str:
    parts = []
    if problem.files and problem.files.reads:
        parts.append(f"reads {problem.files.reads}")
    if problem.files and problem.files.writes:
        parts.append(f"writes {problem.files.writes}")
    setup = problem.checker_setup
    if setup.is_default_validator:
        parts.append(" ".join(["judged by the default validator", *setup.arguments]))
    elif problem.checker and problem.checker_decides:
        parts.append(f"judged by {problem.checker.name}")
    else:
        parts.append(f"compared {COMPARISON_NAMES[problem.compare]}")
        if problem.ignore_case:
            parts.append("ignoring case")
        if problem.tolerance is not None:
            parts.append(f"tolerance {problem.tolerance:g}")
    return ", ".join(parts)


def group_lines(results: list[Result]) -> list[str]:
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(os.path.dirname(result.case.name) or "cases", []).append(result)
    return [f"  {visible(group):10} {score(own, width=2)}" for group, own in groups.items()]


def score(results: list[Result], words: str = "", width: int = 1) -> str:
    """Such as: 37 of 43, 6 WA."""
    failures = Counter(result.verdict for result in results if result.failed)
    passed = len(results) - failures.total()
    parts = [f"{passed:{width}} of {len(results)}{words}"]
    parts += [f"{number} {verdict}" for verdict, number in failures.items()]
    return paint(", ".join(parts), is_good=not failures)


def seconds_taken(result: Result) -> float:
    """A TLE may have been spent waiting."""
    return result.run.wall_s if result.verdict == "TLE" else result.run.cpu_s


def mistake_lines(mistakes: list[LikelyMistake]) -> list[str]:
    rows = []
    for mistake in mistakes:
        text = f"{mistake.text.removesuffix('.')} (fits {mistake.evidence})"
        rows += labelled("likely:", prose(text, is_terminal()))
    return [INDENT + row for row in rows]


# The lines about one result.


def show(result: Result, name: str = "") -> None:
    """Print a result in full."""
    say(*under_heading(result, name or title(result), body(result, is_terminal())))


def show_compile_error(reason: str) -> None:
    say(*compile_error_lines(reason_rows(reason, LISTING)))


def title(result: Result) -> str:
    return visible(f"{result.problem.name}/{result.case.name}")


def under_heading(result: Result, name: str, rows: list[str]) -> list[str]:
    if result.verdict == "CE":
        return compile_error_lines(rows)
    verdict = paint(f"{result.verdict:3}", is_good=not result.failed)
    heading = f"{verdict} {name:52} {result.run.cpu_s:5.2f} s {result.run.memory_mb:4.0f} MB"
    return [heading, *(INDENT + row for row in rows)]


def in_one_line(failure: Result, name: str) -> str:
    reason = lines_of(reason_of(failure, for_terminal=True))[0]
    if failure.where:
        reason += visible(f", at {failure.where.file}:{failure.where.number}")
    text = shortened(f"{name}: {reason}", SCREEN_COLUMNS - len(INDENT))
    return f"{paint(failure.verdict.ljust(3), is_good=False)} {text}"


def compile_error_lines(rows: list[str]) -> list[str]:
    """A CE has no case and no figures to give, so its reason is the heading."""
    reason, *details = rows
    return [f"{paint('CE ', is_good=False)} {reason}", *(INDENT + row for row in details)]


def body(result: Result, for_terminal: bool = False, room: Room = LISTING) -> list[str]:
    """The reason, then each text under its label. Advice and commands are never cut."""
    rows = reason_rows(reason_of(result, for_terminal), room)
    if where := result.where:
        line = f"{where.file}:{where.number}  {where.code}"
        rows += labelled("where", start_of(line, 1, room.width))
    if result.input is not None:
        input = result.input
        if for_terminal and len(lines_of(input)) > min(room.input, SCREEN_ROWS // 2):
            input = with_repeats_counted(input)
        rows += labelled("input", start_of(input, room.input, room.width))
    for label, text in ("expected", result.expected), ("got", result.got):
        if text is not None:
            if for_terminal:  # there, lines fit better side by side
                text = text.rstrip().replace("\n", " | ")
            rows += labelled(label, start_of(text, room.others, room.width))
    if result.stderr:
        stderr = result.stderr
        is_short_of_room = for_terminal or len(lines_of(stderr)) > room.others
        if is_short_of_room and result.brief_stderr:
            stderr = result.brief_stderr
        rows += labelled("stderr", end_of(stderr, room.others, room.width))
    return rows + advice_rows(result, for_terminal)


def advice_rows(result: Result, for_terminal: bool) -> list[str]:
    rows = []
    if result.assumption:
        text = f"this case rests on our assumption that {result.assumption}"
        rows += labelled("note:", prose(text, for_terminal))
    if result.hint:
        rows += labelled("hint:", prose(result.hint, for_terminal))
    to_paste = {
        "saved:": result.saved,
        "rerun:": result.rerun,
        "debug:": result.debug,
        "see it:": result.see_it,
    }
    for label, text in to_paste.items():
        if text:
            rows += labelled(label, lines_of(text))
    return rows


def reason_of(result: Result, for_terminal: bool = False) -> str:
    """Where a checker has given its reason, a terminal is spared the comparison's."""
    if result.wrong_result:  # all else only follows from it
        return result.wrong_result
    if result.missing_file:
        return f"the program did not write {result.missing_file}"
    parts = [result.reason] if result.reason else []
    if result.difference and not (result.reason and for_terminal):
        parts.append(in_words(result.difference))
    reason = "\n".join(parts)
    return f"{reason} ({result.remark})" if result.remark else reason


def in_words(difference: Difference) -> str:
    expected, got = difference
    wanted = what_stands_at(expected, other=got)
    found = what_stands_at(got, other=expected)
    return f"line {got.line}, column {got.column}: expected {wanted}, got {found}"


def what_stands_at(place: Place, other: Place) -> str:
    """The whole word at a place, if the texts differ within a word; or else what stands there."""
    is_within_a_word = place.unit.strip() or other.unit.strip()
    if is_within_a_word and (word := word_at(place)):
        return f"'{word}'"
    other_has_ended = other.unit in ("\n", "")
    if place.unit == " " and other_has_ended and place.after.strip():
        return f"'{shortened(place.after.split()[0], LONGEST_WORD)}'"
    if (place.line, place.column, place.unit) == (1, 1, ""):
        return "no output"
    return UNIT_NAMES.get(place.unit, f"'{place.unit}'")


def word_at(place: Place) -> str:
    """It may start before the place, or end just there."""
    start = re.split(r"\s", place.before)[-1]
    if start == place.before and len(start) < place.column - 1:
        start = f"...{start}"
    return start + shortened(re.split(r"\s", place.after)[0], LONGEST_WORD)


def reason_rows(reason: str, room: Room) -> list[str]:
    return start_of(reason, room.reason, REASON_WIDTH) if reason else []


def labelled(label: str, lines: list[str]) -> list[str]:
    first, *rest = lines
    return [label.ljust(LABEL_WIDTH) + first, *(" " * LABEL_WIDTH + line for line in rest)]


def lines_of(text: str) -> list[str]:
    text = text.rstrip() or "(nothing)"
    return [visible(line) for line in text.expandtabs(4).split("\n")]


def prose(text: str, for_terminal: bool) -> list[str]:
    if not for_terminal:
        return lines_of(text)
    from textwrap import wrap  # slow to load

    return wrap(" ".join(lines_of(text)), WIDTH, break_on_hyphens=False)


def with_repeats_counted(text: str) -> str:
    """A run of equal lines takes one row, so that what follows it comes into view."""
    if len(text) >= KEPT:  # we hold only its start, so a count could be wrong
        return text
    *runs, last_run = (list(run) for _, run in groupby(text.rstrip().split("\n")))
    lines = []
    for run in runs:
        if len(run) < FEWEST_REPEATS:
            lines += run
        else:
            lines.append(f"{shortened(run[0], REPEATED_WIDTH)}   ({len(run)} such lines)")
    return "\n".join(lines + last_run)


def start_of(text: str, rows: int, width: int) -> list[str]:
    lines = lines_of(text)
    if len(lines) > rows:
        lines = lines[:rows]
        lines[-1] += " ..."
    return [shortened(line, width) for line in lines]


def end_of(text: str, rows: int, width: int) -> list[str]:
    return [shortened(line, width) for line in lines_of(text)[-rows:]]


def shortened(line: str, width: int) -> str:
    return line if len(line) <= width else f"{line[: width - 3]}..."


# The parts of the JSON report.


def case_object(result: Result) -> dict[str, object]:
    return {
        "problem": valid(result.problem.name),
        "name": valid(result.case.name),
        "verdict": result.verdict,
        "cpu_s": round(result.run.cpu_s, 4),
        "wall_s": round(result.run.wall_s, 4),
        "memory_mb": round(result.run.memory_mb, 4),
        "message": "\n".join(body(result)) if result.failed else "",
        "stderr": valid(result.stderr[-KEPT:]),
    }


def mistake_object(mistake: LikelyMistake) -> dict[str, object]:
    return {
        "problem": valid(mistake.problem.name),
        "mistake": mistake.file,
        "text": valid(mistake.text),
    }
