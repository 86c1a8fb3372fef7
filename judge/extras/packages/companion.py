"""The JSON files of Competitive Companion, and of the editor plug-in CPH."""

import json
from pathlib import Path, PureWindowsPath

from ...problem import Case, Fault, Problem, Table
from ...terminal import note, some_of
from ...text import CHUNK, read_text
from .package import Package, limits_from

ENDINGS = ".json", ".prob"
UNITS = {"timeLimit": 1000, "memoryLimit": 1}


def holds_tests(file: Path) -> bool:
    return file.suffix.lower() in ENDINGS and file.is_file() and '"tests"' in read_text(file, CHUNK)


def load(file: Path) -> Table:
    try:
        data = json.loads(read_text(file))
    except ValueError as error:
        raise Fault(f"{file}: not valid JSON: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("tests"), list):
        raise Fault(f'{file}: has no "tests" list')
    return data


def read(file: Path, _: object = None) -> Package:
    data = load(file)
    if data.get("interactive"):
        raise Fault(f"{file}: interactive problems are not supported")
    streams: list[Table] = [
        data[key] if isinstance(data.get(key), dict) else {} for key in ("input", "output")
    ]
    names = [each.get("fileName") if each.get("type") == "file" else "" for each in streams]
    if streams[0].get("type") == "regex":
        note(f"{file}: an input file named by a pattern is not supported; see --files")
    if data.get("customCheckerPath"):
        note(f"{file}: customCheckerPath is not applied; see --checker")
    extra = {} if names == ["", ""] else {"files": names}
    return Package(limits_from(data.get, UNITS, file) | {"home": file.resolve(), "extra": extra})


def problem(file: Path, target: str, folder: Path) -> Problem:
    """The problem in a file, with its cases written to an empty folder."""
    settings, cases = read(file).settings, []
    for number, test in enumerate(load(file)["tests"], 1):
        case = Case(str(number), folder / f"{number}.in", folder / f"{number}.ans")
        for key, path in ("input", case.input), ("output", case.answer):
            if not isinstance(test, dict) or not isinstance(test.get(key), str):
                raise Fault(f'{file}: the "{key}" text of test {number} is missing')
            path.write_bytes(test[key].encode(errors="replace"))
        cases.append(case)
    return Problem(name=file.stem, target=target, root=file.parent, cases=cases, **settings)


def saved_for(source: Path | None, folder: Path, names: list[str]) -> list[str]:
    """The files that were saved for this source, if any were; else all of them.

    They are found by its path, or else by its name, since folders get moved between machines.
    """
    if not source:
        return names
    paths = {name: str(load(folder / name).get("srcPath") or "") for name in names}
    chosen = [name for name in names if Path(paths[name]).resolve() == source.resolve()]
    chosen = chosen or [name for name in names if PureWindowsPath(paths[name]).name == source.name]
    if chosen and (others := [name for name in names if name not in chosen]):
        note(f"not judged, since they were saved for other sources: {some_of(others)}")
    return chosen or names
