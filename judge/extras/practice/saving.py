"""Saving a counterexample where `run` will judge it as its problem would."""

import json
import os
import re
import shutil
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ...cases import IGNORED, LOOKS_LIKE_A_CASE
from ...problem import SUITE, Fault, Problem
from ...text import read_text
from ..targets import extended_settings, reader_of

# And the answers of Polygon, whose inputs have only numbers for names.
SETTINGS = r"(?is)problem\.(toml|yaml|xml)|info\.toml|.*\.(json|prob)|\d+\.a"


def save(folder: Path, problem: Problem, input: bytes, answer: bytes) -> Path:
    """Write a new pair, whole or not at all, and return its input."""
    while not belongs(folder, problem):
        if is_free(folder):  # a problem.toml is only put where it affects nothing else
            write_settings(folder, problem)
            break
        folder /= problem.name
    stems = (f"counterexample-{number}" for number in count(1))
    stem = next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))
    write_all(folder, {f"{stem}.ans": answer, f"{stem}.in": input})
    return folder / f"{stem}.in"


def write_all(folder: Path, contents: dict[str, bytes]) -> None:
    """The files are written out of sight, and take their names only once all are whole."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".saving-", dir=folder) as staging:
        for name, data in contents.items():
            Path(staging, name).write_bytes(data)
        for name in contents:
            (folder / name).touch(exist_ok=False)  # another judge may be saving here too
            os.replace(Path(staging, name), folder / name)


def belongs(folder: Path, problem: Problem) -> bool:
    """Would `run` find these cases, and judge them under the problem's settings?"""
    file = folder / "problem.toml"
    with suppress(Fault):
        is_ours = file.is_file() and read_text(file) == settings_text(folder, problem)
        return not reader_of(folder) and (
            is_ours or extended_settings(folder).get("home") == problem.home
        )
    return False


def is_free(folder: Path) -> bool:
    """Has the folder no cases, settings or folders of its own?"""
    names = [path.name for path in folder.glob("*") if not re.fullmatch(IGNORED, path.name)]
    return not any(
        (folder / name).is_dir()
        or re.fullmatch(LOOKS_LIKE_A_CASE, name)
        or re.fullmatch(SETTINGS, name)
        for name in names
    )


def write_settings(folder: Path, problem: Problem) -> None:
    """A zip is unpacked for one call only, so all but its cases get a hidden copy."""
    if problem.home and is_zip(problem):
        cases = {file for case in problem.cases for file in (case.input, case.answer)}
        shutil.copytree(
            problem.home,
            folder / base_name(folder, problem),
            ignore=lambda parent, names: [name for name in names if Path(parent, name) in cases],
            dirs_exist_ok=True,
        )
    write_all(folder, {"problem.toml": settings_text(folder, problem).encode()})


def is_zip(problem: Problem) -> bool:
    return problem.target.lower().endswith(".zip") and os.path.isfile(problem.target)


def settings_text(folder: Path, problem: Problem) -> str:
    if not problem.home:
        return "# The default settings, not those of a problem.toml above.\n"
    return f"extends = {json.dumps(base_name(folder, problem), ensure_ascii=False)}\n"


def base_name(folder: Path, problem: Problem) -> str:
    """What to extend."""
    assert problem.home
    if problem.home.parent == SUITE:
        return problem.home.name
    if is_zip(problem):
        return f".problem-{zlib.crc32(Path(problem.target).read_bytes()):08x}"
    return os.path.relpath(problem.home, folder.resolve())
