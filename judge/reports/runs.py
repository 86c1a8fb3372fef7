"""The report of `run` as text: a line a case, or one screen."""

from collections import Counter

from ..phrases import count
from ..records import Hint, Mistake, Problem, Result, Summary, Verdict
from .console import INDENT, Console
from .details import Room, hint_lines
from .escaping import visible

IN_FULL = 3  # in a listing, later failures get one line each
SCROLLED = 20  # results after which a failure is out of sight
SPARE_ROWS = 3  # for the command above, and for make's complaint and the prompt below
EVER_TIGHTER = (
    Room(input=16, output=5, stderr=8, detail=20),
    Room(input=8, output=3, stderr=4, detail=16),
    Room(input=7, output=2, stderr=3, detail=14),
    Room(input=6, output=1, stderr=2, detail=12),
    Room(input=5, output=1, stderr=2, detail=10),
    Room(input=4, output=1, stderr=1, detail=6),
)


class Report:
    """Prints only notes, as JSON needs."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def start(self, plans: list[str]) -> None:
        """The run begins."""

    def begin(self, problem: Problem, plan: str) -> None:
        """One problem begins."""
        for note in problem.notes:
            self.console.note(note)

    def case(self, result: Result) -> None:
        """One case has been judged."""

    def finish(self, summary: Summary) -> None:
        """The run is over."""

    def conclude(self, summary: Summary, with_problem: bool = True) -> None:
        self.console.write(
            ["", *map(visible, remarks(summary)), self.last_line(summary, with_problem)]
        )

    def last_line(self, summary: Summary, with_problem: bool) -> str:
        results = summary.results
        passed = sum(not result.failed for result in results)
        line = f"{passed} of {count(len(results), 'case')} passed"
        line = self.console.paint(", ".join([line, *tally(results)]), not summary.featured)
        slowest = max(results, key=slowness)
        if not slowest.usage.wall_s:
            return line
        name = f"{slowest.problem}/{slowest.name}" if with_problem else slowest.name
        return f"{line}; slowest {visible(name)}, {slowest.usage.cpu_s:.2f} s"


class Listing(Report):
    """A line for every case: for a pipe, for -v, and for a single case."""

    def __init__(self, console: Console, shows_stderr: bool) -> None:
        super().__init__(console)
        self.shows_stderr = shows_stderr
        self.seen: list[Result] = []
        self.failures: list[Result] = []

    def start(self, plans: list[str]) -> None:
        self.console.write([visible(plan) for plan in plans])

    def case(self, result: Result) -> None:
        repeats_the_last = self.failures and self.failures[-1].detail == result.detail
        if result.verdict == Verdict.CE and repeats_the_last:
            return
        self.seen.append(result)
        if result.failed:
            self.failures.append(result)
        in_full = len(self.failures) <= IN_FULL if result.failed else self.shows_stderr
        self.console.result(result, in_full or result.verdict == Verdict.CE)

    def finish(self, summary: Summary) -> None:
        featured, room = summary.featured, self.console.room()
        in_sight = featured in self.failures[:IN_FULL] and featured in self.seen[-SCROLLED:]
        if featured and not in_sight and featured.verdict != Verdict.CE:
            title = visible(f"Start with {featured.problem}/{featured.name} ({featured.verdict}):")
            self.console.write(["", title, *self.console.body(featured, room)])
        for hint in map(likely, summary.mistakes):
            self.console.write([INDENT + line for line in hint_lines(hint, room)])
        self.conclude(summary)


class Screen(Report):
    """A line for each group of cases, then one failure in the room that is left."""

    def begin(self, problem: Problem, plan: str) -> None:
        self.console.line(plan)
        super().begin(problem, plan)
        self.sizes = Counter(group_of(case.name) for case in problem.cases)
        self.groups: dict[str, list[Result]] = {}

    def case(self, result: Result) -> None:
        group = group_of(result.name)
        self.groups.setdefault(group, []).append(result)
        if len(self.groups[group]) == self.sizes[group]:
            self.print_group(group)

    def print_group(self, group: str) -> None:
        results = self.groups.pop(group)
        if results[0].verdict == Verdict.CE:
            return
        passed = sum(not result.failed for result in results)
        width = max(len(visible(name)) for name in self.sizes)
        digits = len(str(max(self.sizes.values())))
        score = self.console.paint(f"{passed:>{digits}} of {len(results)}", passed == len(results))
        gap = " " * (digits - len(str(len(results))) + 3)
        line = f"  {visible(group):<{width}}  {score}{gap}{', '.join(tally(results))}"
        self.console.write([line.rstrip()])

    def finish(self, summary: Summary) -> None:
        for group in list(self.groups):  # the run ended early
            self.print_group(group)
        several = len({result.problem for result in summary.results}) > 1
        if failure := summary.featured:
            mistakes = [each for each in summary.mistakes if each.problem == failure.problem]
            ending = ["", *remarks(summary), "the last line"]
            headline = self.console.headline(failure, None if several else failure.name)
            self.console.write(["", headline])
            self.console.write(self.fitted(for_screen(failure, mistakes), ending))
        self.conclude(summary, with_problem=several)

    def fitted(self, failure: Result, ending: list[str]) -> list[str]:
        console = self.console
        rows = console.size.lines - SPARE_ROWS - console.rows_used - console.rows_of(ending)
        for room in EVER_TIGHTER:
            lines = console.body(failure, room._replace(width=console.room().width, is_screen=True))
            if console.rows_of(lines) <= rows:
                break
        return lines


def for_screen(failure: Result, mistakes: list[Mistake]) -> Result:
    """The failure with the likely mistake, and only the most telling of its commands."""
    advice = [hint for hint in failure.hints if not hint.is_command]
    commands = [hint for hint in failure.hints if hint.is_command]
    return failure._replace(hints=(*advice, *map(likely, mistakes), *commands[-1:]))


def likely(mistake: Mistake) -> Hint:
    fit = f"{mistake.explained} of {mistake.failures} failures"
    if mistake.explained == mistake.failures:
        fit = "the failure" if mistake.failures == 1 else f"all {mistake.failures} failures"
    if mistake.has_other_failures:
        fit += " compared"
    if mistake.is_tentative:
        fit += "; judge more cases to be sure"
    return Hint("likely", f"{mistake.text.removesuffix('.')} (fits {fit})")


def remarks(summary: Summary) -> list[str]:
    lines = []
    failures = [result for result in summary.results if result.failed]
    if failures and all(result.assumption for result in failures):
        lines.append("Only cases that rest on our assumptions failed; the site may have none.")
    if summary.skipped:
        left = count(summary.skipped, "case")
        lines.append(f"Stopped after three TLEs, with {left} left; -v judges them all.")
    return lines


def group_of(name: str) -> str:
    folder, _, _ = name.rpartition("/")
    return folder or "cases"


def tally(results: list[Result]) -> list[str]:
    verdicts = Counter(result.verdict for result in results if result.failed)
    return [f"{number} {verdict}" for verdict, number in verdicts.items()]


def slowness(result: Result) -> float:
    return result.usage.wall_s if result.verdict == Verdict.TLE else result.usage.cpu_s
