"""The report of `run` as JUnit XML."""

from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from ..problem import Case, Fault, Problem
from ..report import body
from ..runner import Result
from ..terminal import visible
from ..text import byte_chunks


def check_path(path: Path) -> None:
    """Refuse before the run, not after it, and never replace anything but an earlier report."""
    path.parent.mkdir(parents=True, exist_ok=True)
    start = next(byte_chunks(path), b"") if path.is_file() else b""
    if start and b"<testsuite" not in start[:4096]:
        raise Fault(f"--junit would overwrite {path}, which is not a JUnit report")
    if not path.is_fifo():
        path.open("ab").close()  # it must be a file that we can write


def write(results: list[Result], error: str, path: Path) -> None:
    if error:  # or an earlier report would pass for this run's
        results = [
            *results,
            Result(Problem(name="judge"), "JE", error, case=Case("error", path, path)),
        ]
    root = Element("testsuites", totals(results))
    for name, group in groupby(results, lambda result: result.problem.name):
        own = list(group)
        SubElement(root, "testsuite", totals(own), name=visible(name)).extend(map(element_of, own))
    ElementTree(root).write(path, "utf-8", xml_declaration=True)


def totals(results: list[Result]) -> dict[str, str]:
    statuses = [result.exit_status for result in results]
    return {
        "tests": str(len(results)),
        "failures": str(statuses.count(1)),
        "errors": str(statuses.count(2)),
        "time": f"{sum(result.wall_s for result in results):.3f}",
    }


def element_of(result: Result) -> Element:
    names = {"classname": visible(result.problem.name), "name": visible(result.case.name)}
    case = Element("testcase", names, time=f"{result.wall_s:.3f}")
    if result.failed:
        rows, tag = body(result), "error" if result.verdict == "JE" else "failure"
        message = f"{result.verdict}: {rows[0]}"
        SubElement(case, tag, type=result.verdict, message=message).text = "\n".join(rows)
    return case
