"""From a target to problems: their settings, their cases and their optional Python files."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from . import cases
from .records import Fault, Problem, Settings, Verdict
from .text import read_text, suggest

PACKAGE = Path(__file__).resolve().parent
SUITE = PACKAGE / "testcases" if (PACKAGE / "testcases").is_dir() else PACKAGE.parent / "testcases"
CHOICES = {"compare": ("lines", "tokens", "exact"), "checker_style": ("testlib", "kattis")}


def bundled() -> list[str]:
    return sorted(file.parent.name for file in SUITE.glob("*/problem.toml"))


def load(target: str, scratch: Callable[[], Path], complete: bool = True) -> list[Problem]:
    """The problems that a name, folder, zip or JSON file holds. `./name` is always a path."""
    path = SUITE / target if target in bundled() else Path(target)
    if not target or not path.exists():
        raise Fault(
            f"'{target}' is not a problem, a folder or a file; {suggest(target, bundled())}"
        )
    if path.suffix.lower() in (".json", ".prob") and not path.is_dir():
        found, limits = cases.from_json(path, scratch())
        return [Problem(path.stem, target, None, amend(Settings(), limits, str(path)), found)]
    name, root = path.resolve().name, Path(os.path.abspath(path))
    if not path.is_dir():
        if path.suffix.lower() != ".zip":
            raise Fault(f"{target}: not a folder, a zip or a JSON file; for one case, use --case")
        name, root = path.stem, cases.unzip(path, scratch())
    files, inner = cases.walk(root)
    try:
        found = cases.pair_up(root, files, complete)
    except Fault as fault:
        raise Fault(str(fault).replace(str(root), str(path))) from None
    if not found and path.is_dir():
        saved = (root / file for file in files if file.lower().endswith((".json", ".prob")))
        inner += sorted(file for file in saved if '"tests"' in read_text(file, 1 << 16))
    problems = []
    if found or (root / "problem.toml").exists() or not inner:
        problems.append(Problem(name, target, *read_settings(root), found))
    for part in inner:
        for problem in load(str(part), scratch, complete):
            inside = str(path / Path(problem.target).relative_to(root))
            problems.append(problem._replace(target=inside if path.is_dir() else target))
    return problems


def read_settings(folder: Path, depth: int = 0) -> tuple[Path | None, Settings]:
    """The problem that a folder belongs to: problem.toml may be in it, or up to two levels up."""
    folder = folder.resolve()
    home = next((f for f in (folder, *folder.parents[:2]) if (f / "problem.toml").exists()), None)
    if not home:
        return None, Settings()
    import tomllib

    file, settings = home / "problem.toml", Settings()
    try:
        table = tomllib.loads(read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise Fault(f"{file}: {error}") from None
    if "extends" in table:
        base = str(table.pop("extends"))
        parent = SUITE / base if base in bundled() else home / base
        if depth > 8 or not (parent / "problem.toml").exists():
            raise Fault(f"{file}: extends '{base}', which is not another problem")
        home, settings = read_settings(parent, depth + 1)
    return home, amend(settings, table, str(file), file.parent)


def amend(settings: Settings, table: dict[str, Any], origin: str, base: Path = Path()) -> Settings:
    """The settings with these changes, each of them checked. Paths start from base."""
    changes = dict(table)
    for key, value in table.items():
        number = type(value) in (int, float)
        if key not in Settings._fields:
            known = [*Settings._fields, "extends"]
            raise Fault(f"{origin}: unknown key '{key}'; {suggest(key, known)}")
        if key.endswith("_limit"):
            valid, wanted = number and 0 < value <= 1e6, "a number above 0, up to 1000000"
        elif key == "tolerance":
            valid, wanted = number and 0 <= value <= 1e6, "a number from 0 to 1000000"
        elif key in CHOICES:
            valid, wanted = value in CHOICES[key], " or ".join(CHOICES[key])
        elif key in ("checker", "solution"):
            changes[key] = base / str(value)
            valid, wanted = changes[key].is_file(), "a file that exists"
        elif key == "wrong":
            valid = isinstance(value, dict) and all(v in list(Verdict) for v in value.values())
            wanted = f"a table of file names and verdicts ({', '.join(Verdict)})"
            changes[key] = tuple((k, Verdict(v)) for k, v in value.items()) if valid else ()
        else:
            valid, wanted = isinstance(value, bool), "true or false"
        if not valid:
            raise Fault(f"{origin}: {key} must be {wanted}, not {value!r}")
    if "time_limit" in changes:
        changes.setdefault("wall_limit", None)  # an inherited deadline would no longer fit
    settings = settings._replace(**changes)
    if settings.compare == "exact" and settings.tolerance is not None:
        raise Fault(f"{origin}: an exact comparison cannot have a tolerance")
    return settings


def part(problem: Problem, stem: str) -> Path | None:
    """One of a problem's optional files, such as its reference, in whatever language."""
    files = sorted(problem.home.glob(f"{stem}.*")) if problem.home else []
    return next((file for file in files if file.suffix not in (".in", ".ans", ".out")), None)


def need(problem: Problem, stem: str) -> Path:
    if file := part(problem, stem):
        return file
    raise Fault(f"{problem.name} has no {stem} file")


def hook(problem: Problem, stem: str) -> ModuleType:
    """Import one of a problem's Python files. It may import its neighbours by their names."""
    folder, known = need(problem, stem).parent, set(sys.modules)
    writes, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, str(folder))
    try:
        return import_module(stem)
    finally:
        sys.dont_write_bytecode = writes
        del sys.path[0]
        for name in set(sys.modules) - known:  # the next problem has files of the same names
            if (folder / f"{name}.py").exists():
                del sys.modules[name]


def illegality(problem: Problem) -> Callable[[str], str]:
    """A function that says why an input is not legal, or nothing if it is."""
    validator = hook(problem, "validator") if part(problem, "validator") else None

    def why(text: str) -> str:
        try:
            if validator:
                validator.validate(text)
        except ValueError as error:
            return str(error) or "not legal"
        return ""

    return why
