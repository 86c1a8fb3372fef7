"""The problem folders of Library Checker, which info.toml describes."""

import os
from pathlib import Path

from ...problem import checked, read_toml
from ...terminal import note
from .package import Package


def read(folder: Path, files: list[str]) -> Package:
    file, built, source = folder / "info.toml", folder / "checker", folder / "checker.cpp"
    info = read_toml(file)
    if "timelimit" not in info and not (folder / "in").is_dir():
        note(f"{file} has no timelimit, and is not applied")
        return Package({})
    if not (folder / "out").is_dir():
        note(f"{folder.name} is a Library Checker problem; its generate.py makes in/ and out/")
    settings = checked({"time_limit": info["timelimit"]}, file) if "timelimit" in info else {}
    if source.is_file() and not (built.is_file() and os.access(built, os.X_OK)):
        settings["checker"] = source
    elif built.is_file():
        settings["checker"] = built
    else:
        note(f"{folder.name} has no checker, so outputs are compared")
    # All the problems share one folder of headers.
    headers = next(filter(Path.is_dir, (above / "common" for above in folder.parents[:2])), None)
    settings |= {"home": folder, "origins": [file], "extra": {"headers": headers}}
    return Package(settings, "(in|out)/", "gen/.*")
