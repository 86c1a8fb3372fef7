"""From any target to its problems: several in a folder, packages, zips and JSON files."""

import os
import re
from pathlib import Path

from ...cases import files_in, natural, path_of
from ...options import Options
from ...pairing import is_counterexample, is_lone_input
from ...pool import Pool
from ...problem import Case, Fault, Problem
from ...settings import flag_for, with_flags
from ...terminal import note, some_of
from ..languages import native
from . import companion, zips
from .layers import own_problem, package_material

INNER_PROBLEM = r"""(?sx)
    (?P<prefix>.+?/)    # a folder, and then a sign that it is a problem of its own
    (problem\.(toml|yaml|xml)$ | info\.toml$ | (?i:data/(sample|secret))/)
"""
# Room for the sanitizers, and for a build without optimisation.
DEBUG_TIME_FACTOR = 5
DEBUG_MEMORY_FACTOR = 4
DEBUG_EXTRA_MB = 512


def load(target: str, options: Options, pool: Pool) -> list[Problem]:
    return [as_attempted(problem, options) for problem in problems_of(target, options, pool)]


def load_one(target: str, options: Options, pool: Pool) -> Problem:
    """For the commands that work on one problem. Of several, it must be the target's own."""
    first, *others = load(target, options, pool)
    if others:
        several = f"{target} holds several problems"
        if first.target != target or not (first.root / "problem.toml").exists():
            raise Fault(f"{several}; {choice_among([first, *others], target)}")
        note(f"{several}, and {first.name} is taken; for another, {choice_among(others, target)}")
    pool.user_files.remember_problems([first])
    pool.user_files.remember(options.source)
    return first


def choice_among(problems: list[Problem], target: str) -> str:
    if is_zip(Path(target)):
        paths = [str(problem.path_in_zip) for problem in problems]
        inner_paths = [path for path in paths if path != os.curdir]
        return f"unpack it, and name one: {some_of(inner_paths)}"
    targets = [own_target(problem, target) for problem in problems]
    inner_targets = [each for each in targets if Path(each) != Path(target)]
    return f"name one: {some_of(inner_targets)}"


def own_target(problem: Problem, outer_target: str) -> str:
    """Loose pairs and packages have no target but the outer one, so this is their cases' folder."""
    if problem.target != outer_target:
        return problem.target
    return os.path.join(outer_target, folder_of_cases(problem))


def folder_of_cases(problem: Problem) -> str:
    folders = [os.path.dirname(case.name) for case in problem.cases]
    return os.path.commonpath(folders or [""])


def load_settings_here(name: str, options: Options, pool: Pool) -> Problem:
    """A problem with no cases, under the settings that apply to the current folder."""
    problem = own_problem(Problem(name, os.curdir, Path.cwd()), [], options.flags)
    problem = as_attempted(problem, options)
    pool.user_files.remember_problems([problem])
    pool.user_files.remember(options.source)
    return problem


def problems_of(target: str, options: Options, pool: Pool) -> list[Problem]:
    path = path_of(target)
    if path.is_dir():
        return in_folder(Problem(path.resolve().name, target, path), files_in(path), options, pool)
    if is_zip(path):
        top = pool.scratch.new_folder() / path.name
        root = zips.unpack(path, top)
        found = Problem(path.stem, target, root, path_in_zip=root.relative_to(top))
        problems = in_folder(found, files_in(root), options, pool)
        return [problem._replace(unpacked=root) for problem in problems]
    if path.is_file() and path.suffix.lower() in companion.ENDINGS:
        return [companion.load(path, target, pool.scratch.new_folder())]
    advice = "to judge a program, put -s before it; to choose one case, use --case"
    raise Fault(f"{target}: not a folder, a zip or a JSON file; {advice}")


def is_zip(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() == ".zip"


def in_folder(found: Problem, files: list[str], options: Options, pool: Pool) -> list[Problem]:
    """The folder's own problem, unless it only holds others; then those others."""
    material = package_material(found.root, files)
    own_files, inner_files = split_by_problem([file for file in files if file not in material])
    others = []
    for prefix, inner in inner_files.items():
        others += in_inner_folder(found, prefix, inner, options, pool)
    own = own_problem(found, [*own_files, *sorted(material)], options.flags)
    json_files = [file for file in own_files if companion.holds_tests(own.root / file)]
    users_cases = [case for case in own.cases if not is_counterexample(case.input.name)]
    if json_files and users_cases:
        own = pass_over_json_files(own, users_cases, json_files)
    else:
        others += in_json_files(own, json_files, options, pool)
    if "problem.toml" not in own_files:  # loose pairs and packages go by their cases' folder
        own = own._replace(path_in_zip=own.path_in_zip / folder_of_cases(own))
    if not others:
        return [own]
    cause = what_makes_a_problem(own, own_files)
    if cause is None:
        return others
    advice = (
        f"{own.target} is a problem of its own because of {cause}.\n"
        f"For another problem in it, {choice_among(others, own.target)}"
    )
    return [own._replace(about_others=advice), *others]


def what_makes_a_problem(own: Problem, own_files: list[str]) -> str | None:
    if "problem.toml" in own_files:
        return "its problem.toml"
    if own.cases:
        return f"the loose case {own.cases[0].input.relative_to(own.root)}"
    return "a loose answer" if own.faults else None


def split_by_problem(files: list[str]) -> tuple[list[str], dict[str, list[str]]]:
    """A folder's own files; and by the prefix of each problem inside it, that problem's files."""
    prefixes = {match["prefix"] for file in files if (match := re.match(INNER_PROBLEM, file))}
    inner_files = {}
    for prefix in sorted(prefixes, key=natural):  # the outermost come first, and take their files
        if inner := [file.removeprefix(prefix) for file in files if file.startswith(prefix)]:
            inner_files[prefix] = inner
            files = [file for file in files if not file.startswith(prefix)]
    return files, inner_files


def in_inner_folder(
    outer: Problem, prefix: str, files: list[str], options: Options, pool: Pool
) -> list[Problem]:
    """A problem.toml gives a problem its own name. A package's cases are named as the outer's."""
    name = prefix.removesuffix("/")
    found = Problem(os.path.basename(name), target_inside(outer, name), outer.root / name)
    found = found._replace(path_in_zip=outer.path_in_zip / name)
    problems = []
    for problem in in_folder(found, files, options, pool):
        if problem.root != found.root or "problem.toml" in files:
            problems.append(problem)
        elif problem.cases or problem.faults:
            cases = [case._replace(name=prefix + case.name) for case in problem.cases]
            problems.append(
                problem._replace(name=outer.name, target=outer.target, root=outer.root, cases=cases)
            )
    return problems


def pass_over_json_files(own: Problem, cases: list[Case], json_files: list[str]) -> Problem:
    """JSON files give way to pairs. That is a fault if the pairs may all be scratch files."""
    if not all(is_lone_input(case.input.name) for case in cases):
        note(f"in {own.target}, not judged, since there are pairs of files: {some_of(json_files)}")
        return own
    lone = cases[0].input.name
    places = dict.fromkeys(map(companion.target_for, json_files))
    targets = some_of([os.path.join(own.target, place) for place in places])
    unpack = "unpack the zip and " if is_zip(Path(own.target)) else ""
    fault = (
        f"in {own.target}, {lone} may be a scratch file that hides tests saved as JSON; "
        "to judge it, give `run` --case '*'; "
        f"to judge those, {unpack}name them as the target: {targets}"
    )
    return own._replace(faults=[*own.faults, fault])


def in_json_files(own: Problem, files: list[str], options: Options, pool: Pool) -> list[Problem]:
    problems = []
    for file in companion.saved_for(options.source, own.root, files):
        folder = pool.scratch.new_folder()
        problem = companion.load(own.root / file, target_inside(own, file), folder)
        problems.append(problem._replace(path_in_zip=own.path_in_zip / file))
    return problems


def target_inside(outer: Problem, name: str) -> str:
    """What is inside a zip can only be reached through the zip."""
    return os.path.join(outer.target, name) if os.path.isdir(outer.target) else outer.target


def as_attempted(problem: Problem, options: Options) -> Problem:
    """The problem under the command line's settings."""
    problem = with_flags(problem, options.flags)
    note_default_limits(problem)
    return with_room_to_debug(problem, options) if options.debug else problem


def note_default_limits(problem: Problem) -> None:
    defaults = {
        "time_limit": f"{problem.time_limit:g} s",
        "memory_limit": f"{problem.memory_limit:g} MB",
    }
    for key, value in defaults.items():
        if key in problem.unstated:
            cause = f"no {key.replace('_', ' ')} was read for {problem.name}"
            note(f"{cause}, so {value} is our own default; set it with {flag_for(key)}")


def with_room_to_debug(problem: Problem, options: Options) -> Problem:
    source = problem.solution if options.program is None else options.source
    if source is None or source.suffix.lower() not in native.ENDINGS:
        note("--debug has no effect here: it is for C and C++ sources")
        return problem
    if problem.wall_limit is not None:
        problem = problem._replace(wall_limit=problem.wall_limit * DEBUG_TIME_FACTOR)
    return problem._replace(
        time_limit=problem.time_limit * DEBUG_TIME_FACTOR,
        memory_limit=problem.memory_limit * DEBUG_MEMORY_FACTOR + DEBUG_EXTRA_MB,
    )
