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
    """The files that verdicts rest on, as they were before any program ran."""

    def __init__(self) -> None:
        self.stamps: dict[Path, Stamp | None] = {}

    def remember(self, problems: Iterable[Problem], source: Path | None) -> None:
        files = [source]
        for problem in problems:
            files.append(problem.solution)
            for case in problem.cases:
                files += case.input, case.answer
        for file in files:
            if file:
                self.stamps[file] = stamp_of(file)

    def check_unchanged(self, *files: Path | None) -> None:
        for file in files:
            if file in self.stamps and stamp_of(file) != self.stamps[file]:
                raise Fault(f"{file} changed during the run, so there is no verdict")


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
