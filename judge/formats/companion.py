"""The JSON files of Competitive Companion, and of the editor plug-in CPH."""

import json
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from ..phrases import some_of
from ..problems.settings import amend
from ..problems.text import read_text
from ..records import Case, Fault, Problem, Settings

LIMITS = (("timeLimit", "time_limit", 1000), ("memoryLimit", "memory_limit", 1))


class Saved(NamedTuple):
    settings: Settings
    tests: list[Any]
    notes: list[str]


def load(file: Path) -> dict[str, Any]:
    try:
        data = json.loads(read_text(file))
    except ValueError as error:
        raise Fault(f"{file}: not valid JSON: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("tests"), list):
        raise Fault(f'{file}: has no "tests" list')
    return data


def read(file: Path) -> Saved:
    data, notes = load(file), []
    if data.get("interactive"):
        raise Fault(f"{file}: interactive problems are not supported")
    table: dict[str, Any] = {}
    for key, setting, unit in LIMITS:
        if value := data.get(key):
            if type(value) not in (int, float):
                raise Fault(f'{file}: "{key}" must be a number, not {value!r}')
            table[setting] = value / unit
    streams = {key: data[key] for key in ("input", "output") if isinstance(data.get(key), dict)}
    names = {
        key: each.get("fileName") for key, each in streams.items() if each.get("type") == "file"
    }
    if names:
        table["files"] = [names.get("input", ""), names.get("output", "")]
    if streams.get("input", {}).get("type") == "regex":
        notes.append(f"{file}: an input file named by a pattern is not supported; see --files")
    if data.get("customCheckerPath"):
        notes.append(f"{file}: customCheckerPath is not applied; see --checker")
    settings = amend(Settings(origins=(file.resolve(),), home=file.resolve()), table, str(file))
    return Saved(settings, data["tests"], notes)


def problem(file: Path, target: str, folder: Path) -> Problem:
    """The problem in a file, with its cases written to an empty folder."""
    saved, cases = read(file), []
    for number, test in enumerate(saved.tests, 1):
        case = Case(str(number), folder / f"{number}.in", folder / f"{number}.ans")
        for key, path in ("input", case.input), ("output", case.answer):
            if not isinstance(test, dict) or not isinstance(test.get(key), str):
                raise Fault(f'{file}: the "{key}" text of test {number} is missing')
            path.write_bytes(test[key].encode(errors="replace"))
        cases.append(case)
    return Problem(file.stem, target, folder, saved.settings, cases, tuple(saved.notes))


def problems(
    targets: dict[Path, str], source: Path | None, scratch: Callable[[], Path]
) -> list[Problem]:
    """The problems of several files: those that were saved for this source, if any were."""
    files = sorted(targets)
    chosen = (saved_for(source, files) if source else []) or files
    first, *rest = (problem(file, targets[file], scratch()) for file in chosen)
    if others := [file.name for file in files if file not in chosen]:
        note = f"not judged, since they were saved for other sources: {some_of(others)}"
        first = first._replace(notes=(*first.notes, note))
    return [first, *rest]


def saved_for(source: Path, files: list[Path]) -> list[Path]:
    """By the source's path; or else by its name, since folders get moved between machines."""
    paths = {file: str(load(file).get("srcPath") or "") for file in files}
    same = [
        file for file in files if paths[file] and Path(paths[file]).resolve() == source.resolve()
    ]
    return same or [file for file in files if PureWindowsPath(paths[file]).name == source.name]
