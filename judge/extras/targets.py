"""From any target to its problems: several in a folder, packages, zips, JSON and `extends`."""

import os
import re
from argparse import Namespace
from pathlib import Path
from typing import Any

from ..cases import LOOKS_LIKE_A_CASE, files_in, natural, path_of, with_cases
from ..problem import COMPARING, SUITE, Fault, Problem, Table, bundled, settings_of, with_flags
from ..report import way_of_judging
from ..runner import Pool
from ..terminal import note, some_of
from .languages import native
from .packages import companion, icpc, library_checker, polygon, zips
from .packages.package import Package
from .parts import check_keys, files_of

READERS = {"problem.yaml": icpc, "problem.xml": polygon, "info.toml": library_checker}
CASE_FOLDERS = {"data": icpc, "tests": polygon}
INNER_PROBLEM = r"(?s)(.+?/)((problem\.(toml|yaml|xml)|info\.toml)$|(?i:data/(sample|secret))/)"
CHECKING = ["checker", "checker_style", "checker_limit", "trust_answers", "way"]
MOST_EXTENDS = 8


def load(target: str, args: Namespace, pool: Pool) -> list[Problem]:
    path = path_of(target)
    found = Problem(name=path.resolve().name, target=target, root=path)
    ending = path.is_file() and path.suffix.lower()
    if ending in companion.ENDINGS:
        return [as_attempted(companion.problem(path, target, pool.folder()), args)]
    if ending == ".zip":
        found = found._replace(name=path.stem, root=zips.unpack(path, pool.folder() / path.name))
    if not found.root.is_dir():
        raise Fault(f"{target}: not a folder, a zip or a JSON file; for one case, use --case")
    return [as_attempted(each, args) for each in in_folder(found, files_in(found.root), args, pool)]


def load_one(target: str, args: Namespace, pool: Pool) -> Problem:
    first, *others = problems = load(target, args, pool)
    if others and not (first.root / "problem.toml").exists():
        raise Fault(f"{target} holds several problems; name one")
    pool.remember(problems, args.source)
    return first


def in_folder(found: Problem, files: list[str], args: Namespace, pool: Pool) -> list[Problem]:
    """The folder's own problem, unless it only holds others; then those others."""
    others = []
    prefixes = {match[1] for file in files if (match := re.match(INNER_PROBLEM, file))}
    for prefix in sorted(prefixes, key=natural):  # the outermost come first, and take their files
        inner = [file.removeprefix(prefix) for file in files if file.startswith(prefix)]
        files = [file for file in files if not file.startswith(prefix)]
        for problem in in_folder(inside(found, prefix[:-1]), inner, args, pool) if inner else ():
            if problem.root != found.root / prefix or "problem.toml" in inner:
                others.append(problem)
            elif problem.cases or problem.faults:  # a package's are named as the folder's own
                cases = [case._replace(name=prefix + case.name) for case in problem.cases]
                others.append(
                    problem._replace(
                        name=found.name, target=found.target, root=found.root, cases=cases
                    )
                )
    own = own_problem(found, files, args.flags)
    saved = [file for file in files if companion.holds_tests(found.root / file)]
    if saved and own.cases:
        note(f"in {found.target}, not judged, since there are pairs of files: {some_of(saved)}")
    else:
        for file in companion.saved_for(args.source, found.root, saved):
            others.append(
                companion.problem(found.root / file, inside(found, file).target, pool.folder())
            )
    is_a_problem = own.cases or own.faults or "problem.toml" in files
    return others if others and not is_a_problem else [own, *others]


def inside(outer: Problem, name: str) -> Problem:
    """What is inside a zip can only be reached through the zip."""
    target = os.path.join(outer.target, name) if os.path.isdir(outer.target) else outer.target
    return Problem(name=os.path.basename(name), target=target, root=outer.root / name)


def own_problem(found: Problem, files: list[str], flags: Table) -> Problem:
    """A problem.toml outranks the package, and flags outrank both."""
    own = extended_settings(found.root)
    folder = (
        found.root
        if reader_of(found.root)
        else package_around(found.root) or own.get("home", found.root)
    )
    prefix = "".join(f"{part}/" for part in found.root.parts[len(folder.parts) :])
    is_inside = found.root.is_relative_to(folder)
    reader = companion if folder.is_file() else reader_of(folder)
    package = (
        reader.read(folder, [prefix + file for file in files] * is_inside)
        if reader
        else Package({})
    )
    # A folder that merely looks like a package is judged as its problem.toml says.
    is_lookalike = own and is_inside and not package.settings.get("origins")
    settings = {} if is_lookalike else package_settings(package, own | flags)
    if is_inside:
        files = case_files(package, prefix, files, found.target)
    problem = with_cases(found._replace(**layered(settings, own)), files)
    if "checker" not in settings:
        return problem
    problem.extra["arguments"] = package.arguments(Path())  # for the inputs of `stress`
    cases = [case._replace(arguments=package.arguments(case.input)) for case in problem.cases]
    return problem._replace(cases=cases)


def case_files(package: Package, prefix: str, files: list[str], target: str) -> list[str]:
    """The files where the package keeps its cases, or all of them if it keeps none there."""
    usable = [file for file in files if not re.fullmatch(package.ignored, prefix + file)]
    kept = [file for file in usable if re.match(package.cases, prefix + file)] or usable
    if stray := [file for file in set(usable) - set(kept) if re.fullmatch(LOOKS_LIKE_A_CASE, file)]:
        note(f"in {target}, not judged as part of any case: {some_of(sorted(stray))}")
    return kept


def package_settings(package: Package, own: Table) -> Table:
    """The package's settings, without its checker if the user says how to judge."""
    settings, comparing = package.settings, own.keys() & COMPARING
    if not comparing and "checker" not in own:
        if package.refusal:
            raise Fault(package.refusal)
        return settings
    if comparing and "checker" in settings:
        note(f"the setting {min(comparing)} replaces the package's checker")
    dropped = (
        CHECKING
        + ["ignore_case"] * ("compare" in own)
        + ["tolerance"] * (own.get("compare") == "exact")
    )
    return {key: settings[key] for key in settings if key not in dropped}


def layered(under: Table, over: Table) -> Table:
    extra = under.get("extra", {}) | over.get("extra", {})
    origins = under.get("origins", []) + over.get("origins", [])
    return under | over | {"extra": extra, "origins": origins}


def extended_settings(folder: Path, depth: int = 0) -> Table:
    """What the nearest problem.toml says, over the settings of those that it extends."""
    own = settings_of(folder)
    name = str(own.get("extra", {}).pop("extends", ""))
    if not name:
        return own
    base = SUITE / name if name in bundled() else (own["home"] / name).resolve()
    has_settings = (base / "problem.toml").exists()
    if depth > MOST_EXTENDS or not (has_settings or reader_of(base) or companion.holds_tests(base)):
        raise Fault(f"{own['origins'][0]}: extends '{name}', which is not another problem")
    inherited = extended_settings(base, depth + 1) if has_settings else {"home": base}
    return layered(inherited, own) | {"home": inherited["home"], "origins": own["origins"]}


def reader_of(folder: Path) -> Any:
    """The module that reads this folder, if it is a package."""
    for marker, reader in READERS.items():
        if (folder / marker).is_file():
            return reader
    groups = folder.glob("[Dd][Aa][Tt][Aa]/*")
    return icpc if any(group.name.lower() in ("sample", "secret") for group in groups) else None


def package_around(folder: Path) -> Path | None:
    """The package whose cases a folder holds some of."""
    for part in folder, *folder.parents:
        if part.name in CASE_FOLDERS and reader_of(part.parent) == CASE_FOLDERS[part.name]:
            return part.parent
    return None


def as_attempted(problem: Problem, args: Namespace) -> Problem:
    """The problem under the command line's settings."""
    problem = with_flags(problem, args.flags)
    if args.files:
        problem = problem._replace(extra=problem.extra | {"files": args.files})
    check_keys(problem.extra, f"{problem.target}: its problem.toml, or the command line")
    source = args.source if args.program else problem.solution
    if args.debug and source and source.suffix.lower() in native.ENDINGS:
        problem = problem._replace(  # room for the sanitizers, and for a build without optimisation
            time_limit=problem.time_limit * 5,
            wall_limit=problem.wall_limit * 5,
            memory_limit=problem.memory_limit * 4 + 512,
        )
    elif args.debug:
        note("--debug has no effect here: it is for C and C++ sources")
    files = [f"{verb} {name}" for verb, name in zip(("reads", "writes"), files_of(problem)) if name]
    return problem._replace(way=", ".join([*files, problem.way or way_of_judging(problem)]))
