"""The record of how each wrong solution behaves on a problem's small cases: behaviour.json."""

import json
import os
import re
import zlib
from pathlib import Path
from typing import NamedTuple

from ...problem import Case, Fault, Problem
from ...runner import Result
from ...text import read_text

FILE = "behaviour.json"
CRASH, BLANK = "RE", "blank"
NO_ANSWER = "", "None", "null", "undefined"
FIRST_COMMENT = (
    r"""(?m)(#!.*)?\s*("{3}|'{3}|#+(?!!)|//+|/\*+)[ \t]*(.+?)[ \t]*("{3}|'{3}|\*/)?[ \t]*$"""
)

Marks = dict[str, str]  # by case, how it was failed


class Behaviour(NamedTuple):
    cases: list[str]
    programs: dict[str, dict[str, Marks]]  # by wrong solution, and then by its arguments


def wrong_folder(problem: Problem) -> Path:
    return Path(f"{problem.home}/wrong")


def key_of(problem: Problem, case: Case) -> str:
    """What a case is called in the record, wherever it was reached from."""
    key = os.path.relpath(case.input.resolve().with_suffix(""), problem.home)
    return "" if key.startswith("../") else key


def mark_of(result: Result) -> str:
    """How a case was failed, in a few characters. Nothing, unless it is a WA or an RE."""
    words = " ".join(result.output.split())
    wrong = BLANK if words in NO_ANSWER else f"{zlib.crc32(ascii(words).encode()):08x}"
    return {"WA": wrong, "RE": CRASH}.get(result.verdict, "")


def as_text(behaviour: Behaviour) -> str:
    """JSON with one line for each program, so that a change is easy to review."""
    rows = [f" {json.dumps(name)}: {json.dumps(each)}" for name, each in behaviour.programs.items()]
    return (
        f'{{"cases": {json.dumps(behaviour.cases)},\n"programs": {{\n' + ",\n".join(rows) + "\n}}\n"
    )


def load(problem: Problem) -> Behaviour:
    try:
        return Behaviour(**json.loads(read_text(wrong_folder(problem).with_name(FILE))))
    except (ValueError, TypeError):
        raise Fault(f"{problem.home}/{FILE} is damaged; verify --regenerate writes it") from None


def description_of(problem: Problem, name: str) -> str:
    """The first line of a wrong solution, without the marks of a comment."""
    file = wrong_folder(problem) / name
    match = re.match(FIRST_COMMENT, read_text(file) if file.is_file() else "")
    return match[3] if match else f"it behaves as wrong/{name} does"
