"""Polygon's packages, which problem.xml describes."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

from ...problem import Fault, Problem
from ...settings import Table, checked, with_settings
from ...terminal import note
from .package import Package, number_in

IGNORED = r"(files|statements|statement-sections|solutions|scripts|stresses)/.*"


def read(problem: Problem, folder: Path, files: list[str]) -> Package:
    file = folder / "problem.xml"
    try:
        root = parse(file).getroot()
    except (ParseError, ValueError, LookupError) as error:
        raise Fault(f"{file}: not valid XML: {error}") from None
    if root.find("assets/interactor") is not None:
        raise Fault(f"{file}: interactive problems are not supported")
    judging = root.find("judging")
    if judging is None:
        note(f"{file} has no judging section, and is not applied")
        return Package(problem)
    if judging.get("run-count", "1") != "1":
        raise Fault(f"{file}: multi-pass problems are not supported")
    tests = main_testset(judging, folder)
    note_gaps(tests, files, folder)
    problem = problem._replace(
        home=folder, origins=(file,), checker=checker_of(root, folder), headers=folder / "files"
    )
    settings = checked(stated_in(judging, tests, file), file)
    return Package(with_settings(problem, settings), "tests/", IGNORED)


def main_testset(judging: Element, folder: Path) -> Element:
    """The one called tests, or else the first."""
    testsets = sorted(judging.findall("testset"), key=lambda each: each.get("name") != "tests")
    for other in testsets[1:]:
        note(f"{folder.name}: the testset {other.get('name')} is not judged")
    return testsets[0] if testsets else Element("testset")


def stated_in(judging: Element, tests: Element, file: Path) -> Table:
    stated: Table = {}
    if milliseconds := tests.findtext("time-limit"):
        stated["time_limit"] = number_in(milliseconds, "time-limit", file) / 1000
    if size := tests.findtext("memory-limit"):
        stated["memory_limit"] = number_in(size, "memory-limit", file) / 2**20
    names = [judging.get("input-file", ""), judging.get("output-file", "")]
    names = ["" if name in ("stdin", "stdout") else name for name in names]
    if any(names):
        stated["files"] = names
    return stated


def checker_of(root: Element, folder: Path) -> Path | None:
    """The first of its files that exists; else the one to name as missing."""
    checker = root.find("assets/checker")
    if checker is None:
        return None
    parts = *checker.findall("source"), *checker.findall("copy")
    paths = [folder / part.get("path", "") for part in parts] or [folder / "check.cpp"]
    return next(filter(Path.is_file, paths), paths[0])


def note_gaps(tests: Element, files: list[str], folder: Path) -> None:
    """Say what the testset describes that will not be judged."""
    stated = tests.findtext("test-count", "").strip()
    present = len([name for name in files if re.fullmatch(r"tests/\d+", name)])
    if files and stated.isdecimal() and present < int(stated):
        note(
            f"{folder.name}: only {present} of its {stated} tests are here; doall.sh makes the rest"
        )
    if present and not any(folder.glob("tests/*.a")):
        note(f"{folder.name} came without its answers: get the full package, or run doall.sh")
    if tests.find("groups") is not None or tests.find("tests/test[@points]") is not None:
        note(f"{folder.name}: points and groups are not applied: each test passes or fails")
