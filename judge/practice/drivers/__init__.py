"""Joining a box to its driver, a module for each language.

Each has `make(driver, build, whole)`, where `whole` builds the file as a program with no driver.
A function with fewer parameters than the starter's gets the last arguments.
"""

from pathlib import Path
from typing import NamedTuple

from ...records import CompileError


class Driver(NamedTuple):
    function: str
    signature: str  # as the starter has it
    text: str

    def missing(self, source: Path) -> CompileError:
        reason = f"{source} is not a whole program, and has no {self.function}"
        return CompileError(reason, f"The site expects: {self.signature}")

    def misfit(self, error: CompileError) -> CompileError:
        return CompileError(error.reason, f"The site expects: {self.signature}\n{error.detail}")
