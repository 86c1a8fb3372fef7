"""Look for an input that a program fails, make it small, show it and save it."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from itertools import islice
from math import inf
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from ...compare import printed
from ...problem import Case, Fault, Problem, bundled
from ...report import announce, body, show
from ...runner import NO_INPUT, Pool, Result, Runner
from ...terminal import note, progress, say, some_of, visible
from ...text import AS_BYTE, read_text
from ..grading import FullGrader, grader_for
from ..languages.table import build_helper
from ..parts import count, hook, need, optional_hook, part, why_illegal
from ..targets import as_attempted, load_one
from .advice import assumption_of, explained
from .reruns import command
from .saving import save

RUNS, SEARCH_SECONDS, SHRINK_SECONDS = 500, 15, 10
GROWTH = 300  # a problem's own inputs reach full size after this many runs


class Found(NamedTuple):
    """An input that the program fails."""

    text: str
    answer: bytes
    result: Result  # its case's name says where the search for it started


def main(args: Namespace, pool: Pool) -> int:
    if not args.problem and not (args.generator and args.reference):
        raise Fault("name a problem, or give both --generator and --reference")
    problem = (
        load_one(args.problem, args, pool)
        if args.problem
        else as_attempted(Problem(name="stress"), args)
    )
    pool.remember([problem], args.source)
    announce(problem, args.program)
    if problem.faults:
        note(some_of(problem.faults))
    search = Search(grader_for(problem, args, pool), args)
    say(f"seed {args.seed}")
    try:
        search.run()
    finally:  # also on a fault or an interrupt
        if search.best:
            present(search.best, problem, args)
    if search.best:
        return 1
    stored = count(len(search.cases), "stored case")
    say(f"no failure in {stored} and {count(search.generated, 'generated input')}")
    return 0


class Search:
    """Tries the stored cases, then generated inputs, and shrinks each failure that it finds."""

    best: Found | None = None
    generated = tried = 0

    def __init__(self, grader: FullGrader, args: Namespace) -> None:
        self.grader, self.args, problem = grader, args, grader.problem
        self.reference = build_helper(args.reference or need(problem, "reference"), grader.pool)
        self.validator = optional_hook(problem, "validator")
        # A program that prints inputs, or else the problem's generator.py.
        self.generator: Any = (
            build_helper(args.generator, grader.pool)
            if args.generator
            else hook(problem, "generator")
        )
        self.size = getattr(self.generator, "size", len)
        self.cases = [
            case for case in problem.cases if case.input.is_file() and case.answer.is_file()
        ]

    def run(self) -> None:
        """Cases that rest on an assumption come last, or they would hide a surer failure."""
        runs, deadline = (
            self.args.runs or RUNS,
            inf if self.args.runs else monotonic() + SEARCH_SECONDS,
        )
        self.cases.sort(key=lambda case: self.size(read_text(case.input)))
        assuming = [case for case in self.cases if assumption_of(self.grader.problem, case)]
        self.find(self.try_stored, (case for case in self.cases if case not in assuming))
        self.shrink()
        # Shrinking can get stuck, so generating goes on after a failure, to find a smaller one.
        while self.generated < runs and (not self.generated or monotonic() < deadline):
            if self.best and not self.args.generator:
                runs = min(runs, GROWTH // 2)  # later inputs are too large to do better
            before = self.tried
            self.find(self.try_generated, range(self.generated, runs), deadline)
            self.generated += self.tried - before
            self.shrink()
        if not self.best and self.find(self.try_stored, assuming):
            self.shrink()

    def find(
        self, trial: Callable[..., Found | None], items: Iterable[Any], deadline: float = inf
    ) -> bool:
        """Try items in order until one fails or time is up. Return whether one failed."""
        pool, items = self.grader.pool, iter(items)
        while batch := list(islice(items, 8 * pool.jobs)):
            for found in pool.map(trial, batch):
                self.tried += 1
                earlier, self.best = self.best, found or self.best
                if found and not earlier:
                    self.shrink_deadline = monotonic() + SHRINK_SECONDS
                    say(visible(f"{found.result.case.name} fails; looking for a smaller failure"))
                if found or monotonic() > deadline:
                    return bool(found)
                progress(f"{self.tried} tried")
        return False

    def shrink(self) -> None:
        """Make the best failure smaller, while it stays legal and keeps its verdict."""
        while (
            (best := self.best)
            and hasattr(self.generator, "shrink")
            and monotonic() < self.shrink_deadline
        ):
            steps = ((best.result, text) for text in self.generator.shrink(best.text))
            if not self.find(self.try_smaller, steps, self.shrink_deadline):
                return

    def try_smaller(self, runner: Runner, step: tuple[Result, str]) -> Found | None:
        larger, text = step
        found = (
            None
            if why_illegal(self.validator, text)
            else self.try_text(runner, text, larger.case.name)
        )
        if not found or found.result.verdict != larger.verdict:
            return None
        if "note:" in larger.details:  # it rests on the same assumption
            found.result.details["note:"] = larger.details["note:"]
        return found

    def try_generated(self, runner: Runner, number: int) -> Found | None:
        seed = self.args.seed + number
        if self.args.generator:
            made = self.grader.output_of(
                runner, self.generator.given(seed), NO_INPUT, f"generator (seed {seed})"
            )
            text = self.text_of(runner, Case("", made, made))
        else:
            text = self.generator.generate(Random(seed), min(1, number / GROWTH))
        if fault := why_illegal(self.validator, text):
            raise with_input(f"the generator (seed {seed}) made an illegal input: {fault}", text)
        return self.try_text(runner, text, f"the input generated with seed {seed}")

    def try_text(self, runner: Runner, text: str, origin: str) -> Found | None:
        if self.best and self.size(text) >= self.size(self.best.text):
            return None
        case = Case(
            origin,
            runner.scratch / "trial",
            NO_INPUT,
            self.grader.problem.extra.get("arguments", ()),
        )
        case.input.write_bytes(text.encode(errors=AS_BYTE))
        try:
            return self.try_case(runner, self.grader.answered(runner, self.reference, case))
        except Fault as fault:
            raise with_input(fault, text) from None

    def try_stored(self, runner: Runner, case: Case) -> Found | None:
        return self.try_case(runner, case._replace(name=f"case {case.name}"))

    def try_case(self, runner: Runner, case: Case) -> Found | None:
        result = self.grader.grade(runner, case)
        if result.verdict == "JE":
            raise Fault(f"{case.name}: {result.reason}")
        if not result.failed:
            return None
        return Found(
            self.text_of(runner, case),
            case.answer.read_bytes(),
            explained(result, runner, self.grader),
        )

    def text_of(self, runner: Runner, case: Case) -> str:
        return "".join(printed(self.grader.input_of(runner, case)))


def with_input(message: object, text: str) -> Fault:
    return Fault(f"{message}\nThe input was:\n{text[:1000].rstrip()}")


def present(found: Found, problem: Problem, args: Namespace) -> None:
    """Save the failure and show it. Each is tried even if the other cannot be done."""
    result, name = found.result, "counterexample (not saved)"
    folder = args.out or Path("counterexamples", problem.name)
    try:
        saved = save(folder, problem, found.text.encode(errors=AS_BYTE), found.answer)
        # A bundled problem's name would win over a folder of that name.
        name, target = saved.stem, "./" * (str(saved.parent) in bundled()) + str(saved.parent)
        result.details["saved:"] = f"{saved} and .ans"
        result.details["rerun:"] = command(args, "run", target, case=name)
        if part(problem, "drawing"):
            result.details["see it:"] = command(args, "explain", problem.target, str(saved))
    except OSError as error:
        raise Fault(f"cannot save the failure in {folder}: {error}") from None
    finally:
        say(visible(f"the smallest failure found, starting from {result.case.name}:"))
        show(result, body(result), visible(f"{problem.name}/{name}"))
