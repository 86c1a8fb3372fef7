"""Look for an input that a program fails, make it small, and save it."""

import itertools
import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from math import inf
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ..grade import Grader
from ..problems import SUITE, hook, illegality, need, part, read_settings
from ..process import NO_INPUT, Runner
from ..records import Case, Fault, Problem, Progress, Result, Settings, Verdict
from ..text import clip, count, read_text
from . import Call, Events

RUNS, SEARCH_SECONDS, SHRINK_SECONDS = 500, 15, 10
GROWTH = 300  # generated inputs reach full size after this many


class Failure(NamedTuple):
    origin: str
    text: str
    answer: bytes
    output: str
    result: Result


class Hunt:
    """Tries inputs against the reference, and keeps the smallest that fails."""

    def __init__(self, call: Call, problem: Problem) -> None:
        args, self.pool, build = call.args, call.pool, call.builder.helper
        self.seed, self.tried, self.runs = args.seed, 0, 0
        self.best: Failure | None = None
        self.shrink_until = 0.0
        self.dead_ends: set[str] = set()
        self.grader = Grader(call.builder, problem, call.program(problem))
        self.reference = build(args.reference or need(problem, "reference"))
        self.generator = build(args.generator) if args.generator else None
        self.hooks: Any = None if args.generator else hook(problem, "generator")
        self.size: Callable[[str], Any] = getattr(self.hooks, "size", len)
        self.why_illegal = illegality(problem)

    def grade(self, runner: Runner, case: Case, origin: str) -> Failure | None:
        result = self.grader.grade(runner, case)
        if result.verdict == Verdict.JE:
            raise Fault(f"{origin}: {result.message}")
        if result.verdict == Verdict.AC:
            return None
        output = read_text(runner.folder / "output", 1 << 16)
        return Failure(origin, read_text(case.input), case.answer.read_bytes(), output, result)

    def attempt(self, runner: Runner, text: str, origin: str) -> Failure | None:
        source = runner.write("trial", text)
        answer = runner.output_of(f"reference ({origin})", self.reference, source, "right")
        return self.grade(runner, Case("counterexample", source, answer), origin)

    def is_smaller(self, text: str) -> bool:
        return not self.best or self.size(text) < self.size(self.best.text)

    def stored(self, runner: Runner, case: Case) -> Failure | None:
        return self.grade(runner, case, f"case {case.name}")

    def generated(self, runner: Runner, run: int) -> Failure | None:
        seed = self.seed + run
        if self.hooks:
            text = self.hooks.generate(Random(seed), min(1, run / GROWTH))
        else:
            argv = [*(self.generator or []), str(seed)]
            text = read_text(runner.output_of(f"generator (seed {seed})", argv, NO_INPUT, "made"))
        if fault := self.why_illegal(text):
            raise Fault(f"the generator (seed {seed}) made an illegal input: {fault}")
        if not self.is_smaller(text):
            return None
        return self.attempt(runner, text, f"the input generated with seed {seed}")

    def smaller(self, runner: Runner, text: str) -> Failure | None:
        best = self.best
        if (
            not best
            or text in self.dead_ends
            or self.why_illegal(text)
            or not self.is_smaller(text)
        ):
            return None
        failure = self.attempt(runner, text, best.origin)
        if failure and failure.result.verdict == best.result.verdict:
            return failure
        self.dead_ends.add(text)
        return None

    def first(
        self, work: Callable[[Runner, Any], Failure | None], items: Iterable[Any], deadline: float
    ) -> Iterator[Progress]:
        """Try items until one fails or time is up, with a progress remark for each."""
        for failure in self.pool.map(work, items):
            self.tried += 1
            yield Progress(
                f"{self.tried} tried" + ", looking for a smaller failure" * bool(self.best)
            )
            if failure or time.monotonic() > deadline:
                self.pool.settle()
                self.best = failure or self.best
                return

    def shrink(self) -> Iterator[Progress]:
        before = None
        while self.best and self.best is not before and hasattr(self.hooks, "shrink"):
            before = self.best
            self.shrink_until = self.shrink_until or time.monotonic() + SHRINK_SECONDS
            if time.monotonic() < self.shrink_until:
                steps = self.hooks.shrink(before.text)
                yield from self.first(self.smaller, steps, self.shrink_until)

    def search(self, cases: list[Case], runs: int | None) -> Iterator[Progress]:
        """Shrinking can get stuck, so generating goes on after a failure, to find a smaller one."""
        deadline = inf if runs else time.monotonic() + SEARCH_SECONDS
        cases = sorted(cases, key=lambda case: self.size(read_text(case.input)))
        yield from self.first(self.stored, cases, inf)
        while True:
            yield from self.shrink()
            last = min(runs or RUNS, GROWTH // 2) if self.best and self.hooks else runs or RUNS
            if self.runs >= last or (self.runs and time.monotonic() > deadline):
                return
            before = self.tried
            yield from self.first(self.generated, range(self.runs, last), deadline)
            self.runs += self.tried - before


def main(call: Call) -> Events:
    args = call.args
    if args.problem:
        problem = call.problem()
    elif args.generator and args.reference:
        problem = Problem("stress", "", None, call.settings(Settings()), [])
    else:
        raise Fault("name a problem, or give both --generator and --reference")
    folder = args.out or Path("counterexamples", problem.name)
    if folder.exists() and not folder.is_dir():
        raise Fault(f"--out {folder} is not a folder")
    hunt = Hunt(call, problem)
    yield f"seed {args.seed}"
    yield from hunt.search(problem.cases, args.runs)
    if not hunt.best:
        tried = f"{count(len(problem.cases), 'stored case')} and " * bool(problem.cases)
        yield f"no failure in {tried}{count(hunt.runs, 'generated input')}"
        return
    origin, text, answer, output, result = hunt.best
    yield f"the smallest failure found, starting from {origin}:"
    for title, body in (
        ("input", text),
        ("expected", answer.decode(errors="replace")),
        ("got", output),
    ):
        shown = clip(body, 16 if title == "input" else 5) or "(nothing)"
        yield f"{title:<10}" + shown.replace("\n", "\n" + " " * 10)
    yield result._replace(message=result.message.partition("\nexpected  ")[0])
    saved = save(folder, problem, text, answer)
    yield f"    saved:    {saved} and .ans"
    yield "    rerun:    " + call.again("run", str(saved.parent), "--case", saved.stem)
    if part(problem, "drawing"):
        yield "    see it:   " + call.again("explain", problem.target, str(saved))


def save(folder: Path, problem: Problem, text: str, answer: bytes) -> Path:
    """Write a new pair, where `run` will find the problem's checker and limits too."""
    while (home := problem.home) and read_settings(folder)[0] != home:
        if (folder / "problem.toml").exists() or any(folder.glob("*.in")):
            folder /= problem.name  # the cases here belong to some other problem
            continue
        base = home.name if home.parent == SUITE else os.path.relpath(home, folder.resolve())
        folder.mkdir(parents=True, exist_ok=True)
        line = f"extends = {json.dumps(base, ensure_ascii=False)}\n"
        (folder / "problem.toml").write_text(line, "utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    stems = (f"counterexample-{number}" for number in itertools.count(1))
    stem = next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))
    for ending, data in ("ans", answer), ("in", text.encode(errors="surrogateescape")):
        with (folder / f"{stem}.{ending}").open("xb") as file:
            file.write(data)
    return folder / f"{stem}.in"
