"""A problem's optional files: its reference, its starter, and the Python that the judge imports."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ..records import Fault, Problem

NOT_PARTS = (".in", ".ans", ".out")


def part(problem: Problem, stem: str) -> Path | None:
    """The file of this name, in Python if there is one, else in whatever language."""
    home = problem.settings.home
    if not home or not (home / "problem.toml").exists():
        return None
    files = [home / f"{stem}.py", *sorted(home.glob(f"{stem}.*")), home / stem]
    return next((file for file in files if file.is_file() and file.suffix not in NOT_PARTS), None)


def need(problem: Problem, stem: str) -> Path:
    if file := part(problem, stem):
        return file
    raise Fault(f"{problem.name} has no {stem} file")


def hook(problem: Problem, stem: str) -> ModuleType:
    """Import one of a problem's Python files. It may import its neighbours, and the solution."""
    folders = [need(problem, stem).parent]
    path, known, writes = sys.path.copy(), set(sys.modules), sys.dont_write_bytecode
    sys.path.insert(0, str(folders[0]))
    if problem.settings.solution:
        folders.append(problem.settings.solution.parent)
        sys.path.append(str(folders[-1]))
    sys.dont_write_bytecode = True
    try:
        return import_module(stem)
    finally:
        sys.path[:], sys.dont_write_bytecode = path, writes
        for name in set(sys.modules) - known:  # the next problem has files of the same names
            if any((folder / f"{name}.py").exists() for folder in folders):
                del sys.modules[name]


def optional_hook(problem: Problem, stem: str) -> ModuleType | None:
    file = part(problem, stem)
    return hook(problem, stem) if file and file.suffix == ".py" else None


def illegality(problem: Problem) -> Callable[[str], str]:
    """A function that says why an input is not legal, or nothing if it is."""
    validator = hook(problem, "validator") if part(problem, "validator") else None

    def why(text: str) -> str:
        try:
            if validator:
                validator.validate(text)
        except ValueError as error:
            return str(error) or "not legal"
        return ""

    return why
