"""The problem folders of Library Checker, which info.toml describes."""

import os
from pathlib import Path

from ..problems.origins import Package, read_toml
from ..problems.settings import amend
from ..records import Checker, Settings

GENERATE = "its generate.py makes in/ and out/"


def read(folder: Path, files: list[str]) -> Package:
    file = folder / "info.toml"
    info = read_toml(file)
    if "timelimit" not in info and not (folder / "in").is_dir():
        return Package(Settings(), notes=("info.toml has no timelimit, and is not applied",))
    table = {"time_limit": info["timelimit"]} if "timelimit" in info else {}
    settings = Settings(checker=checker_of(folder), origins=(file,), home=folder)
    notes = []
    if not any(name.startswith("in/") for name in files):
        notes.append(f"this is a Library Checker problem; {GENERATE}")
    if not settings.checker.source:
        notes.append("it has no checker, so outputs are compared")
    settings = amend(settings, table, str(file))
    return Package(settings, "(in|out)/.*", "gen/.*", tuple(notes), no_answers=GENERATE)


def checker_of(folder: Path) -> Checker:
    """The built checker, or else its source, with the headers that all the problems share."""
    built, source = folder / "checker", folder / "checker.cpp"
    headers = next(
        (each / "common" for each in folder.parents[:2] if (each / "common").is_dir()), None
    )
    if built.is_file() and (os.access(built, os.X_OK) or not source.is_file()):
        return Checker(built, from_package=True)
    if source.is_file():
        return Checker(source, headers=headers, from_package=True)
    return Checker()
