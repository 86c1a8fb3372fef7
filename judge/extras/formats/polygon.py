"""Polygon's packages, which problem.xml describes."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

from ...problem import CheckerSetup, Fault, Problem
from ...settings import Table, checked, with_settings
from ...terminal import note
from .package import Package, described_by, number_in

IGNORED = r"(files|statements|statement-sections|solutions|scripts|stresses)/.*"
STANDARDS = {"11": "gnu++11", "14": "gnu++14", "17": "gnu++17", "20": "gnu++20", "23": "gnu++2b"}
OLDEST_COMPILERS = "cpp.g++", "cpp.ms"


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
    problem = described_by(problem, file)._replace(
        home=folder,
        checker=checker_of(root, folder),
        checker_setup=CheckerSetup(standard=standard_of(root)),
        headers=folder / "files",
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
    stated["files"] = ["" if name in ("stdin", "stdout") else name for name in names]
    return stated


def checker_of(root: Element, folder: Path) -> Path | None:
    """The first of its files that exists; else the one to name as missing."""
    checker = root.find("assets/checker")
    if checker is None:
        return None
    parts = *checker.findall("source"), *checker.findall("copy")
    paths = [folder / part.get("path", "") for part in parts] or [folder / "check.cpp"]
    return next(filter(Path.is_file, paths), paths[0])


def standard_of(root: Element) -> str:
    """The checker's, from a type such as cpp.g++17 or cpp.gcc11-64-winlibs-g++20."""
    source = root.find("assets/checker/source")
    kind = "" if source is None else source.get("type", "")
    if kind in OLDEST_COMPILERS:
        return STANDARDS["11"]
    _, _, year = kind.rpartition("g++")
    return STANDARDS.get(year, "")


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
