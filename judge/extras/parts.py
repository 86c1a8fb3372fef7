"""What a problem may have beyond its cases: further keys, programs, and Python to import."""

import sys
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import Any

from ..problem import Fault, Problem

VERDICTS = ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"]
IMPORTING = Lock()


def are_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def requirement(key: str, value: Any) -> tuple[str, bool]:
    """What the value of one of the EXTRA_KEYS must be, and whether it is."""
    values = list(value.values()) if isinstance(value, dict) else [None]
    match key:
        case "files":
            is_pair = are_texts(value) and len(value) == len(set(value) - {".", ".."}) == 2
            return "two different file names, with no folder", is_pair and "/" not in "".join(value)
        case "function":
            return "a function's name", isinstance(value, str) and value.isidentifier()
        case "wrong":
            return "a table of file names and verdicts", all(word in VERDICTS for word in values)
        case "variants":
            return "a table of file names and lists of texts", all(map(are_texts, values))
        case "unrecorded":
            return "a list of case patterns", are_texts(value)
        case "assumptions":
            return "a table of case patterns and texts", are_texts(values)
    return "", True


def check_keys(extra: dict[str, Any], origin: object) -> None:
    for key, value in extra.items():
        wanted, is_met = requirement(key, value)
        if not is_met:
            raise Fault(f"{origin}: {key} must be {wanted}, not {value!r}")


def files_of(problem: Problem) -> Any:
    """The names of what a program reads and writes. An empty one means the standard stream."""
    return problem.extra.get("files", ("", ""))


def part(problem: Problem, stem: str) -> Path | None:
    """The file of this name, in Python if there is one, else in whatever language."""
    if (home := problem.home) and (home / "problem.toml").exists():
        for file in home / f"{stem}.py", *sorted(home.glob(f"{stem}.*")), home / stem:
            if file.is_file() and file.suffix not in (".in", ".ans", ".out"):
                return file
    return None


def need(problem: Problem, stem: str) -> Path:
    if file := part(problem, stem):
        return file
    raise Fault(f"{problem.name} has no {stem} file")


def hook(problem: Problem, stem: str) -> Any:
    """Import one of a problem's Python files. It may import its neighbours, and the solution."""
    file = need(problem, stem)
    folders = [file.parent, (problem.solution or file).parent]
    with IMPORTING:
        path, known, writes = sys.path, set(sys.modules), sys.dont_write_bytecode
        sys.path, sys.dont_write_bytecode = [str(folders[0]), *path, str(folders[1])], True
        try:
            return import_module(stem)
        finally:
            sys.path, sys.dont_write_bytecode = path, writes
            for name in set(sys.modules) - known:  # the next problem has files of the same names
                if any((folder / f"{name}.py").exists() for folder in folders):
                    del sys.modules[name]


def optional_hook(problem: Problem, stem: str) -> Any:
    return hook(problem, stem) if str(part(problem, stem)).endswith(".py") else None


def why_illegal(validator: Any, text: str) -> str:
    try:
        if validator:
            validator.validate(text)
    except ValueError as error:
        return str(error) or "not legal"
    return ""


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
