"""The problem folders of Library Checker, which info.toml describes."""

import os
from pathlib import Path

from ...problem import Problem
from ...settings import checked, read_toml, with_settings
from ...terminal import note
from .package import Package, described_by

IGNORED = "gen/.*"
SITE_MEMORY_MB = 1024  # for every problem, so info.toml does not say it


def read(problem: Problem, folder: Path, files: list[str]) -> Package:
    file = folder / "info.toml"
    info = read_toml(file)
    if "timelimit" not in info and not (folder / "in").is_dir():
        note(f"{file} has no timelimit, and is not applied")
        return Package(problem)
    if not (folder / "out").is_dir():
        note(f"{folder.name} is a Library Checker problem; its generate.py makes in/ and out/")
    stated = {"memory_limit": SITE_MEMORY_MB}
    if "timelimit" in info:
        stated["time_limit"] = info["timelimit"]
    problem = described_by(problem, file)._replace(
        home=folder, checker=checker_in(folder), headers=headers_above(folder)
    )
    return Package(with_settings(problem, checked(stated, file)), "(in|out)/", IGNORED)


def checker_in(folder: Path) -> Path | None:
    built = folder / "checker"
    source = folder / "checker.cpp"
    if built.is_file() and os.access(built, os.X_OK):
        return built
    for file in source, built:
        if file.is_file():
            return file
    note(f"{folder.name} has no checker, so outputs are compared")
    return None


def headers_above(folder: Path) -> Path | None:
    """All the problems share one folder of them."""
    for above in folder.parents[:2]:
        if (above / "common").is_dir():
            return above / "common"
    return None
