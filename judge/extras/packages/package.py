"""What a reader makes of another tool's folder."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ...problem import Table


class Package(NamedTuple):
    settings: Table
    cases: str = ""  # a pattern for the start of the paths of its cases
    ignored: str = ""  # a pattern for the paths of files that only look like cases
    no_answers: str = ""  # to add to a message about a missing answer
    arguments: Callable[[Path], tuple[str, ...]] = lambda _: ()  # the checker's, for an input
    refusal: str = ""  # why its checker cannot be used
