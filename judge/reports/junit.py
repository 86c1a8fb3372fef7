"""The report of `run` as JUnit XML."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from ..records import Fault, Result, Summary, Verdict
from .details import Room, message_of, reason_lines
from .escaping import visible


def check_path(path: Path) -> None:
    """Refuse before the run, not after it, and never replace anything but an earlier report."""
    if path.is_dir() or (path.is_file() and not is_empty_or_report(path)):
        raise Fault(f"--junit would overwrite {path}, which is not a JUnit report")
    path.parent.mkdir(parents=True, exist_ok=True)


def is_empty_or_report(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(4096)
    return not start or b"<testsuite" in start


def write(summary: Summary, path: Path) -> None:
    results = summary.results
    if summary.error:  # or an earlier report would pass for this run's
        results = [*results, Result("judge", "error", Verdict.JE, reason=summary.error)]
    root = Element("testsuites", totals(results))
    for problem in dict.fromkeys(result.problem for result in results):
        own = [result for result in results if result.problem == problem]
        suite = SubElement(root, "testsuite", totals(own), name=visible(problem))
        suite.extend(map(element_of, own))
    ElementTree(root).write(path, "utf-8", xml_declaration=True)


def totals(results: list[Result]) -> dict[str, str]:
    statuses = [result.verdict.exit_status for result in results]
    return {
        "tests": str(len(results)),
        "failures": str(statuses.count(1)),
        "errors": str(statuses.count(2)),
        "time": f"{sum(result.usage.wall_s for result in results):.3f}",
    }


def element_of(result: Result) -> Element:
    names = {"classname": visible(result.problem), "name": visible(result.name)}
    case = Element("testcase", names, time=f"{result.usage.wall_s:.3f}")
    if result.failed:
        tag = "error" if result.verdict == Verdict.JE else "failure"
        headline = ": ".join([result.verdict, *reason_lines(result, Room())[:1]])
        SubElement(case, tag, type=str(result.verdict), message=headline).text = message_of(result)
    return case
