"""Polygon's packages, which problem.xml describes."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

from ...problem import Fault, Table
from ...terminal import note
from .package import Package, limits_from

UNITS = {"time-limit": 1000, "memory-limit": 1 << 20}
IGNORED = r"(files|statements|statement-sections|solutions|scripts|stresses)/.*"


def read(folder: Path, files: list[str]) -> Package:
    file = folder / "problem.xml"
    try:
        problem = parse(file).getroot()
    except (ParseError, ValueError) as error:
        raise Fault(f"{file}: not valid XML: {error}") from None
    if problem.find("assets/interactor") is not None:
        raise Fault(f"{file}: interactive problems are not supported")
    judging = problem.find("judging")
    if judging is None:
        note(f"{file} has no judging section, and is not applied")
        return Package({})
    if judging.get("run-count", "1") != "1":
        raise Fault(f"{file}: multi-pass problems are not supported")
    testsets = sorted(judging.findall("testset"), key=lambda each: each.get("name") != "tests")
    tests, *others = testsets or [Element("testset")]
    for other in others:
        note(f"{folder.name}: the testset {other.get('name')} is not judged")
    note_gaps(tests, files, folder)
    names = [
        re.sub("^std(in|out)$", "", judging.get(key, "")) for key in ("input-file", "output-file")
    ]
    extra = {"headers": folder / "files"} | ({"files": names} if any(names) else {})
    settings = limits_from(tests.findtext, UNITS, file) | checker_of(problem, folder)
    return Package(settings | {"extra": extra}, "tests/", IGNORED)


def checker_of(problem: Element, folder: Path) -> Table:
    checker = problem.find("assets/checker")
    if checker is None:
        return {}
    parts = *checker.findall("source"), *checker.findall("copy")
    paths = [folder / part.get("path", "") for part in parts] or [folder / "check.cpp"]
    return {"checker": next(filter(Path.is_file, paths), paths[0])}


def note_gaps(tests: Element, files: list[str], folder: Path) -> None:
    """Say what the testset describes that will not be judged."""
    stated = tests.findtext("test-count", "").strip()
    present = sum(bool(re.fullmatch(r"tests/\d+", name)) for name in files)
    if files and stated.isdecimal() and present < int(stated):
        note(
            f"{folder.name}: only {present} of its {stated} tests are here; doall.sh makes the rest"
        )
    if present and not any(folder.glob("tests/*.a")):
        note(f"{folder.name} came without its answers: get the full package, or run doall.sh")
    if tests.find("groups") is not None or tests.find("tests/test[@points]") is not None:
        note(f"{folder.name}: points and groups are not applied: each test passes or fails")
