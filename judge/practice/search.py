"""The search of `stress`: the stored cases, then generated inputs, shrinking each failure."""

import time
from collections.abc import Callable, Iterable
from math import inf
from typing import TypeVar

from ..problems.parts import illegality
from ..problems.selecting import assumption_of
from ..problems.text import read_text
from ..records import Problem
from ..reports.console import Console
from ..running.pool import Pool
from ..running.runner import Runner
from .sources import GROWTH, ProblemSource, Source
from .trials import Failure, Trials, with_input

RUNS, SEARCH_SECONDS, SHRINK_SECONDS = 500, 15, 10
Item = TypeVar("Item")


class Finds:
    """Tries inputs in parallel, and keeps the best failure where no interruption can lose it."""

    def __init__(self, pool: Pool, console: Console) -> None:
        self.pool, self.console = pool, console
        self.tried = 0
        self.best: Failure | None = None
        self.unclaimed: Failure | None = None  # found out of turn, so not yet the best

    def first(
        self,
        trial: Callable[[Runner, Item], Failure | None],
        items: Iterable[Item],
        deadline: float,
    ) -> bool:
        """Try items in order until one fails or time is up. Return whether one failed."""

        def work(runner: Runner, item: Item) -> Failure | None:
            failure = trial(runner, item)
            self.unclaimed = self.unclaimed or failure
            return failure

        for failure in self.pool.map(work, iter(items)):
            self.tried += 1
            if failure:
                is_news, self.best = not self.best, failure
                if is_news:
                    self.console.line(f"{failure.origin} fails; looking for a smaller failure")
                return True
            self.console.progress(f"{self.tried} tried")
            if time.monotonic() > deadline:
                break
        return False


class Shrinker:
    """Makes the best failure smaller, while it stays legal and keeps its verdict."""

    def __init__(
        self, finds: Finds, trials: Trials, source: Source, why_illegal: Callable[[str], str]
    ) -> None:
        self.finds, self.trials, self.source, self.why_illegal = finds, trials, source, why_illegal
        self.dead_ends: set[str] = set()
        self.deadline = 0.0

    def shrink(self) -> None:
        while best := self.finds.best:
            self.deadline = self.deadline or time.monotonic() + SHRINK_SECONDS
            if time.monotonic() > self.deadline:
                return
            steps = ((best, text) for text in self.source.smaller(best.text))
            if not self.finds.first(self.try_step, steps, self.deadline):
                return

    def try_step(self, runner: Runner, step: tuple[Failure, str]) -> Failure | None:
        best, text = step
        if text in self.dead_ends or self.why_illegal(text):
            return None
        if not self.source.size(text) < self.source.size(best.text):
            return None
        failure = self.trials.fresh(runner, text, best.origin)
        if failure and failure.result.verdict == best.result.verdict:
            return failure._replace(
                result=failure.result._replace(assumption=best.result.assumption)
            )
        self.dead_ends.add(text)
        return None


class Search:
    def __init__(self, problem: Problem, finds: Finds, trials: Trials, source: Source) -> None:
        self.problem, self.finds, self.trials, self.source = problem, finds, trials, source
        self.why_illegal = illegality(problem)
        self.shrinker = Shrinker(finds, trials, source, self.why_illegal)
        self.generated = 0

    def run(self, seed: int, runs: int | None) -> None:
        """Cases that rest on an assumption come last, or they would hide a surer failure."""
        deadline = inf if runs else time.monotonic() + SEARCH_SECONDS
        cases = sorted(self.problem.cases, key=lambda case: self.source.size(read_text(case.input)))
        assuming = [case for case in cases if assumption_of(case, self.problem.settings)]
        self.finds.first(self.trials.stored, [case for case in cases if case not in assuming], inf)
        self.generate(seed, runs or RUNS, deadline)
        if not self.finds.best and self.finds.first(self.trials.stored, assuming, inf):
            self.shrinker.shrink()

    def generate(self, seed: int, runs: int, deadline: float) -> None:
        """Shrinking can get stuck, so generating goes on after a failure, to find a smaller one."""

        def trial(runner: Runner, run: int) -> Failure | None:
            text = self.source.generate(runner, seed + run, run)
            if fault := self.why_illegal(text):
                raise with_input(
                    f"the generator (seed {seed + run}) made an illegal input: {fault}", text
                )
            best = self.finds.best
            if best and not self.source.size(text) < self.source.size(best.text):
                return None
            return self.trials.fresh(runner, text, f"the input generated with seed {seed + run}")

        while True:
            self.shrinker.shrink()
            if self.finds.best and isinstance(self.source, ProblemSource):
                runs = min(runs, GROWTH // 2)  # later inputs are too large to do better
            if self.generated >= runs or (self.generated and time.monotonic() > deadline):
                return
            before = self.finds.tried
            self.finds.first(trial, range(self.generated, runs), deadline)
            self.generated += self.finds.tried - before
