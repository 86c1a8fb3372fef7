"""What a reader makes of another tool's folder."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from ...problem import Fault, Table, checked


class Package(NamedTuple):
    settings: Table
    cases: str = ""  # a pattern for the start of the paths of its cases
    ignored: str = ""  # a pattern for the paths of files that only look like cases
    arguments: Callable[[Path], tuple[str, ...]] = lambda _: ()  # the checker's, for an input
    refusal: str = ""  # why its checker cannot be used


def limits_from(get: Callable[[str], Any], units: dict[str, int], file: Path) -> Table:
    """`units` has the file's names for time and memory, and their units in a second or an MB."""
    limits = {}
    for key, name in zip(("time_limit", "memory_limit"), units):
        if value := get(name):
            if not re.fullmatch(r"\s*\d+(\.\d+)?\s*", str(value)):
                raise Fault(f"{file}: {name} must be a number, not {value!r}")
            limits[key] = float(value) / units[name]
    return checked(limits, file) | {"home": file.parent, "origins": [file]}
