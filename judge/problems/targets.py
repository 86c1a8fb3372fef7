"""From a target on the command line to the problems that it holds."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..phrases import some_of, suggest
from ..records import Case, Fault, Problem
from .cases import Pairing, pair_up, unjudged_note
from .folders import Listing, natural, walk
from .origins import (
    JSON_ENDINGS,
    SUITE,
    Package,
    bundled,
    package_folder,
    read_package,
    settings_file,
    with_file,
)
from .text import read_text


class Place(NamedTuple):
    """A folder of cases, and what to call it."""

    root: Path
    name: str
    target: str
    shown: Path  # in messages: inside a zip, this is not the root
    is_unpacked: bool = False

    def inside(self, part: str) -> "Place":
        shown = self.shown / part
        target = self.target if self.is_unpacked else str(shown)
        return Place(self.root / part, Path(part).name, target, shown, self.is_unpacked)


class Loader:
    """`scratch` makes an empty folder. `source` is the attempt, which a saved CPH file may name."""

    def __init__(self, scratch: Callable[[], Path], source: Path | None = None) -> None:
        self.scratch, self.source = scratch, source
        self.seen: set[str] = set()

    def load(self, target: str) -> list[Problem]:
        """The problems that a name, folder, zip or JSON file holds. `./name` is always a path."""
        self.seen = set()
        path = SUITE / target if target in bundled() else Path(target)
        if not target or not path.exists():
            advice = suggest(target, bundled())
            raise Fault(f"'{target}' is not a problem, a folder or a file; {advice}")
        if path.is_dir():
            return self.from_folder(
                Place(Path(os.path.abspath(path)), path.resolve().name, target, path)
            )
        if path.suffix.lower() in JSON_ENDINGS:
            from ..formats import companion

            return [companion.problem(path, target, self.scratch())]
        if path.suffix.lower() == ".zip":
            from ..formats import zips

            root = zips.unpack(path, self.scratch())
            return self.from_folder(Place(root, path.stem, target, path, is_unpacked=True))
        raise Fault(f"{target}: not a folder, a zip or a JSON file; for one case, use --case")

    def from_folder(self, place: Place) -> list[Problem]:
        own, listing = self.own_problem(place)
        others = self.parts(place, listing)
        saved = [name for name in listing.files if holds_tests(place.root, name)]
        if saved and own.cases:
            note = f"in {place.shown}, not judged, since there are pairs of files: {some_of(saved)}"
            own = own._replace(notes=(*own.notes, note))
        elif saved:
            from ..formats import companion

            files = {place.root / name: place.inside(name).target for name in saved}
            others += companion.problems(files, self.source, self.scratch)
        if own.cases or own.faults or not others or (place.root / "problem.toml").exists():
            return [own, *others]
        first, *rest = others
        return [first._replace(notes=(*own.notes, *first.notes)), *rest]

    def parts(self, place: Place, listing: Listing) -> list[Problem]:
        """The problems inside a folder. The cases of a package there are named as the folder's."""
        problems = []
        for name in sorted(listing.packages, key=natural):
            for problem in self.from_folder(place.inside(name)):
                is_package = not (problem.root / "problem.toml").exists()
                if is_package and problem.root.is_relative_to(place.root):
                    problem = as_part_of(place, problem)
                if problem.cases or problem.faults:
                    problems.append(problem)
        for name in sorted(listing.problems):
            problems += self.from_folder(place.inside(name))
        return problems

    def own_problem(self, place: Place) -> tuple[Problem, Listing]:
        listing, file = walk(place.root, self.seen), settings_file(place.root)
        folder = package_folder(place.root) or place.root
        prefix = "".join(f"{part}/" for part in place.root.relative_to(folder).parts)
        try:
            package = read_package(folder, [prefix + name for name in listing.files])
        except Fault as fault:
            raise Fault(str(fault).replace(str(place.root), str(place.shown))) from None
        pairing = pair_package(place, package, prefix, listing.files)
        cases = [with_own_settings(case, package, folder, file) for case in pairing.cases]
        notes = [f"{place.shown}: {note}" for note in package.notes] + pairing.notes
        if listing.repeats:
            notes.append(
                f"in {place.shown}, links to folders already seen: {some_of(listing.repeats)}"
            )
        settings = with_file(package.settings, file)
        problem = Problem(place.name, place.target, place.root, settings, cases)
        return problem._replace(notes=tuple(notes), faults=tuple(pairing.faults)), listing


def as_part_of(place: Place, package: Problem) -> Problem:
    part = package.root.relative_to(place.root).as_posix()
    cases = [case._replace(name=f"{part}/{case.name}") for case in package.cases]
    return package._replace(name=place.name, target=place.target, root=place.root, cases=cases)


def pair_package(place: Place, package: Package, prefix: str, files: list[str]) -> Pairing:
    """Pair the files where the package keeps its cases, or all of them if it keeps none there."""
    furniture, cases = re.compile(package.furniture), re.compile(package.cases, re.DOTALL)
    usable = [name for name in files if not furniture.fullmatch(prefix + name)]
    inside = [name for name in usable if cases.fullmatch(prefix + name)]
    pairing = pair_up(place.root, inside or usable, place.shown)
    if inside:
        pairing.notes.extend(unjudged_note(sorted(set(usable) - set(inside)), place.shown))
    for number, case in enumerate(pairing.cases):
        if case.fault and package.no_answers and not case.answer.exists():
            pairing.cases[number] = case._replace(fault=f"{case.fault}; {package.no_answers}")
    return pairing


def with_own_settings(case: Case, package: Package, folder: Path, file: Path | None) -> Case:
    if not package.own_settings:
        return case
    own = package.own_settings.get(case.input.relative_to(folder).as_posix())
    return case._replace(settings=own and with_file(own, file))


def holds_tests(root: Path, name: str) -> bool:
    is_json = name.lower().endswith(JSON_ENDINGS) and (root / name).is_file()
    return is_json and '"tests"' in read_text(root / name, 1 << 16)
