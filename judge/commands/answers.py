"""Asking a reference for the right answer."""

from pathlib import Path

from ..grading.grader import Grader
from ..records import Case
from ..running.building import Builder
from ..running.runner import Runner


class Reference:
    def __init__(self, builder: Builder, grader: Grader, source: Path) -> None:
        self.program, self.grader = builder.helper(source), grader

    def answer(self, runner: Runner, case: Case, role: str = "reference") -> Path:
        """It reads the input as a program would. Where the problem names files, it may use them."""
        stdin, files = self.grader.input_of(runner, case), self.grader.settings(case).files
        return runner.output_of(role, self.program, stdin, runner.folder / "right", files)
