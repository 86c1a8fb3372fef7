"""The one case that `explain` or `play` is given: by name, as a file, or typed out."""

import os
import sys
from pathlib import Path

from ..phrases import suggest
from ..problems.parts import illegality, optional_hook
from ..problems.selecting import matching
from ..problems.text import read_text
from ..records import Case, Fault, Problem
from ..running.pool import Pool

MOST_BYTES = 1 << 26


def pick_case(problem: Problem, name: str, pool: Pool) -> Case:
    """The case, with its input in contest format. Its answer need not exist."""
    folder = pool.folder()
    case = find_case(problem, name, folder)
    if case.input.stat().st_size > MOST_BYTES:
        raise Fault(f"{name} is over the limit of {MOST_BYTES >> 20} MB")
    pool.vault.keep(file for file in (case.input, case.answer) if file.is_file())
    try:
        text = in_contest_format(problem, read_text(case.input))
    except ValueError as error:
        raise Fault(f"{name} is not a legal input: {error}") from None
    (folder / "input").write_bytes(text.encode(errors="surrogateescape"))
    return case._replace(input=folder / "input")


def find_case(problem: Problem, name: str, folder: Path) -> Case:
    typed = Case("typed", folder / "typed.in", folder / "typed.ans")
    if name == "-":
        typed.input.write_bytes(sys.stdin.buffer.read(MOST_BYTES + 1))
        return typed
    found = matching(problem, name)
    if os.path.isfile(name) and name not in (case.name for case in found):
        path = Path(name).absolute()
        return Case(path.stem, path, path.with_suffix(".ans"))
    if len(found) > 1:
        raise Fault(f"'{name}' matches several cases, such as {found[0].name}, {found[1].name}")
    if found:
        return found[0]
    if len(name.split()) > 1 or "[" in name:  # no name, but the case itself
        typed.input.write_bytes(os.fsencode(name))
        return typed
    known = [case.name for case in problem.cases]
    raise Fault(f"{problem.name} has no case or file '{name}'; {suggest(name, known)}")


def in_contest_format(problem: Problem, text: str) -> str:
    """Forgive stray spaces and blank lines, and whatever else the problem's folder can."""
    why_illegal = illegality(problem)
    if not why_illegal(text):
        return text
    if reformatting := optional_hook(problem, "reformatting"):
        text = reformatting.reformat(text)
    else:
        text = "".join(" ".join(line.split()) + "\n" for line in text.split("\n") if line.strip())
    if fault := why_illegal(text):
        raise ValueError(fault)
    return text
