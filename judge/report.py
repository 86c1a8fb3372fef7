"""The same results as terminal text, JSON and JUnit XML."""

import os
import sys
from collections import Counter
from pathlib import Path
from typing import TextIO

from .records import Fault, Progress, Result, Verdict
from .text import count, visible

IN_FULL = 3  # later failures get one line each
SCREEN = 20  # results after which the first failure has scrolled away


class Terminal:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.live = stream.isatty() and os.environ.get("TERM") != "dumb"
        self.colour = self.live and not os.environ.get("NO_COLOR")
        self.progress = ""
        self.failures: list[Result] = []

    def show(self, event: str | bytes | Result | Progress) -> None:
        self.clear()
        if isinstance(event, Progress):
            self.progress = event.text if self.live else ""
            self.stream.write(self.progress)
        elif isinstance(event, bytes):
            self.stream.buffer.write(event)
        elif isinstance(event, str):
            self.stream.write("\n".join(visible_lines(event)) + "\n")
        elif event.verdict == Verdict.AC:
            self.result(event, in_full=True)
        elif not (event.verdict == Verdict.CE and self.failures):
            self.failures.append(event)
            self.result(event, in_full=len(self.failures) <= IN_FULL)
        self.stream.flush()

    def clear(self) -> None:
        if self.progress:
            self.stream.write("\r" + " " * len(self.progress) + "\r")
            self.stream.flush()
            self.progress = ""

    def result(self, result: Result, in_full: bool) -> None:
        lines = [line for line in visible_lines(result.message) if line]
        row = f"{title(result):<52} {result.cpu_s:5.2f} s {result.memory_mb:4.0f} MB"
        row = lines.pop(0) if result.verdict == Verdict.CE else row
        detail = [f"    {line}\n" for line in (lines if in_full else lines[:1])]
        verdict = self.paint(f"{result.verdict:<3}", result.verdict == Verdict.AC)
        self.stream.write(f"{verdict} {row}\n{''.join(detail)}")

    def paint(self, text: str, good: bool) -> str:
        return f"\x1b[{32 if good else 31}m{text}\x1b[0m" if self.colour else text

    def summary(self, results: list[Result]) -> None:
        for first in self.failures[:1]:
            if first in results[:-SCREEN] and first.verdict != Verdict.CE:
                self.show("\nThe first failure again:")
                self.result(first, in_full=True)
        tally = Counter(result.verdict for result in results)
        passed = tally.pop(Verdict.AC, 0)
        line = f"{passed} of {count(len(results), 'case')} passed"
        line += "".join(f", {number} {verdict}" for verdict, number in tally.items())
        slowest = max(results, key=lambda r: r.wall_s if r.verdict == Verdict.TLE else r.cpu_s)
        end = f"; slowest {title(slowest)}, {slowest.cpu_s:.2f} s" if slowest.wall_s else ""
        self.stream.write(f"\n{self.paint(line, not tally)}{end}\n")
        self.stream.flush()


def visible_lines(text: str) -> list[str]:
    return [visible(line) for line in text.split("\n")]


def title(result: Result) -> str:
    return visible(f"{result.problem}/{result.name}")


def print_json(results: list[Result], error: str = "") -> None:
    import json

    def field(value: object) -> object:
        if isinstance(value, str):  # a stray byte in a name is not valid in JSON
            return value.encode(errors="surrogateescape").decode(errors="backslashreplace")
        return round(value, 4) if isinstance(value, float) else value

    cases = [{key: field(value) for key, value in r._asdict().items()} for r in results]
    report = {"cases": cases, "error": field(error)} if error else {"cases": cases}
    sys.stdout.write(json.dumps(report, indent=1) + "\n")
    sys.stdout.flush()


def check_junit(path: Path) -> None:
    """Refuse before the run, not after it, and never replace anything but an earlier report."""
    if path.is_dir() or (
        path.is_file() and path.stat().st_size and b"<testsuite" not in path.read_bytes()[:4096]
    ):
        raise Fault(f"--junit would overwrite {path}, which is not a JUnit report")
    path.parent.mkdir(parents=True, exist_ok=True)


def write_junit(results: list[Result], path: Path, error: str = "") -> None:
    from xml.etree.ElementTree import Element, ElementTree, SubElement

    def totals(some: list[Result]) -> dict[str, str]:
        statuses = [result.verdict.exit_status for result in some]
        numbers = {"tests": len(some), "failures": statuses.count(1), "errors": statuses.count(2)}
        return {key: str(number) for key, number in numbers.items()}

    if error:  # or an earlier report would pass for this run's
        results = [*results, Result("judge", "error", Verdict.JE, message=error)]
    root = Element("testsuites", totals(results))
    for problem in dict.fromkeys(result.problem for result in results):
        own = [result for result in results if result.problem == problem]
        suite = SubElement(root, "testsuite", totals(own), name=visible(problem))
        for result in own:
            names = {"classname": visible(problem), "name": visible(result.name)}
            case = SubElement(suite, "testcase", names, time=f"{result.wall_s:.3f}")
            if status := result.verdict.exit_status:
                lines = visible_lines(result.message)
                kind = {"type": str(result.verdict), "message": f"{result.verdict}: {lines[0]}"}
                tag = "failure" if status == 1 else "error"
                SubElement(case, tag, kind).text = "\n".join(lines)
    ElementTree(root).write(path, "utf-8", xml_declaration=True)
