"""Advice that one failed run gives cause for."""

import re
from shlex import quote

from ..records import Files, Hint, Verdict
from ..running.programs import Program
from ..running.runner import Outcome

PYTHON_2_NAME = r"NameError: name '(raw_input|xrange|unicode|long)'"
MISSING_FILE = r"(?:No such file or directory: '|FileNotFoundException: )([\w.-]+)"


def hints_for(outcome: Outcome, program: Program, files: Files) -> list[Hint]:
    hints = []
    if not files.names and (advice := files_advice(outcome)):
        hints.append(advice)
    if outcome.verdict == Verdict.RE and program.language in ("c", "c++") and not program.is_debug:
        hints.append("add --debug to see the kind of error and its line")
    if (
        outcome.verdict == Verdict.RE
        and program.source
        and re.search(PYTHON_2_NAME, outcome.stderr)
    ):
        command = quote(f"python2 {quote(str(program.source))}")
        hints.append(f"this looks like Python 2; to run it as that, use -c {command}")
    return [Hint("hint", text) for text in hints]


def files_advice(outcome: Outcome) -> str:
    """For a program that printed nothing, and seems to expect files."""
    if outcome.output.stat().st_size:
        return ""
    if outcome.written:
        name = outcome.written[0]
        stem = name.removesuffix(".out")
        guess = f"{stem}.in" if stem != name else "input.txt" if name == "output.txt" else "IN"
        return f"it wrote {name}, not standard output; if that is meant, use --files {guess} {name}"
    if missing := re.search(MISSING_FILE, outcome.stderr):
        return f"if it is meant to read its input from a file, use --files {missing[1]} OUT"
    return ""
