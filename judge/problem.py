"""A problem as one flat record, and its settings: from problem.toml, and from flags."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .terminal import note
from .text import read_text

PACKAGE = Path(__file__).resolve().parent
# Once installed, the bundled problems are inside the package.
SUITE = next(PACKAGE.glob("testcases"), PACKAGE.parent / "testcases")
CHOICES = {"compare": ("lines", "tokens", "exact"), "checker_style": ("testlib", "kattis")}
COMPARING = {"compare", "ignore_case", "tolerance"}
EXTRA_KEYS = "extends", "files", "function", "wrong", "variants", "unrecorded", "assumptions"

Table = dict[str, Any]  # values for some of a Problem's fields


class Fault(Exception):
    """The call, the cases or the judge are at fault, not the program under test."""


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    arguments: tuple[str, ...] = ()  # for the checker

    @property
    def is_sample(self) -> bool:
        return bool(re.search("(?i)(^|/)(sample|example)", self.name))


class Problem(NamedTuple):
    # The keys of problem.toml. Times are in seconds, and sizes in MB.
    time_limit: float = 4
    wall_limit: float = 0  # 0 means one second more than time_limit
    memory_limit: float = 512
    output_limit: float = 64
    compare: str = "lines"
    ignore_case: bool = False
    tolerance: float | None = None
    checker: Path | None = None
    checker_style: str = "testlib"
    unique_answer: bool = False
    trust_answers: bool = False
    solution: Path | None = None
    extra: Table = {}  # the EXTRA_KEYS, which only extras/ checks and uses
    # What was found.
    name: str = ""
    target: str = ""  # what names it on a command line
    root: Path = Path()  # where its cases are
    home: Path | None = None  # where its own files are
    origins: Sequence[Path] = ()  # the files that the settings came from
    cases: Sequence[Case] = ()
    faults: list[str] = []  # what stops a run of all the cases
    checker_limit: float = 0  # a package's seconds for its checker
    way: str = ""  # how it is judged, in words, where the keys do not tell

    @property
    def checker_decides(self) -> bool:
        return bool(self.checker) and not self.unique_answer


KEYS = Problem._fields[: Problem._fields.index("extra")]


def bundled() -> list[str]:
    return sorted(file.parent.name for file in SUITE.glob("*/problem.toml"))


def suggest(word: str, known: Sequence[str]) -> str:
    """The end of a message about an unknown name."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), known, 1)
    return f"did you mean {close[0]}?" if close else f"known names include {', '.join(known[:18])}"


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1e6


def requirement(key: str, value: Any, base: Path) -> tuple[str, bool]:
    """What a key's value must be, and whether it is."""
    match key:
        case "time_limit" | "wall_limit" | "memory_limit" | "output_limit":
            return "a number above 0, up to 1000000", is_number(value) and value > 0
        case "tolerance":
            return "a number from 0 to 1000000", is_number(value)
        case "compare" | "checker_style":
            return " or ".join(CHOICES[key]), value in CHOICES[key]
        case "checker" | "solution":
            return "a file that exists", (base / str(value)).is_file()
    return "true or false", isinstance(value, bool)


def checked(table: Table, origin: object, base: Path = Path()) -> Table:
    """The settings, ready to be laid over others. Their paths start from base."""
    # An inherited deadline would not fit a new time limit.
    settings: Table = {"wall_limit": 0} if "time_limit" in table else {}
    for key, value in table.items():
        if key not in KEYS:
            raise Fault(f"{origin}: unknown key '{key}'; {suggest(key, KEYS + EXTRA_KEYS)}")
        wanted, is_met = requirement(key, value, base)
        if not is_met:
            raise Fault(f"{origin}: {key} must be {wanted}, not {value!r}")
        settings[key] = base / value if key in ("checker", "solution") else value
    return settings


def read_toml(file: Path) -> Table:
    import tomllib  # slow to load, and a bare folder of cases needs none

    try:
        return tomllib.loads(read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise Fault(f"{file}: {error}") from None


def settings_of(folder: Path) -> Table:
    """A problem.toml applies to its own folder, and to those one or two levels below."""
    folder = folder.resolve()
    for home in folder, *folder.parents[:2]:
        file = home / "problem.toml"
        if file.exists():
            table = read_toml(file)
            extra = {key: table.pop(key) for key in EXTRA_KEYS if key in table}
            return checked(table, file, home) | {"extra": extra, "home": home, "origins": [file]}
    return {}


def with_flags(problem: Problem, flags: Table) -> Problem:
    """Flags outrank every file."""
    if "checker" in flags:  # what was said of the problem's own checker does not hold for this one
        flags = {"checker_style": "testlib", "unique_answer": False, "trust_answers": False} | flags
    problem = problem._replace(**checked(flags, "command line"))
    if problem.compare == "exact" and problem.tolerance is not None:
        raise Fault(f"{problem.name}: an exact comparison cannot have a tolerance")
    if "checker_style" in flags and not problem.checker:
        raise Fault("--checker-style needs --checker")
    for key in COMPARING & flags.keys():
        if problem.checker_decides:
            note(f"--{key.replace('_', '-')} has no effect where a checker decides")
    return problem
