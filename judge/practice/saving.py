"""Saving a counterexample where `run` will judge it as its problem would."""

import itertools
import json
import os
import shutil
import tempfile
import zlib
from pathlib import Path

from ..problems.cases import Index
from ..problems.folders import is_litter
from ..problems.origins import JSON_ENDINGS, SUITE, format_of, settings_file, with_file
from ..problems.text import read_text
from ..records import Fault, Problem, Settings


def save(folder: Path, problem: Problem, text: str, answer: bytes) -> Path:
    """Write a new pair, whole or not at all, and return its input."""
    folder = prepare(folder, problem)
    stems = (f"counterexample-{number}" for number in itertools.count(1))
    stem = next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))
    write_all(folder, {f"{stem}.ans": answer, f"{stem}.in": text.encode(errors="surrogateescape")})
    return folder / f"{stem}.in"


def write_all(folder: Path, contents: dict[str, bytes]) -> None:
    """The files are written out of sight, and take their names only once all are whole."""
    placed = []
    with tempfile.TemporaryDirectory(prefix=".saving-", dir=folder) as staging:
        for name, data in contents.items():
            Path(staging, name).write_bytes(data)
        try:
            for name in contents:
                (folder / name).touch(exist_ok=False)  # another judge may be saving here too
                placed.append(folder / name)
                os.replace(Path(staging, name), folder / name)
        except OSError:
            for path in placed:
                path.unlink()
            raise


def prepare(folder: Path, problem: Problem) -> Path:
    """A folder with the problem's settings. A problem.toml is only put where it affects nothing."""
    while not belongs(folder, problem):
        if is_free(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if is_zip(problem):
                copy_own_files(problem, folder / base_name(folder, problem))
            write_all(folder, {"problem.toml": settings_text(folder, problem).encode()})
            break
        folder /= problem.name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def belongs(folder: Path, problem: Problem) -> bool:
    """Would `run` find these cases, and judge them under the problem's settings?"""
    file = settings_file(folder)
    if format_of(folder) or not file:
        return not format_of(folder) and not problem.settings.home
    if file.parent == folder.resolve() and read_text(file) == settings_text(folder, problem):
        return True
    try:
        return with_file(Settings(), file).home == problem.settings.home
    except Fault:
        return False


def is_free(folder: Path) -> bool:
    """Has the folder no cases, settings or folders of its own?"""
    paths = [path for path in folder.glob("*") if not is_litter(path.name)]
    index = Index([path.name for path in paths])
    return not format_of(folder) and not any(
        path.is_dir()
        or path.name == "problem.toml"
        or path.suffix.lower() in JSON_ENDINGS
        or index.reading(path.name)
        for path in paths
    )


def is_zip(problem: Problem) -> bool:
    return (
        bool(problem.settings.home)
        and problem.target.lower().endswith(".zip")
        and os.path.isfile(problem.target)
    )


def settings_text(folder: Path, problem: Problem) -> str:
    if not problem.settings.home:
        return "# The default settings, not those of a problem.toml above.\n"
    return f"extends = {json.dumps(base_name(folder, problem), ensure_ascii=False)}\n"


def base_name(folder: Path, problem: Problem) -> str:
    """What to extend. A zip is unpacked for one call only, so its files get a hidden copy."""
    home = problem.settings.home
    assert home
    if home.parent == SUITE:
        return home.name
    if is_zip(problem):
        return f".problem-{zlib.crc32(Path(problem.target).read_bytes()):08x}"
    return os.path.relpath(home, folder.resolve())


def copy_own_files(problem: Problem, copy: Path) -> None:
    assert problem.settings.home
    cases = {file for case in problem.cases for file in (case.input, case.answer)}

    def ignored(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(folder, name) in cases]

    shutil.copytree(problem.settings.home, copy, ignore=ignored, dirs_exist_ok=True)
