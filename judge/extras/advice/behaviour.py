"""The record of how each wrong solution behaves on a problem's small cases: behaviour.json."""

import json
import os
import re
import zlib
from pathlib import Path
from typing import NamedTuple

from ...problem import Case, Fault, Problem
from ...result import Result
from ...text import read_text

FILE = "behaviour.json"
CRASH = "RE"
BLANK = "blank"
NO_ANSWER = "", "None", "null", "undefined"
FIRST_COMMENT = r"""(?mx)
    (\#!.*)? \s*                                # any #! line
    ("{3}|'{3}|\#+(?!!)|//+|/\*+) [ \t]*        # what opens a comment or a docstring
    (?P<text>.+?)
    [ \t]* ("{3}|'{3}|\*/)? [ \t]*$             # what closes it, if that is on the same line
"""

Marks = dict[str, str]  # by case, how it was failed: CRASH, BLANK, or a hash of the output
Forms = dict[str, Marks]  # by the arguments that a wrong solution was given


class Behaviour(NamedTuple):
    cases: list[str]
    programs: dict[str, Forms]  # by file in wrong/


def home_of(problem: Problem) -> Path:
    return problem.home or problem.root


def wrong_folder(problem: Problem) -> Path:
    return home_of(problem) / "wrong"


def key_of(problem: Problem, case: Case) -> str:
    """What a case is called in the record, wherever it was reached from. Empty for an outsider."""
    key = os.path.relpath(case.input.resolve().with_suffix(""), home_of(problem))
    return "" if key.startswith("../") else key


def mark_of(result: Result) -> str:
    """How a case was failed, in a few characters. Nothing, unless it is a WA or an RE."""
    if result.verdict == "RE":
        return CRASH
    if result.verdict != "WA":
        return ""
    words = " ".join(result.output.split())
    return BLANK if words in NO_ANSWER else f"{zlib.crc32(ascii(words).encode()):08x}"


def as_text(behaviour: Behaviour) -> str:
    """JSON with one line for each program, so that a change is easy to review."""
    cases = json.dumps(behaviour.cases)
    rows = [f" {json.dumps(name)}: {json.dumps(each)}" for name, each in behaviour.programs.items()]
    return '{"cases": ' + cases + ',\n"programs": {\n' + ",\n".join(rows) + "\n}}\n"


def load(problem: Problem) -> Behaviour:
    file = home_of(problem) / FILE
    try:
        stored = Behaviour(**json.loads(read_text(file)))
        # Copying each level also checks its shape.
        programs = {
            name: {words: dict(marks) for words, marks in forms.items()}
            for name, forms in stored.programs.items()
        }
        return Behaviour(list(stored.cases), programs)
    except (ValueError, TypeError, AttributeError):
        raise Fault(f"{file} is damaged; verify --regenerate writes it") from None


def description_of(problem: Problem, name: str) -> str:
    """The first line of a wrong solution, without the marks of a comment."""
    file = wrong_folder(problem) / name
    if file.is_file() and (comment := re.match(FIRST_COMMENT, read_text(file))):
        return comment["text"]
    return f"it behaves as wrong/{name} does"
