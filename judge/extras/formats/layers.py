"""The problem in one folder, from its layers: a package, what is extended, and problem.toml."""

import re
from pathlib import Path

from ...cases import note_unjudged, with_cases
from ...pairing import looks_like_a_case
from ...problem import SUITE, CheckerSetup, Fault, Problem, bundled
from ...settings import COMPARING, SettingsFile, Table, settings_file_for, with_file
from ...terminal import note
from . import companion, icpc, library_checker, polygon
from .package import Package, Reader

READERS: dict[str, Reader] = {
    "problem.yaml": icpc.read,
    "problem.xml": polygon.read,
    "info.toml": library_checker.read,
}
CASE_FOLDERS: dict[str, Reader] = {"data": icpc.read, "tests": polygon.read}
IGNORED: dict[Reader, str] = {
    icpc.read: icpc.IGNORED,
    polygon.read: polygon.IGNORED,
    library_checker.read: library_checker.IGNORED,
}
MOST_EXTENDS = 8


def own_problem(found: Problem, files: list[str], flags: Table) -> Problem:
    """A problem.toml outranks the package. The flags outrank both, and are applied later."""
    own = extended_settings(found.root)
    folder = package_folder(found.root, own)
    is_inside = found.root.is_relative_to(folder)  # or else it only extends the package
    prefix = "".join(f"{part}/" for part in found.root.parts[len(folder.parts) :])
    package = read_package(found, folder, [prefix + file for file in files] if is_inside else [])
    if own and is_inside and not package.problem.origins:
        problem = found  # it merely looks like a package, so its problem.toml decides alone
    else:
        from_file = own.settings if own else {}
        problem = under_choices(package, from_file | flags)
    uses_packages_checker = problem.checker is not None
    if is_inside:
        files = case_files(package, prefix, files)
    problem = with_cases(with_file(problem, own), files)
    if uses_packages_checker:
        cases = [case._replace(arguments=package.arguments(case.input)) for case in problem.cases]
        return problem._replace(cases=cases)
    return problem


def package_folder(root: Path, own: SettingsFile | None) -> Path:
    """Where to look for a package: here, around these cases, or where the settings lead."""
    if reader_of(root):
        return root
    for folder in root, *root.parents:
        if folder.name in CASE_FOLDERS and reader_of(folder.parent) is CASE_FOLDERS[folder.name]:
            return folder.parent
    return own.home if own else root


def reader_of(folder: Path) -> Reader | None:
    """The function that reads this folder, if it is a package."""
    for marker, reader in READERS.items():
        if (folder / marker).is_file():
            return reader
    groups = [group.name.lower() for group in folder.glob("[Dd][Aa][Tt][Aa]/*")]
    return icpc.read if "sample" in groups or "secret" in groups else None


def package_material(folder: Path, files: list[str]) -> set[str]:
    """If the folder is a package, its attachments, solutions and the like. They hold no problem."""
    reader = reader_of(folder)
    if reader is None:
        return set()
    return {file for file in files if re.fullmatch(IGNORED[reader], file)}


def read_package(found: Problem, path: Path, files: list[str]) -> Package:
    if path.is_file():  # a problem.toml extends a JSON file
        return Package(companion.with_its_settings(found, path, companion.read_json(path)))
    if reader := reader_of(path):
        return reader(found, path, files)
    return Package(found)


def under_choices(package: Package, chosen: Table) -> Problem:
    """The package's problem, without its checker if the user has chosen how to judge."""
    problem = package.problem
    comparing = chosen.keys() & COMPARING
    if not comparing and "checker" not in chosen:
        if package.refusal:
            raise Fault(package.refusal)
        return problem
    if comparing and problem.checker:
        note(f"the setting {min(comparing)} replaces the package's checker")
    if "compare" in chosen:
        problem = problem._replace(ignore_case=False)
    if chosen.get("compare") == "exact":
        problem = problem._replace(tolerance=None)
    return problem._replace(
        checker=None, checker_style="testlib", checker_setup=CheckerSetup(), trust_answers=False
    )


def case_files(package: Package, prefix: str, files: list[str]) -> list[str]:
    """The files where the package keeps its cases, or all of them if it keeps none there."""
    usable = [file for file in files if not re.fullmatch(package.ignored, prefix + file)]
    kept = [file for file in usable if re.match(package.cases, prefix + file)] or usable
    others = sorted(set(usable) - set(kept))
    note_unjudged(package.problem, [file for file in others if looks_like_a_case(file)])
    return kept


def extended_settings(folder: Path, depth: int = 0) -> SettingsFile | None:
    """What the nearest problem.toml says, over the settings of those that it extends."""
    own = settings_file_for(folder)
    if own is None or not own.settings.get("extends"):
        return own
    name = own.settings["extends"]
    base = SUITE / name if name in bundled() else (own.home / name).resolve()
    has_settings = (base / "problem.toml").exists()
    is_a_problem = has_settings or reader_of(base) or companion.holds_tests(base)
    if depth > MOST_EXTENDS or not is_a_problem:
        raise Fault(f"{own.path}: extends '{name}', which is not another problem")
    if has_settings and (inherited := extended_settings(base, depth + 1)):
        return SettingsFile(own.path, inherited.home, inherited.settings | own.settings)
    return own._replace(home=base)
