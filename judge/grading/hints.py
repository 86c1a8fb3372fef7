"""Advice that one failed run gives cause for."""

import re
import shlex

from ..phrases import python_2_advice
from ..records import Files, Hint, Verdict
from ..running.programs import Program
from ..running.runner import Outcome

PYTHON_2_NAME = r"NameError: name '(raw_input|xrange|unicode|long)'"
MISSING_FILE = r"(?:No such file or directory: '|FileNotFoundException: )([\w.-]+)"


def hints_for(outcome: Outcome, program: Program, files: Files) -> list[Hint]:
    hints = []
    if not files.names and (advice := files_advice(outcome)):
        hints.append(advice)
    crashed = outcome.verdict == Verdict.RE
    if crashed and program.language in ("c", "c++") and not program.is_debug:
        hints.append("add --debug to see the kind of error and its line")
    if crashed and program.source and re.search(PYTHON_2_NAME, outcome.stderr):
        hints.append(python_2_advice(program.source))
    return [Hint("hint", text) for text in hints]


def files_advice(outcome: Outcome) -> str:
    """For a program that printed nothing, and seems to expect files."""
    if outcome.output.stat().st_size:
        return ""
    if outcome.written:
        name = outcome.written[0]
        flag = shlex.join(["--files", likely_input(name), name])
        return f"it wrote {name}, not standard output; if that is meant, use {flag}"
    if missing := re.search(MISSING_FILE, outcome.stderr):
        return f"if it is meant to read its input from a file, use --files {missing[1]} OUT"
    return ""


def likely_input(output: str) -> str:
    """The name that sites usually pair with this output file."""
    if output.endswith(".out"):
        return output.removesuffix(".out") + ".in"
    return "input.txt" if output == "output.txt" else "IN"
