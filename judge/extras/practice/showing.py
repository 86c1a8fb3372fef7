"""Print a problem's rules, or one of its programs."""

import re
import shutil
import sys
import textwrap
from argparse import Namespace
from pathlib import Path

from ...problem import Fault, Problem
from ...runner import Pool
from ...terminal import say, visible
from ...text import read_text
from ..parts import need
from ..targets import load_one
from .boxes import halves_of

PROGRAMS = {
    "starter": "a file to start from",
    "plain": "the version to learn from",
    "solution": "the fast version, which forgives untidy input",
}
ENDINGS = {"python": ".py", "cpp": ".cpp", "java": ".java"}
# A paragraph, or one item of a list. Headings, tables and code are left as they are.
PROSE = r"(?m)^```(?s:.*?)^```|^(?![ \t#|])(.+(?:\n(?![-*#|] |```| {4}|\d+\. ).+)*)"


def main(args: Namespace, pool: Pool) -> int:
    if args.language and args.what != "starter":
        raise Fault("--language goes with --starter")
    if args.function and not args.what:
        raise Fault("--function goes with --starter, --plain or --solution")
    problem = load_one(args.problem, args, pool)
    if not args.what:
        rules, _, _ = read_text(need(problem, "README")).partition("\n## Why ")
        say(*map(visible, re.sub(PROSE, rewrapped, rules).rstrip().split("\n")))
        return 0
    file = program_file(problem, args)
    box, *driver = halves_of(file)
    if args.function and not driver:
        raise Fault(f"{file} has no banner line between its function and its input and output")
    sys.stdout.buffer.write(f"{box.rstrip()}\n".encode() if args.function else file.read_bytes())
    sys.stdout.flush()
    return 0


def rewrapped(prose: re.Match[str]) -> str:
    """To the terminal's width, and with only the text of each link."""
    if not prose[1]:
        return prose[0]
    text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", " ".join(prose[1].split()))
    indent = "  " * text.startswith(("- ", "* "))
    width = min(shutil.get_terminal_size().columns, 100)
    return textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False)


def program_file(problem: Problem, args: Namespace) -> Path:
    if args.what == "plain":
        return need(problem, "reference")
    if args.what == "solution":
        if not problem.solution:
            raise Fault(f"{problem.name} has no solution of its own")
        return problem.solution
    starter = need(problem, "starter")
    return starter.with_suffix(ENDINGS.get(args.language, starter.suffix))
