"""Polygon's packages, which problem.xml describes."""

import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..problems.origins import Package
from ..problems.settings import amend
from ..records import Checker, Fault, Settings

LIMITS = (("time-limit", "time_limit", 1000), ("memory-limit", "memory_limit", 1 << 20))
FURNITURE = r"(files|statements|statement-sections|solutions|scripts|stresses)/.*"
NO_ANSWERS = "the package came without its answers (tests/*.a): get the full one, or run doall.sh"


def read(folder: Path, files: list[str]) -> Package:
    file = folder / "problem.xml"
    try:
        problem = ElementTree.parse(file).getroot()
    except (ElementTree.ParseError, ValueError) as error:
        raise Fault(f"{file}: not valid XML: {error}") from None
    if problem.find("assets/interactor") is not None:
        raise Fault(f"{file}: interactive problems are not supported")
    judging = problem.find("judging")
    if judging is None:
        return Package(
            Settings(), notes=("problem.xml has no judging section, and is not applied",)
        )
    if judging.get("run-count", "1") != "1":
        raise Fault(f"{file}: multi-pass problems are not supported")
    testsets = sorted(
        judging.findall("testset"), key=lambda testset: testset.get("name") != "tests"
    )
    tests, *others = testsets or [Element("testset")]
    settings = Settings(checker=checker_of(problem, folder), origins=(file,), home=folder)
    settings = amend(settings, table_of(judging, tests, file), str(file))
    notes = [f"the testset {other.get('name')} is not judged" for other in others]
    return Package(
        settings, "tests/.*", FURNITURE, (*notes, *gaps(tests, files)), no_answers=NO_ANSWERS
    )


def table_of(judging: Element, tests: Element, file: Path) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for tag, setting, unit in LIMITS:
        if text := tests.findtext(tag, "").strip():
            if not text.isdecimal():
                raise Fault(f"{file}: {tag} must be a whole number, not {text!r}")
            table[setting] = int(text) / unit
    names = [judging.get("input-file", ""), judging.get("output-file", "")]
    names = ["" if name in ("stdin", "stdout") else name for name in names]
    if any(names):
        table["files"] = names
    return table


def checker_of(problem: Element, folder: Path) -> Checker:
    checker = problem.find("assets/checker")
    if checker is None:
        return Checker(headers=folder / "files")
    paths = [
        folder / part.get("path", "")
        for part in (*checker.findall("source"), *checker.findall("copy"))
    ]
    paths = paths or [folder / "check.cpp"]
    source = next((path for path in paths if path.is_file()), paths[0])
    return Checker(source, headers=folder / "files", from_package=True)


def gaps(tests: Element, files: list[str]) -> list[str]:
    """What the testset describes that will not be judged."""
    notes = []
    stated = tests.findtext("test-count", "").strip()
    present = sum(bool(re.fullmatch(r"tests/\d+", name)) for name in files)
    if stated.isdecimal() and present < int(stated):
        notes.append(f"only {present} of its {stated} tests are here; doall.sh makes the rest")
    if tests.find("groups") is not None or tests.find("tests/test[@points]") is not None:
        notes.append("points and groups are not applied: each test passes or fails")
    return notes
