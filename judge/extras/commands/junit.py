"""The report of `run` as JUnit XML."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from ...cases import SETTINGS_FILES
from ...errors import message_of, writing_to
from ...pairing import is_sure_answer, is_sure_input
from ...problem import Case, Fault, Problem
from ...report import Report, body
from ...result import Result
from ...stamps import stamp_of
from ...terminal import visible
from ...text import byte_chunks
from ..formats import icpc
from .watch import CODE_ENDINGS, files_of_targets

ALL_SETTINGS_FILES = *SETTINGS_FILES, *icpc.TIME_FILES, *icpc.GROUP_FILES


def reported(run: Callable[[], int], report: Report, path: Path) -> int:
    """Do the run, and write its report however it ends."""
    try:
        check_path(path, report.options.targets)
    except (Fault, OSError) as error:
        if report.options.json:
            report.print_json(message_of(error))
        raise
    message = ""
    try:
        return run()
    except BaseException as error:
        message = message_of(error)
        raise
    finally:
        write(report.results, message, path)


def check_path(path: Path, targets: Sequence[str]) -> None:
    """Refuse before the run, not after it, and never replace anything but an earlier report."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_file() and not may_replace(path, targets):
        raise Fault(f"--junit would overwrite {path}, which is not a JUnit report")
    if not path.is_fifo():
        path.open("ab").close()  # it must be a file that we can write


def may_replace(file: Path, targets: Sequence[str]) -> bool:
    """An empty file may have been made for the report, as by mktemp. But an answer may be empty."""
    if stamp_of(file) in map(stamp_of, files_of_targets(targets)):
        return False
    if start := next(byte_chunks(file), b""):
        return b"<testsuite" in start[:4096]
    return not (has_a_meaning(file) or has_a_meaning(file.resolve()))  # it may be a link


def has_a_meaning(file: Path) -> bool:
    """Is it named as a case, a settings file or a source is?"""
    name = file.name.lower()
    is_a_case = is_sure_input(name, has_polygon_answers=False) or is_sure_answer(name)
    return is_a_case or name in ALL_SETTINGS_FILES or file.suffix.lower() in CODE_ENDINGS


def write(results: list[Result], error: str, path: Path) -> None:
    if error:  # as a case of its own, since JUnit has no other place for it
        results = [*results, Result(Problem("judge"), Case("error", path, path), "JE", error)]
    root = Element("testsuites", totals(results))
    for name, group in groupby(results, lambda result: result.problem.name):
        own = list(group)
        suite = SubElement(root, "testsuite", totals(own), name=visible(name))
        suite.extend([element_of(result) for result in own])
    with writing_to(path):
        ElementTree(root).write(path, "utf-8", xml_declaration=True)


def totals(results: list[Result]) -> dict[str, str]:
    failed = sum(result.failed for result in results)
    errors = sum(result.verdict == "JE" for result in results)
    return {
        "tests": str(len(results)),
        "failures": str(failed - errors),
        "errors": str(errors),
        "time": f"{sum(result.run.wall_s for result in results):.3f}",
    }


def element_of(result: Result) -> Element:
    names = {"classname": visible(result.problem.name), "name": visible(result.case.name)}
    case = Element("testcase", names, time=f"{result.run.wall_s:.3f}")
    if result.failed:
        rows = body(result)
        tag = "error" if result.verdict == "JE" else "failure"
        failure = SubElement(case, tag, type=result.verdict, message=f"{result.verdict}: {rows[0]}")
        failure.text = "\n".join(rows)
    return case
