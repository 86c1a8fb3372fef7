"""The one case that `explain` or `play` is given: by name, as a file, or typed out."""

import os
import sys
from pathlib import Path

from ...cases import matching
from ...problem import Case, Fault, Problem, suggest
from ...text import read_text
from ..parts import optional_hook, why_illegal

MOST_BYTES = 1 << 26


def pick_case(problem: Problem, name: str, folder: Path) -> Case:
    """The case, with its input in contest format, in an empty folder. Its answer need not exist."""
    case = find_case(problem, name, folder)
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
    is_a_name = any(case.name == name for case in problem.cases)
    if not is_a_name and os.path.isfile(name):
        path = Path(name).absolute()
        return Case(path.stem, path, path.with_suffix(".ans"))
    found = matching(problem, name)
    is_a_list = '"' in name or "'" in name  # which, as a pattern, would match almost anything
    if not is_a_name and (name == "-" or is_a_list or (len(name.split()) > 1 and not found)):
        typed = sys.stdin.buffer.read(MOST_BYTES + 1) if name == "-" else os.fsencode(name)
        (folder / "typed.in").write_bytes(typed)
        return Case("typed", folder / "typed.in", folder / "typed.ans")
    if len(found) > 1:
        raise Fault(f"'{name}' matches several cases, such as {found[0].name}, {found[1].name}")
    if not found:
        known = [case.name for case in problem.cases]
        raise Fault(f"{problem.name} has no case or file '{name}'; {suggest(name, known)}")
    return found[0]


def in_contest_format(problem: Problem, text: str) -> str:
    """Forgive stray spaces and blank lines, and whatever else the problem's folder can."""
    validator = optional_hook(problem, "validator")
    if not why_illegal(validator, text):
        return text
    if reformatting := optional_hook(problem, "reformatting"):
        text = reformatting.reformat(text)
    else:
        text = "".join(" ".join(line.split()) + "\n" for line in text.split("\n") if line.strip())
    if fault := why_illegal(validator, text):
        raise ValueError(fault)
    return text
