"""Where `stress` gets its inputs: a problem's generator.py, or a program that prints them."""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from ..problems.parts import hook
from ..problems.text import read_printed, tidy
from ..records import Problem
from ..running.building import Builder
from ..running.runner import NO_INPUT, Runner

GROWTH = 300  # a problem's own inputs reach full size after this many


class ProgramSource:
    """A program that gets the seed as its argument. Its inputs cannot be made smaller."""

    def __init__(self, builder: Builder, problem: Problem, file: Path) -> None:
        self.program = builder.helper(file)
        self.is_exact = problem.settings.comparison.mode == "exact"

    def generate(self, runner: Runner, seed: int, run: int) -> str:
        role, program = f"generator (seed {seed})", self.program.given(seed)
        made = runner.output_of(role, program, NO_INPUT, runner.folder / "made")
        return read_printed(made if self.is_exact else tidy(made))

    def size(self, text: str) -> Any:
        return len(text)

    def smaller(self, text: str) -> Iterable[str]:
        return ()


class ProblemSource:
    """The functions of a problem's generator.py."""

    def __init__(self, problem: Problem) -> None:
        self.module = hook(problem, "generator")

    def generate(self, runner: Runner, seed: int, run: int) -> str:
        text: str = self.module.generate(Random(seed), min(1, run / GROWTH))
        return text

    def size(self, text: str) -> Any:
        return getattr(self.module, "size", len)(text)

    def smaller(self, text: str) -> Iterable[str]:
        return self.module.shrink(text) if hasattr(self.module, "shrink") else ()


Source = ProgramSource | ProblemSource
