"""From any target to its problems: several in a folder, packages, zips, JSON files and `extends`."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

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
CHECKING = {"checker", "checker_style", "checker_limit", "trust_answers", "way"}
MOST_EXTENDS = 8


def load(target: str, args: Namespace, pool: Pool) -> list[Problem]:
    path = path_of(target)
    if path.is_dir():
        found = Problem(name=path.resolve().name, target=target, root=path)
        problems = list(in_folder(found, files_in(path), args, pool))
    elif path.suffix.lower() in companion.ENDINGS:
        problems = [companion.problem(path, target, pool.folder())]
    elif path.suffix.lower() == ".zip":
        root = zips.unpack(path, pool.folder())
        try:
            found = Problem(name=path.stem, target=target, root=root)
            problems = list(in_folder(found, files_in(root), args, pool))
        except Fault as fault:
            raise Fault(str(fault).replace(str(root), target)) from None
    else:
        raise Fault(f"{target}: not a folder, a zip or a JSON file; for one case, use --case")
    return [as_attempted(problem, args) for problem in problems]


def load_one(target: str, args: Namespace, pool: Pool) -> Problem:
    first, *others = problems = load(target, args, pool)
    if others and not (first.root / "problem.toml").exists():
        raise Fault(f"{target} holds several problems; name one")
    pool.remember(problems, args.source)
    return first


def in_folder(found: Problem, files: list[str], args: Namespace, pool: Pool) -> Iterator[Problem]:
    """The folder's own problem, unless it only holds others; then those others."""
    inner = {}
    for prefix in sorted({match[1] for file in files if (match := re.match(INNER_PROBLEM, file))}):
        inner[prefix] = [file.removeprefix(prefix) for file in files if file.startswith(prefix)]
        files = [file for file in files if not file.startswith(prefix)]
    own = own_problem(found, files, args.flags)
    others = [
        problem
        for prefix in sorted(
            inner, key=lambda prefix: ("problem.toml" in inner[prefix], natural(prefix))
        )
        if inner[prefix]
        for problem in in_inner_folder(found, prefix, inner[prefix], args, pool)
    ]
    saved = [file for file in files if companion.holds_tests(found.root / file)]
    if saved and own.cases:
        note(f"in {found.target}, not judged, since there are pairs of files: {some_of(saved)}")
    elif saved:
        for file in companion.saved_for(args.source, found.root, saved):
            others.append(
                companion.problem(found.root / file, target_inside(found, file), pool.folder())
            )
    if own.cases or own.faults or not others or (found.root / "problem.toml").exists():
        yield own
    yield from others


def in_inner_folder(
    outer: Problem, prefix: str, files: list[str], args: Namespace, pool: Pool
) -> Iterator[Problem]:
    """The cases of a package are named as those of the folder that holds it."""
    root = outer.root / prefix
    found = Problem(name=root.name, target=target_inside(outer, prefix[:-1]), root=root)
    for problem in in_folder(found, files, args, pool):
        if problem.root != root or "problem.toml" in files:
            yield problem
        elif problem.cases or problem.faults:
            cases = [case._replace(name=prefix + case.name) for case in problem.cases]
            yield problem._replace(
                name=outer.name, target=outer.target, root=outer.root, cases=cases
            )


def target_inside(outer: Problem, name: str) -> str:
    """What is inside a zip can only be reached through the zip."""
    return os.path.join(outer.target, name) if os.path.isdir(outer.target) else outer.target


def own_problem(found: Problem, files: list[str], flags: Table) -> Problem:
    """A problem.toml outranks the package, and flags outrank both."""
    own = extended_settings(found.root)
    folder = package_folder(found.root) or own.get("home") or found.root
    prefix = "".join(f"{part}/" for part in found.root.parts[len(folder.parts) :])
    is_inside = found.root.is_relative_to(folder)
    package = read_package(folder, [prefix + file for file in files] * is_inside)
    # A folder that merely looks like a package is judged as its problem.toml says.
    is_lookalike = own and is_inside and not package.settings.get("origins")
    settings = {} if is_lookalike else package_settings(package, own | flags)
    problem = found._replace(**layered(settings, own))
    if is_inside:
        files = case_files(package, prefix, files, found.target)
    problem = with_cases(problem, files)
    if "checker" in settings:
        cases = [case._replace(arguments=package.arguments(case.input)) for case in problem.cases]
        problem = problem._replace(
            cases=cases, extra=problem.extra | {"arguments": package.arguments(Path())}
        )
    return problem._replace(faults=[fault + package.no_answers for fault in problem.faults])


def case_files(package: Package, prefix: str, files: list[str], target: str) -> list[str]:
    """The files where the package keeps its cases, or all of them if it keeps none there."""
    usable = [file for file in files if not re.fullmatch(package.ignored, prefix + file)]
    inside = [file for file in usable if re.match(package.cases, prefix + file)]
    stray = [
        file for file in sorted(set(usable) - set(inside)) if re.fullmatch(LOOKS_LIKE_A_CASE, file)
    ]
    if inside and stray:
        note(f"in {target}, not judged as part of any case: {some_of(stray)}")
    return inside or usable


def package_settings(package: Package, own: Table) -> Table:
    """The package's settings, without its checker if the user says how to judge."""
    settings = package.settings
    comparing = sorted(own.keys() & COMPARING)
    if not comparing and "checker" not in own:
        if package.refusal:
            raise Fault(package.refusal)
        return settings
    if comparing and "checker" in settings and "compare" not in settings:
        note(f"--{comparing[0].replace('_', '-')} replaces the package's checker")
    dropped = CHECKING | ({"ignore_case"} if "compare" in own else set())
    if own.get("compare") == "exact":
        dropped.add("tolerance")
    return {key: settings[key] for key in settings.keys() - dropped}


def layered(under: Table, over: Table) -> Table:
    extra = under.get("extra", {}) | over.get("extra", {})
    return (
        under
        | over
        | {"extra": extra, "origins": under.get("origins", []) + over.get("origins", [])}
    )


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


def reader_of(folder: Path) -> ModuleType | None:
    """The module that reads this folder, if it is a package."""
    for marker, reader in READERS.items():
        if (folder / marker).is_file():
            return reader
    groups = folder.glob("[Dd][Aa][Tt][Aa]/*")
    return icpc if any(group.name.lower() in ("sample", "secret") for group in groups) else None


def package_folder(folder: Path) -> Path | None:
    """The package that a folder is, or whose cases it holds a part of."""
    if reader_of(folder):
        return folder
    for part in folder, *folder.parents:
        if part.name in CASE_FOLDERS and reader_of(part.parent) == CASE_FOLDERS[part.name]:
            return part.parent
    return None


def read_package(path: Path, files: list[str]) -> Package:
    if path.is_file():
        return Package(companion.settings_in(path))
    reader = reader_of(path)
    package: Package = reader.read(path, files) if reader else Package({})
    return package


def as_attempted(problem: Problem, args: Namespace) -> Problem:
    """The problem under the command line's settings."""
    problem = with_flags(problem, args.flags)
    check_keys(problem)
    if args.files:
        problem = problem._replace(extra=problem.extra | {"files": args.files})
        check_keys(problem._replace(origins=[], name="command line"))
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
