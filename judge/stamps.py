"""Noticing that a file has been written, replaced or removed."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .problem import Fault, Problem

STANDARD_OUTPUT = 1


class Stamp(NamedTuple):
    inode: int
    modified_ns: int
    changed_ns: int  # unlike the time of modification, no program can set this back


def stamp_of(file: Path | str | int) -> Stamp | None:
    """Of a path or a descriptor. None if there is no such file."""
    try:
        status = os.stat(file)
    except OSError:
        return None
    return Stamp(status.st_ino, status.st_mtime_ns, status.st_ctime_ns)


class UserFiles:
    """The user's files as they were before any program ran, and those that verdicts rest on."""

    def __init__(self) -> None:
        self.stamps: dict[Path, Stamp | None] = {}
        self.answers: set[Path] = set()
        self.relied_on: set[Path] = set()

    def remember_problems(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.remember(problem.solution, problem.checker, *problem.origins)
            for case in problem.cases:
                self.remember(case.input, case.answer)
                self.answers.add(case.answer)

    def remember(self, *files: Path | None) -> None:
        for file in files:
            if file and file not in self.stamps:
                self.stamps[file] = stamp_of(file)

    def check_unchanged(self, *files: Path | None) -> None:
        """A file that was not remembered is one of our own."""
        for file in files:
            if file in self.stamps:
                self.relied_on.add(file)
                if stamp_of(file) != self.stamps[file]:
                    raise Fault(f"{file} changed during the run, so there is no verdict")

    def check_again(self) -> None:
        """A file may have been saved after its verdict was given."""
        self.check_unchanged(*self.relied_on)


class CurrentFolder:
    """The current folder as it is now, apart from the cases and a file that takes our output."""

    def __init__(self, user_files: UserFiles) -> None:
        here = Path.cwd()
        own_output = stamp_of(STANDARD_OUTPUT)
        paths = {here, *here.iterdir()} - user_files.stamps.keys()
        stamps = {path: stamp_of(path) for path in paths}
        self.stamps = {path: stamp for path, stamp in stamps.items() if stamp != own_output}

    def has_changed(self) -> bool:
        return any(stamp_of(path) != stamp for path, stamp in self.stamps.items())
