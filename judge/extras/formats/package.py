"""What a reader makes of another tool's folder."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ...problem import Fault, Problem


class Package(NamedTuple):
    problem: Problem  # with the package's settings, and no cases yet
    cases: str = ""  # a pattern for the start of the paths of its cases
    ignored: str = ""  # a pattern for the paths of files that only look like cases
    arguments: Callable[[Path], tuple[str, ...]] = lambda _: ()  # the checker's, for an input
    refusal: str = ""  # why its checker cannot be used


# From a problem with no settings yet, the package's folder, and the paths of the files there.
Reader = Callable[[Problem, Path, list[str]], Package]


def described_by(problem: Problem, file: Path) -> Problem:
    """The problem, with another tool's file as the origin of the limits that are yet to be set."""
    return problem._replace(origins=(file,), unstated=frozenset({"time_limit", "memory_limit"}))


def number_in(value: object, name: str, file: Path) -> float:
    if not re.fullmatch(r"\s*\d+(\.\d+)?\s*", str(value)):
        raise Fault(f"{file}: {name} must be a number, not {value!r}")
    return float(str(value))
