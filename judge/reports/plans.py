"""The line that says what is about to be judged, and how."""

import os
from pathlib import Path

from ..records import Comparison, Problem, Settings

MODES = {
    "lines": "compared by line",
    "tokens": "compared by token",
    "spaces": "compared by token and spacing",
    "exact": "compared exactly",
}


def plan_line(problem: Problem, program: str, way: str = "") -> str:
    settings, limits = problem.settings, problem.settings.limits
    parts = [program, f"{limits.cpu:g} s", f"{limits.memory:g} MB"]
    if settings.files.input:
        parts.append(f"reads {settings.files.input}")
    if settings.files.output:
        parts.append(f"writes {settings.files.output}")
    parts.append(way or way_of_judging(settings))
    return f"{problem.name}: {', '.join(parts)} ({origins_of(problem)})"


def way_of_judging(settings: Settings) -> str:
    if settings.checker.source and settings.checker_decides:
        return f"judged by {settings.checker.source.name}"
    return way_of_comparing(settings.comparison)


def way_of_comparing(comparison: Comparison) -> str:
    words = MODES[comparison.mode]
    if comparison.ignore_case:
        words += ", ignoring case"
    if tolerance := comparison.tolerance:
        if tolerance.absolute == tolerance.relative:
            return f"{words}, tolerance {tolerance.absolute:g}"
        return (
            f"{words}, tolerance {tolerance.absolute:g} absolute or {tolerance.relative:g} relative"
        )
    return words


def origins_of(problem: Problem) -> str:
    """The files that the settings came from, as seen from the problem's folder."""
    names = [
        file.name
        if file == problem.settings.home
        else os.path.relpath(file, problem.root.resolve())
        for file in map(Path.resolve, problem.settings.origins)
    ]
    return ", ".join(names) or "no settings file"
