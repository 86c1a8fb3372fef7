"""A problem's settings, from problem.toml and from flags: checking them, and applying them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, get_args

from .problem import (
    MEMORY_FLOOR_MB,
    CheckerStyle,
    Comparison,
    Fault,
    Files,
    Practice,
    Problem,
    Verdict,
)
from .terminal import note, suggest
from .text import read_text

Table = dict[str, Any]  # keys and values from outside: TOML, YAML, JSON or flags

COMPARING = {"compare", "ignore_case", "tolerance"}
LARGEST_NUMBER = 1_000_000
STANDARD_STREAMS = ["", ""]  # as the value of `files`


class SettingsFile(NamedTuple):
    path: Path
    home: Path  # where the problem's own files are
    settings: Table  # already checked


class Requirement(NamedTuple):
    words: str  # what the value must be
    is_met: Callable[[object], bool]


def is_number(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return 0 <= value <= LARGEST_NUMBER


def is_text(value: object) -> bool:
    return isinstance(value, str)


def are_texts(value: object) -> bool:
    return isinstance(value, list) and all(map(is_text, value))


def is_identifier(value: object) -> bool:
    return isinstance(value, str) and value.isidentifier()


def are_two_file_names(value: object) -> bool:
    if not isinstance(value, list) or len(value) != 2:
        return False
    if value[0] == value[1]:
        return value == STANDARD_STREAMS
    return all(is_text(name) and "/" not in name and name not in (".", "..") for name in value)


def one_of(choices: tuple[str, ...]) -> Requirement:
    return Requirement(" or ".join(choices), lambda value: value in choices)


def table_of(words: str, is_entry: Callable[[object], bool]) -> Requirement:
    def is_met(value: object) -> bool:
        return isinstance(value, dict) and all(map(is_entry, value.values()))

    return Requirement(f"a table of {words}", is_met)


LIMIT = Requirement(
    f"a number above 0, up to {LARGEST_NUMBER}", lambda value: is_number(value) and value != 0
)
SWITCH = Requirement("true or false", lambda value: isinstance(value, bool))
FILE = Requirement("a file that exists", lambda value: isinstance(value, Path) and value.is_file())
KEYS = {
    "time_limit": LIMIT,
    "wall_limit": LIMIT,
    "memory_limit": LIMIT,
    "output_limit": LIMIT,
    "compare": one_of(get_args(Comparison)),
    "ignore_case": SWITCH,
    "tolerance": Requirement(f"a number from 0 to {LARGEST_NUMBER}", is_number),
    "checker": FILE,
    "checker_style": one_of(get_args(CheckerStyle)),
    "unique_answer": SWITCH,
    "trust_answers": SWITCH,
    "solution": FILE,
    "extends": Requirement("the name or the path of a problem", is_text),
    "files": Requirement("two different file names, with no folder", are_two_file_names),
    "function": Requirement("a function's name", is_identifier),
    "wrong": table_of("file names and verdicts", one_of(get_args(Verdict)).is_met),
    "variants": table_of("file names and lists of texts", are_texts),
    "unrecorded": Requirement("a list of case patterns", are_texts),
    "assumptions": table_of("case patterns and texts", is_text),
}


def checked(table: Table, origin: Path | str, base: Path = Path()) -> Table:
    """The settings, ready to be laid over others. Their paths start from base."""
    settings: Table = {}
    if "time_limit" in table:  # an inherited deadline would not fit a new time limit
        settings["wall_limit"] = None
    for key, given in table.items():
        if key not in KEYS:
            raise Fault(f"{origin}: unknown key '{key}'; {suggest(key, list(KEYS))}")
        value = base / str(given) if KEYS[key] is FILE else given
        if not KEYS[key].is_met(value):
            raise Fault(f"{origin}: {key} must be {KEYS[key].words}, not {given!r}")
        settings[key] = files_named(given) if key == "files" else value
    return settings


def files_named(names: list[str]) -> Files | None:
    return None if names == STANDARD_STREAMS else Files(*names)


def with_settings(problem: Problem, settings: Table) -> Problem:
    """The settings must have been checked."""
    practice = {key: value for key, value in settings.items() if key in Practice._fields}
    others = {key: value for key, value in settings.items() if key not in practice}
    return problem._replace(
        practice=problem.practice._replace(**practice),
        unstated=problem.unstated.difference(settings),
        **others,
    )


def read_toml(file: Path) -> Table:
    import tomllib  # slow to load, and a bare folder of cases needs none

    try:
        return tomllib.loads(read_text(file))
    except (ValueError, RecursionError) as error:
        raise Fault(f"{file}: {error}") from None


def settings_file_for(folder: Path) -> SettingsFile | None:
    """A problem.toml applies to its own folder, and to those one or two levels below."""
    folder = folder.resolve()
    for home in folder, *folder.parents[:2]:
        path = home / "problem.toml"
        if path.exists():
            return SettingsFile(path, home, checked(read_toml(path), path, home))
    return None


def with_file(problem: Problem, file: SettingsFile | None) -> Problem:
    if file is None:
        return problem
    problem = problem._replace(home=file.home, origins=(*problem.origins, file.path))
    return with_settings(problem, file.settings)


def with_flags(problem: Problem, flags: Table) -> Problem:
    """Flags outrank every file."""
    if "checker" in flags:  # what was said of the problem's own checker does not hold for this one
        problem = problem._replace(
            checker_style="testlib", unique_answer=False, trust_answers=False
        )
    problem = with_settings(problem, checked(flags, "command line"))
    if problem.compare == "exact" and problem.tolerance is not None:
        raise Fault(f"{problem.name}: an exact comparison cannot have a tolerance")
    if "checker_style" in flags and not problem.checker:
        raise Fault("--checker-style needs --checker")
    if problem.checker_decides:
        for key in sorted(COMPARING & flags.keys()):
            note(f"{flag_for(key)} has no effect where a checker decides")
    elif problem.tolerance is not None and problem.tolerance >= 1:
        effect = "allows an error of 100% or more; for six decimal places, write 1e-6"
        note(f"a tolerance of {problem.tolerance:g} {effect}")
    if problem.memory_limit < MEMORY_FLOOR_MB:
        effect = f"acts as {MEMORY_FLOOR_MB} MB, the least that the judge can check"
        note(f"a memory limit of {problem.memory_limit:g} MB {effect}")
    return problem


def flag_for(key: str) -> str:
    return "--" + key.replace("_", "-")
