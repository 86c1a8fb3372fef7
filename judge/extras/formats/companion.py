"""The JSON files of Competitive Companion, and of the editor plug-in CPH."""

import json
import os
import re
from pathlib import Path, PureWindowsPath

from ...problem import Case, Fault, Problem
from ...settings import LARGEST_NUMBER, Table, checked, with_settings
from ...terminal import note, some_of
from ...text import CHUNK, read_text
from .package import described_by, number_in

ENDINGS = ".json", ".prob"
LIST_OF_TESTS = r'"tests"\s*:\s*\['


def holds_tests(file: Path) -> bool:
    if file.suffix.lower() not in ENDINGS or not file.is_file():
        return False
    return bool(re.search(LIST_OF_TESTS, read_text(file, CHUNK)))


def target_for(file: str) -> str:
    """CPH's folder is a better target than a file in it, since that picks the source's own."""
    folder = os.path.dirname(file)
    return folder if os.path.basename(folder) == ".cph" else file


def read_json(file: Path) -> Table:
    try:
        data = json.loads(read_text(file))
    except (ValueError, RecursionError) as error:
        raise Fault(f"{file}: not valid JSON: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("tests"), list):
        raise Fault(f'{file}: has no "tests" list')
    return data


def load(file: Path, target: str, folder: Path) -> Problem:
    """The problem in a file, with its cases written to an empty folder."""
    data = read_json(file)
    problem = with_its_settings(Problem(file.stem, target, file.parent), file, data)
    cases = []
    for number, test in enumerate(data["tests"], 1):
        case = Case(str(number), folder / f"{number}.in", folder / f"{number}.ans")
        for key, path in ("input", case.input), ("output", case.answer):
            if not isinstance(test, dict) or not isinstance(test.get(key), str):
                raise Fault(f'{file}: the "{key}" text of test {number} is missing')
            path.write_bytes(test[key].encode(errors="replace"))
        cases.append(case)
    return problem._replace(cases=cases)


def with_its_settings(problem: Problem, file: Path, data: Table) -> Problem:
    if data.get("interactive"):
        raise Fault(f"{file}: interactive problems are not supported")
    if stream_of(data, "input").get("type") == "regex":
        way_out = "give --files IN OUT, or --files '' '' for the standard streams"
        note(f"{file}: an input file named by a pattern is not supported; {way_out}")
    if data.get("customCheckerPath"):
        note(f"{file}: customCheckerPath is not applied; see --checker")
    stated: Table = {}
    if milliseconds := data.get("timeLimit"):
        stated["time_limit"] = number_in(milliseconds, "timeLimit", file) / 1000
    if memory := data.get("memoryLimit"):
        megabytes = number_in(memory, "memoryLimit", file)
        if megabytes <= LARGEST_NUMBER:  # a larger one is in some other unit
            stated["memory_limit"] = megabytes
    stated["files"] = [file_name_of(stream_of(data, key)) for key in ("input", "output")]
    problem = described_by(problem, file)._replace(home=file.resolve())
    return with_settings(problem, checked(stated, file))


def stream_of(data: Table, key: str) -> Table:
    stream = data.get(key)
    return stream if isinstance(stream, dict) else {}


def file_name_of(stream: Table) -> object:
    return stream.get("fileName") if stream.get("type") == "file" else ""


def saved_for(source: Path | None, folder: Path, names: list[str]) -> list[str]:
    """The files that were saved for this source, if any were; else all of them.

    They are found by its path, or else by its name, since folders get moved between machines.
    """
    if not source:
        return names
    paths = {name: str(read_json(folder / name).get("srcPath") or "") for name in names}
    by_path = [name for name in names if Path(paths[name]).resolve() == source.resolve()]
    by_name = [name for name in names if PureWindowsPath(paths[name]).name == source.name]
    chosen = by_path or by_name or names
    if others := [name for name in names if name not in chosen]:
        note(f"not judged, since they were saved for other sources: {some_of(others)}")
    return chosen
