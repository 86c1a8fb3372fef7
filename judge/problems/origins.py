"""Where a folder's settings come from: a package's own files, then a problem.toml."""

import re
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from ..records import Fault, Settings
from .settings import Table, amend
from .text import read_text

PACKAGE = Path(__file__).resolve().parent.parent
SUITE = PACKAGE / "testcases" if (PACKAGE / "testcases").is_dir() else PACKAGE.parent / "testcases"
JSON_ENDINGS = (".json", ".prob")
MOST_EXTENDS = 8
MARKERS = {"problem.yaml": "icpc", "problem.xml": "polygon", "info.toml": "library_checker"}
CASE_FOLDERS = {"data": "icpc", "tests": "polygon"}


class Package(NamedTuple):
    """What a module of formats/ makes of another tool's folder. Paths start from that folder."""

    settings: Settings
    cases: str = ".*"  # a pattern for the files that may belong to cases
    furniture: str = ""  # a pattern for files that only look like cases
    notes: tuple[str, ...] = ()
    own_settings: Mapping[str, Settings] = MappingProxyType({})  # by input, where they differ
    no_answers: str = ""  # what to tell someone whose package came without answers


def bundled() -> list[str]:
    return sorted(file.parent.name for file in SUITE.glob("*/problem.toml"))


def format_of(folder: Path) -> str | None:
    """The module of formats/ that reads this folder, if it is a package."""
    for marker, name in MARKERS.items():
        if (folder / marker).is_file():
            return name
    groups = (path.relative_to(folder).as_posix() for path in folder.glob("[Dd][Aa][Tt][Aa]/*"))
    has_icpc_groups = any(re.fullmatch("(?i)data/(sample|secret)", name) for name in groups)
    return "icpc" if has_icpc_groups else None


def package_folder(folder: Path) -> Path | None:
    """The package that a folder is, or whose cases it holds a part of."""
    if format_of(folder):
        return folder
    for part in folder, *folder.parents:
        if part.name in CASE_FOLDERS and format_of(part.parent) == CASE_FOLDERS[part.name]:
            return part.parent
    return None


def read_package(folder: Path, files: list[str]) -> Package:
    name = format_of(folder)
    if not name:
        return Package(Settings())
    package: Package = import_module(f"..formats.{name}", __package__).read(folder, files)
    return package


def settings_file(folder: Path) -> Path | None:
    """A problem.toml applies to its own folder, and to those one or two levels below."""
    folder = folder.resolve()
    files = (each / "problem.toml" for each in (folder, *folder.parents[:2]))
    return next((file for file in files if file.exists()), None)


def read_toml(file: Path) -> Table:
    import tomllib

    try:
        return tomllib.loads(read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise Fault(f"{file}: {error}") from None


def with_file(settings: Settings, file: Path | None, depth: int = 0) -> Settings:
    """The settings as a problem.toml changes them."""
    if not file:
        return settings
    table = read_toml(file)
    origins, home = settings.origins, file.parent
    if "extends" in table:
        settings = extended(file, str(table.pop("extends")), depth)
        home = settings.home or home
    elif not origins:  # a folder that merely looks like a package is judged as its file says
        settings = Settings()
    settings = amend(settings, table, str(file), file.parent)
    return settings._replace(origins=(*origins, file), home=home)


def extended(file: Path, name: str, depth: int) -> Settings:
    base = SUITE / name if name in bundled() else (file.parent / name).resolve()
    if base.is_file() and base.suffix.lower() in JSON_ENDINGS:
        from ..formats import companion

        return companion.read(base).settings
    own = base / "problem.toml"
    if depth > MOST_EXTENDS or not (own.exists() or format_of(base)):
        raise Fault(f"{file}: extends '{name}', which is not another problem")
    return with_file(read_package(base, []).settings, own if own.exists() else None, depth + 1)
