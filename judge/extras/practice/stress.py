"""Look for an input that a program fails, make it small, show it and save it."""

import time
from argparse import Namespace
from collections.abc import Callable, Iterable
from itertools import islice
from math import inf
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ...compare import printed
from ...problem import Case, Fault, Problem, bundled
from ...report import announce, body, show
from ...runner import NO_INPUT, Pool, Result, Runner
from ...terminal import note, progress, say, some_of, visible
from ...text import AS_BYTE, read_text
from ..grading import FullGrader, grader_for, new_case
from ..languages.table import build_helper
from ..parts import hook, need, optional_hook, part, why_illegal
from ..phrases import clip, count
from ..targets import as_attempted, load_one
from . import reruns
from .advice import assumption_of, explained
from .saving import save

RUNS, SEARCH_SECONDS, SHRINK_SECONDS = 500, 15, 10
GROWTH = 300  # a problem's own inputs reach full size after this many runs


class Counterexample(NamedTuple):
    origin: str  # where the search for it started
    text: str
    answer: bytes
    result: Result


def main(args: Namespace, pool: Pool) -> int:
    problem = problem_of(args, pool)
    folder = args.out or Path("counterexamples", problem.name)
    if folder.exists() and not folder.is_dir():
        raise Fault(f"--out {folder} is not a folder")
    announce(problem, args.program)
    search = Search(grader_for(problem, args, pool), args)
    say(f"seed {args.seed}")
    try:
        search.run()
    finally:  # also on a fault or an interrupt
        if search.best:
            present(search.best, folder, problem, args)
    if search.best:
        return search.best.result.exit_status
    stored = f"{count(len(problem.cases), 'stored case')} and " if problem.cases else ""
    say(f"no failure in {stored}{count(search.generated, 'generated input')}")
    return 0


def problem_of(args: Namespace, pool: Pool) -> Problem:
    if args.problem:
        problem = load_one(args.problem, args, pool)
        if problem.faults:
            note(some_of(problem.faults))
        return problem._replace(
            cases=[case for case in problem.cases if case.input.is_file() and case.answer.is_file()]
        )
    if not (args.generator and args.reference):
        raise Fault("name a problem, or give both --generator and --reference")
    pool.remember([Problem()], args.source)
    return as_attempted(Problem(name="stress"), args)


class Search:
    """Tries the stored cases, then generated inputs, and shrinks each failure that it finds."""

    def __init__(self, grader: FullGrader, args: Namespace) -> None:
        self.grader, self.args = grader, args
        problem, pool = grader.problem, grader.pool
        self.reference = build_helper(args.reference or need(problem, "reference"), pool)
        self.validator = optional_hook(problem, "validator")
        # A program that prints inputs, or else the problem's generator.py.
        self.generator: Any = (
            build_helper(args.generator, pool) if args.generator else hook(problem, "generator")
        )
        self.size = getattr(self.generator, "size", len)
        self.best: Counterexample | None = None
        self.dead_ends: set[str] = set()
        self.tried = self.generated = 0
        self.shrink_deadline = inf

    def run(self) -> None:
        """Cases that rest on an assumption come last, or they would hide a surer failure."""
        problem, runs = self.grader.problem, self.args.runs or RUNS
        deadline = inf if self.args.runs else time.monotonic() + SEARCH_SECONDS
        cases = sorted(problem.cases, key=lambda case: self.size(read_text(case.input)))
        assuming = [case for case in cases if assumption_of(problem, case)]
        self.find(self.try_stored, (case for case in cases if case not in assuming), inf)
        # Shrinking can get stuck, so generating goes on after a failure, to find a smaller one.
        while True:
            self.shrink()
            if self.best and not self.args.generator:
                runs = min(runs, GROWTH // 2)  # later inputs are too large to do better
            if self.generated >= runs or (self.generated and time.monotonic() > deadline):
                break
            before = self.tried
            self.find(self.try_generated, range(self.generated, runs), deadline)
            self.generated += self.tried - before
        if not self.best and self.find(self.try_stored, assuming, inf):
            self.shrink()

    def find(
        self, trial: Callable[..., Counterexample | None], items: Iterable[Any], deadline: float
    ) -> bool:
        """Try items in order until one fails or time is up. Return whether one failed."""
        pool, items = self.grader.pool, iter(items)
        while batch := list(islice(items, 8 * pool.jobs)):
            for found in pool.map(trial, batch):
                self.tried += 1
                if found:
                    earlier, self.best = self.best, found
                    if not earlier:
                        self.shrink_deadline = time.monotonic() + SHRINK_SECONDS
                        say(visible(f"{found.origin} fails; looking for a smaller failure"))
                    return True
                progress(f"{self.tried} tried")
                if time.monotonic() > deadline:
                    return False
        return False

    def shrink(self) -> None:
        """Make the best failure smaller, while it stays legal and keeps its verdict."""
        while (
            (best := self.best)
            and hasattr(self.generator, "shrink")
            and time.monotonic() < self.shrink_deadline
        ):
            steps = ((best, text) for text in self.generator.shrink(best.text))
            if not self.find(self.try_smaller, steps, self.shrink_deadline):
                return

    def try_smaller(
        self, runner: Runner, step: tuple[Counterexample, str]
    ) -> Counterexample | None:
        best, text = step
        if (
            text in self.dead_ends
            or why_illegal(self.validator, text)
            or self.size(text) >= self.size(best.text)
        ):
            return None
        found = self.try_text(runner, text, best.origin)
        if not found or found.result.verdict != best.result.verdict:
            self.dead_ends.add(text)
            return None
        if "note:" in best.result.details:  # it rests on the same assumption
            found.result.details["note:"] = best.result.details["note:"]
        return found

    def try_generated(self, runner: Runner, number: int) -> Counterexample | None:
        seed, grader = self.args.seed + number, self.grader
        if self.args.generator:
            made = grader.output_of(
                runner, self.generator.given(seed), NO_INPUT, f"generator (seed {seed})"
            )
            text = "".join(printed(grader.input_of(runner, Case("", made, made))))
        else:
            text = self.generator.generate(Random(seed), min(1, number / GROWTH))
        if fault := why_illegal(self.validator, text):
            raise with_input(f"the generator (seed {seed}) made an illegal input: {fault}", text)
        if self.best and self.size(text) >= self.size(self.best.text):
            return None
        return self.try_text(runner, text, f"the input generated with seed {seed}")

    def try_text(self, runner: Runner, text: str, origin: str) -> Counterexample | None:
        case = new_case(self.grader.problem, "counterexample", runner.scratch / "trial", NO_INPUT)
        case.input.write_bytes(text.encode(errors=AS_BYTE))
        try:
            answer = self.grader.answer_from(runner, self.reference, case, origin)
            return self.try_stored(runner, case._replace(answer=answer), origin)
        except Fault as fault:
            raise with_input(str(fault), text) from None

    def try_stored(self, runner: Runner, case: Case, origin: str = "") -> Counterexample | None:
        result, origin = self.grader.grade(runner, case), origin or f"case {case.name}"
        if result.verdict == "JE":
            raise Fault(f"{origin}: {result.reason}")
        if not result.failed:
            return None
        text = "".join(printed(self.grader.input_of(runner, case)))
        return Counterexample(
            origin, text, case.answer.read_bytes(), explained(result, runner, self.grader)
        )


def with_input(message: str, text: str) -> Fault:
    return Fault(f"{message}\nThe input was:\n{clip(text, 16)}")


def present(found: Counterexample, folder: Path, problem: Problem, args: Namespace) -> None:
    """Save the failure and show it. Each is tried even if the other cannot be done."""
    name, details = "counterexample (not saved)", found.result.details
    try:
        saved = save(folder, problem, found.text.encode(errors=AS_BYTE), found.answer)
        # A bundled problem's name would win over a folder of that name.
        name, target = saved.stem, "./" * (str(saved.parent) in bundled()) + str(saved.parent)
        details["saved:"] = f"{saved} and .ans"
        details["rerun:"] = reruns.command(args, "run", target, "--case", name)
        if part(problem, "drawing"):
            details["see it:"] = reruns.command(args, "explain", problem.target, str(saved))
    except OSError as error:
        raise Fault(f"cannot save the failure in {folder}: {error.strerror or error}") from None
    finally:
        say(visible(f"the smallest failure found, starting from {found.origin}:"))
        result = found.result._replace(case=found.result.case._replace(name=name))
        show(result, body(result))
