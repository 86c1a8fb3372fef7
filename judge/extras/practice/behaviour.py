"""The record of how each wrong solution behaves on a problem's small cases: behaviour.json."""

import json
import re
import zlib
from pathlib import Path
from typing import NamedTuple

from ...problem import Case, Fault, Problem
from ...runner import Result
from ...text import read_text

CRASH, BLANK = "RE", "blank"
NO_ANSWER = "", "None", "null", "undefined"
COMPARABLE = "AC", "WA", "RE"  # the others depend on the machine
COMMENT = r'''("""|\'\'\'|#+|//+|/\*+)\s*(.+?)\s*("""|\'\'\'|\*/)?\s*'''

Marks = dict[str, str]  # by case, how it was failed


class Behaviour(NamedTuple):
    cases: list[str]
    programs: dict[str, dict[str, Marks]]  # by wrong solution, and then by its arguments


def file_of(problem: Problem) -> Path:
    assert problem.home
    return problem.home / "behaviour.json"


def wrong_file(problem: Problem, name: str) -> Path:
    return file_of(problem).with_name("wrong") / name


def key_of(problem: Problem, case: Case) -> str:
    """What a case is called in the record, wherever it was reached from."""
    path, home = case.input.resolve(), file_of(problem).parent
    return str(path.relative_to(home).with_suffix("")) if path.is_relative_to(home) else ""


def mark_of(result: Result) -> str:
    """How a case was failed, in a few characters."""
    if result.verdict == "RE":
        return CRASH
    words = " ".join(result.output.split())
    return BLANK if words in NO_ANSWER else f"{zlib.crc32(ascii(words).encode()):08x}"


def as_text(behaviour: Behaviour) -> str:
    """JSON with one line for each program, so that a change is easy to review."""
    rows = [f" {json.dumps(name)}: {json.dumps(each)}" for name, each in behaviour.programs.items()]
    return (
        f'{{"cases": {json.dumps(behaviour.cases)},\n"programs": {{\n' + ",\n".join(rows) + "\n}}\n"
    )


def load(problem: Problem) -> Behaviour:
    try:
        return Behaviour(**json.loads(read_text(file_of(problem))))
    except (ValueError, TypeError):
        raise Fault(f"{file_of(problem)} is damaged; verify --regenerate writes it") from None


def description_of(problem: Problem, name: str) -> str:
    """The first line of a wrong solution, without the marks of a comment."""
    file = wrong_file(problem, name)
    lines = read_text(file).splitlines() if file.is_file() else []
    first = next((line for line in lines if line.strip() and not line.startswith("#!")), "")
    match = re.fullmatch(COMMENT, first)
    return match[2] if match else f"it behaves as wrong/{name} does"
