"""The one case that `explain` or `play` is given: by name, as a file, or typed out."""

import os
import sys
from pathlib import Path

from ...cases import check_undisputed, matching
from ...problem import Case, Fault, Problem
from ...terminal import suggest
from ...text import read_text
from ..problem_files import Reformat, Validator, has_module, load_function

CASE_HELP = "a case's name, an input file, the input itself, or - for standard input"
MOST_BYTES = 1 << 26


def pick_case(problem: Problem, name: str, folder: Path) -> Case:
    """The case, with its input in contest format, in an empty folder. Its answer need not exist."""
    case = find_case(problem, name, folder)
    check_undisputed([case])
    if case.input.stat().st_size > MOST_BYTES:
        raise Fault(f"{name} is over the limit of {MOST_BYTES >> 20} MB")
    typed = read_text(case.input)
    try:
        text = in_contest_format(problem, typed)
    except ValueError as error:
        raise Fault(f"{name} is not a legal input: {error}") from None
    if text == typed:
        return case
    (folder / "input").write_text(text, "utf-8")
    return case._replace(input=folder / "input")


def find_case(problem: Problem, name: str, folder: Path) -> Case:
    found = matching(problem, name)
    known = [case.name for case in problem.cases]
    if name not in known:
        if os.path.isfile(name):
            path = Path(name).absolute()
            return Case(path.stem, path, path.with_suffix(".ans"))
        if name == "-":
            return typed_case(sys.stdin.buffer.read(MOST_BYTES + 1), folder)
        is_a_list = '"' in name or "'" in name  # which, as a pattern, would match almost anything
        if is_a_list or (len(name.split()) > 1 and not found):
            return typed_case(os.fsencode(name), folder)
    if len(found) > 1:
        raise Fault(f"'{name}' matches several cases, such as {found[0].name}, {found[1].name}")
    if not found:
        raise Fault(f"{problem.name} has no case or file '{name}'; {suggest(name, known)}")
    return found[0]


def typed_case(input: bytes, folder: Path) -> Case:
    case = Case("typed", folder / "typed.in", folder / "typed.ans")
    case.input.write_bytes(input)
    return case


def in_contest_format(problem: Problem, text: str) -> str:
    """Forgive stray spaces and blank lines, and whatever else the problem's folder can."""
    validator = Validator(problem)
    if not validator.why_illegal(text):
        return text
    if has_module(problem, "reformatting"):
        reformat: Reformat = load_function(problem, "reformatting", "reformat")
        text = reformat(text)
    else:
        text = "".join(" ".join(line.split()) + "\n" for line in text.split("\n") if line.strip())
    if fault := validator.why_illegal(text):
        raise ValueError(fault)
    return text
