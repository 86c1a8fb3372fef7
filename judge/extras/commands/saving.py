"""Saving a counterexample where `run` will judge it as its problem would."""

import json
import os
import shutil
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from ...cases import SETTINGS_FILES, files_in, is_ignored
from ...pairing import is_sure_answer, looks_like_a_case, paired_files, pairs_in
from ...problem import SUITE, Fault, Problem
from ...settings import read_toml
from ...text import read_text
from ..formats import companion
from ..formats.layers import extended_settings, reader_of


def save(folder: Path, problem: Problem, input: bytes, answer: bytes) -> Path:
    """Write a new pair, whole or not at all, and return its input."""
    while not belongs(folder, problem):
        if is_free(folder):  # a problem.toml is only put where it affects nothing else
            write_settings(folder, problem)
            break
        folder /= problem.name
    number = 1
    while any(folder.glob(f"counterexample-{number}.*")):
        number += 1
    stem = f"counterexample-{number}"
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
    if reader_of(folder):
        return False
    file = folder / "problem.toml"
    if file.is_file() and read_text(file) == settings_text(folder, problem):
        return True
    try:
        settings = extended_settings(folder)
    except Fault:  # they are somebody else's, and broken
        return False
    if settings is None:
        return problem.home is None
    return base_of(problem) in (settings.home, settings.path.parent)


def base_of(problem: Problem) -> Path | None:
    """What saved cases must extend: the problem's home, unless a problem.toml adds to that."""
    for file in problem.origins:
        if file.name == "problem.toml" and read_toml(file).keys() != {"extends"}:
            return file.parent
    return problem.home


def is_free(folder: Path) -> bool:
    """Has the folder no cases, settings or folders of its own?"""
    entries = [path for path in folder.glob("*") if not is_ignored(path.name)]
    return not any(path.is_dir() or is_case_or_settings(path.name) for path in entries)


def is_case_or_settings(name: str) -> bool:
    if name.lower() in SETTINGS_FILES or name.lower().endswith(companion.ENDINGS):
        return True
    return looks_like_a_case(name) or is_sure_answer(name)


def write_settings(folder: Path, problem: Problem) -> None:
    """A zip is unpacked for one call only, so it gets a hidden copy.

    That holds all but the cases, since a problem may extend or name any other part of its zip.
    """
    if problem.unpacked and place_in_zip(problem):
        copy_without_cases(problem.unpacked, folder / copy_name(problem))
    write_all(folder, {"problem.toml": settings_text(folder, problem).encode()})


def place_in_zip(problem: Problem) -> Path | None:
    """Where the problem's base is inside its zip. None if it has no zip, or no base there."""
    base = base_of(problem)
    if base and problem.unpacked and base.is_relative_to(problem.unpacked):
        return base.relative_to(problem.unpacked)
    return None


def copy_without_cases(root: Path, copy: Path) -> None:
    cases = {root / file for file in paired_files(pairs_in(files_in(root)))}

    def left_out(parent: str, names: list[str]) -> list[str]:
        """The cases, and links that lead nowhere."""
        paths = [Path(parent, name) for name in names]
        return [path.name for path in paths if path in cases or not path.exists()]

    shutil.copytree(root, copy, ignore=left_out, dirs_exist_ok=True)


def copy_name(problem: Problem) -> str:
    return f".problem-{zlib.crc32(Path(problem.target).read_bytes()):08x}"


def settings_text(folder: Path, problem: Problem) -> str:
    base = base_of(problem)
    if not base:
        return "# The default settings, not those of a problem.toml above.\n"
    if base.parent == SUITE:
        name = base.name
    elif place := place_in_zip(problem):
        name = str(Path(copy_name(problem), place))
    else:
        name = os.path.relpath(base, folder.resolve())
    return f"extends = {json.dumps(name, ensure_ascii=False)}\n"  # TOML quotes as JSON does
