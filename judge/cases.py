"""From a target to its problem: finding the cases in a folder, and choosing among them."""

import os
import re
import shlex
from collections import deque
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from .errors import HAS_EXTRAS
from .pairing import (
    Pair,
    is_sure_answer,
    is_sure_input,
    lacking_pair,
    looks_like_a_case,
    paired_files,
    pairs_in,
)
from .problem import SUITE, Case, Fault, Problem, bundled
from .program import is_program
from .rivals import disputes_in
from .settings import settings_file_for, with_file
from .terminal import count, note, some_of, suggest

PACKAGE_FILES = "problem.yaml", "problem.xml", "info.toml"
SETTINGS_FILES = "problem.toml", *PACKAGE_FILES
OTHER_CASES = "The other cases can be chosen with `run --case`, or by naming their folder."


class LeftOver(NamedTuple):
    """Those files of a folder that are in no pair, and yet seem to belong to a case."""

    inputs: list[str]  # that surely lack an answer
    answers: list[str]  # that surely lack an input
    unjudged: list[str]  # that only look like a part of a case


def path_of(target: str) -> Path:
    """A bundled problem's name wins over a folder. `./name` is always a path."""
    path = SUITE / target if target in bundled() else Path(os.path.abspath(target))
    if not target or not path.exists():
        advice = suggest(target, bundled())
        raise Fault(f"'{target}' is not a problem, a folder or a file; {advice}")
    return path


def load(target: str) -> Problem | None:
    """The problem in a folder of cases. None if the target is, or holds, anything more."""
    root = path_of(target)
    if not root.is_dir() or (root.parent / "problem.xml").exists():
        return None
    problem = with_file(Problem(root.resolve().name, target, root), settings_file_for(root))
    files = files_in(root)
    if problem.extends or problem.files or any(is_of_another_format(root, file) for file in files):
        return None
    return with_cases(problem, files)


def is_of_another_format(root: Path, file: str) -> bool:
    """Is it a sign of another tool's files, or of a further problem below the root?"""
    folder, _, name = file.lower().rpartition("/")
    if name == "problem.toml":
        return folder != ""
    if name.endswith((".json", ".prob")) and name != "behaviour.json":
        return True
    path = f"{root}/{file}".lower()
    return name in PACKAGE_FILES or "/data/sample/" in path or "/data/secret/" in path


def is_ignored(name: str) -> bool:
    """Hidden files, but for those of the editor plug-in CPH, and what macOS and Python leave."""
    if name.startswith("._") or name in ("__MACOSX", "__pycache__"):
        return True
    return name.startswith(".") and not name.endswith((".cph", ".prob"))


def files_in(root: Path) -> list[str]:
    """Links to folders wait until last, so each real folder is listed once, under its own name."""
    files = []
    seen = set()
    prefixes = deque([""])
    while prefixes:
        prefix = prefixes.popleft()
        folder = (root / prefix).resolve()
        if folder in seen:
            note(f"{root / prefix} leads to a folder that was already seen")
            continue
        seen.add(folder)
        for entry in os.scandir(folder):
            if is_ignored(entry.name):
                continue
            if not entry.is_dir():
                files.append(prefix + entry.name)
            elif entry.is_symlink():
                prefixes.append(f"{prefix}{entry.name}/")
            else:
                prefixes.appendleft(f"{prefix}{entry.name}/")
    return sorted(files, key=natural)


def natural(name: str | Path) -> tuple[str, str]:
    """A key that sorts 2 before 10. The name itself breaks a tie, as between 01 and 1."""
    # The NUL puts a number before any other character, so that a1 comes before a-1.
    padded = re.sub("[0-9]+", lambda number: "\0" + number[0].zfill(20), str(name).casefold())
    return padded, str(name)


def with_cases(problem: Problem, files: list[str]) -> Problem:
    """The problem with the cases among these files, and a fault or a note for what is left."""
    pairs = pairs_in(files)
    paired = paired_files(pairs)
    unpaired = [file for file in files if file not in paired]
    disputes = disputes_in(problem, pairs, unpaired)
    left = left_over(problem.root, unpaired, pairs)
    note_unjudged(problem, left.unjudged)
    unreadable = [file for file in paired if not os.path.isfile(f"{problem.root}/{file}")]
    faults = {
        **dict.fromkeys(unreadable, "not a file that can be read"),
        **dict.fromkeys(left.inputs, "its expected file is missing"),
        **dict.fromkeys(left.answers, "an expected file with no input"),
    }
    messages = [f"{problem.target}/{file}: {faults[file]}" for file in files if file in faults]
    for file in left.inputs:  # it can still be chosen, or be given an answer
        pairs[file] = lacking_pair(file)
    return problem._replace(
        cases=cases_of(problem.root, pairs, disputes),
        faults=[*disputes.values(), *messages],
        has_half_a_pair=bool(left.inputs or left.answers),
    )


def left_over(root: Path, unpaired: list[str], pairs: dict[str, Pair]) -> LeftOver:
    outranked = {file for pair in pairs.values() for file in pair.outranked}
    has_polygon_answers = any(pair.answer.endswith(".a") for pair in pairs.values())
    left = LeftOver(inputs=[], answers=[], unjudged=[])
    for file in unpaired:
        if is_sure_input(file, has_polygon_answers) and file not in outranked:
            left.inputs.append(file)
        elif is_sure_answer(file) and file not in outranked and not is_program(root / file):
            left.answers.append(file)
        elif looks_like_a_case(file) or (file in outranked and not is_program(root / file)):
            left.unjudged.append(file)
    return left


def note_unjudged(problem: Problem, files: list[str]) -> None:
    if files:
        note(f"in {problem.target}, not judged as part of any case: {some_of(files)}")


def cases_of(root: Path, pairs: dict[str, Pair], disputes: dict[str, str]) -> list[Case]:
    """Of two inputs with one name, the first keeps it, and the other is called by its path."""
    taken = {file for file, pair in pairs.items() if file == pair.name}  # these have no other name
    cases = []
    for file, pair in pairs.items():
        name = file if pair.name in taken else pair.name
        taken.add(name)
        cases.append(Case(name, root / file, root / pair.answer, dispute=disputes.get(file, "")))
    return sorted(cases, key=lambda case: natural(case.input))


def matching(problem: Problem, pattern: str) -> list[Case]:
    """The cases that a pattern names exactly, or else matches, in whole or after any slash."""
    own = pattern.removeprefix(f"{problem.name}/")  # as the report prints it
    if named := [case for case in problem.cases if case.name in (pattern, own)]:
        return named

    def is_match(case: Case) -> bool:
        names = case.name, case.name + case.input.suffix
        return any(fnmatchcase(f"/{name}", f"*/{own}") for name in names)

    return list(filter(is_match, problem.cases))


def select(problems: list[Problem], patterns: list[str]) -> list[Problem]:
    """The problems with only the cases asked for. A fault among the rest is then only a note."""
    chosen = set()
    for pattern in patterns:
        found = {case for problem in problems for case in matching(problem, pattern)}
        if not found:
            raise Fault(f"no case matches '{pattern}'")
        chosen |= found
    selected = []
    for problem in problems:
        if cases := [case for case in problem.cases if case in chosen]:
            check_undisputed(cases)
            if problem.faults:
                note(some_of(problem.faults))
            selected.append(problem._replace(cases=cases))
    return selected


def check_undisputed(cases: Iterable[Case]) -> None:
    """For a command that goes on in spite of a problem's faults."""
    if disputes := [case.dispute for case in cases if case.dispute]:
        raise Fault(first_and_count(disputes))


def check_complete(problem: Problem) -> None:
    """Can all of its cases be judged?"""
    if problem.faults:
        raise Fault("\n".join([first_and_count(problem.faults), *ways_out(problem)]))
    if not problem.cases:
        raise problem.lacks(f"no cases in {problem.target}: expected pairs such as 1.in and 1.ans")


def first_and_count(faults: Sequence[str]) -> str:
    first, *others = faults
    return f"{first} (and {count(len(others), 'more fault')})" if others else first


def ways_out(problem: Problem) -> list[str]:
    """What can be run in spite of half a pair."""
    advice = []
    lacking = [case.name for case in problem.cases if not case.answer.exists()]
    if lacking and HAS_EXTRAS:
        advice.append(f"`run` with --case {shlex.quote(lacking[0])} shows the program's output.")
    if problem.has_half_a_pair and len(lacking) < len(problem.cases):
        advice.append(OTHER_CASES)
    return advice
