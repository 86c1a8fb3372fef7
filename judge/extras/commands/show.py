"""Print a problem's rules, or one of its programs."""

import re
import shutil
import sys
import textwrap
from pathlib import Path

from ...errors import writing_to
from ...options import Options, example_problem, parser_for, problem_help
from ...pool import Pool
from ...problem import Fault, Problem
from ...report import limits_of, way_of_judging
from ...terminal import say, visible
from ...text import read_text
from ..formats.targets import load_one
from ..languages.starters import halves_of
from ..problem_files import need_file

DESCRIPTION = """\
Print a problem's rules, with the limits and assumptions that an attempt is
judged by; or print one of its programs."""
VERSIONS = {
    "starter": "a file to start from",
    "plain": "the plain version, to learn from",
    "solution": "the fast version, which forgives untidy input",
}
ENDINGS = {"python": ".py", "cpp": ".cpp", "java": ".java"}
MOST_COLUMNS = 100
BLOCK = r"""(?mx)
    ^```(?s:.*?)^```                                # code, which is left as it is
    | ^(?![ \t\#|])                                 # as are headings, tables and indented lines
      (?P<prose>.+                                  # a paragraph, or one item of a list,
      (\n(?![-*\#|]\ |```|\ {4}|\d+\.\ ).+)*)       # with the lines that carry it on
"""
LINK = r"\[(?P<text>[^]]*)\]\([^)]*\)"  # [text](address)


def main(arguments: list[str], pool: Pool) -> int:
    parser = parser_for(
        "show",
        usage="PROBLEM [--starter | --plain | --solution] [flags]",
        description=DESCRIPTION,
        example=f"{example_problem('starter.py')} --starter > attempt.py",
    )
    parser.add_argument("problem", metavar="PROBLEM", help=problem_help())
    programs = parser.add_argument_group("a program, in place of the rules")
    add = programs.add_mutually_exclusive_group().add_argument
    for version, purpose in VERSIONS.items():
        add(f"--{version}", dest="version", action="store_const", const=version, help=purpose)
    add = parser.add_argument_group("the form of that program").add_argument
    add("--language", choices=ENDINGS, help="of the starter (default python)")
    add("--function", action="store_true", help="only the function, for a site that calls it")
    parsed = parser.parse_intermixed_args(arguments)
    if parsed.language and parsed.version != "starter":
        raise Fault("--language goes with --starter")
    if parsed.function and not parsed.version:
        raise Fault("--function goes with --starter, --plain or --solution")
    problem = load_one(parsed.problem, Options(), pool)
    if parsed.version:
        show_program(program_file(problem, parsed.version, parsed.language), parsed.function)
    else:
        show_rules(problem)
    return 0


def show_rules(problem: Problem) -> None:
    rules, _, _ = read_text(need_file(problem, "README")).partition("\n## Why ")
    text = f"{rules.rstrip()}\n\n{settings_in_words(problem)}"
    say(*map(visible, re.sub(BLOCK, rewrapped, text).split("\n")))


def settings_in_words(problem: Problem) -> str:
    """These come from the settings, so that they are always those that the judge applies."""
    text = f"Each case: {limits_of(problem)}, {way_of_judging(problem)}."
    if assumptions := sorted(set(problem.practice.assumptions.values())):
        text += f" Some cases rest on our assumption that {', or that '.join(assumptions)}."
    return text


def rewrapped(block: re.Match[str]) -> str:
    """Prose to the terminal's width, and with only the text of each link."""
    if not block["prose"]:
        return block[0]
    text = re.sub(LINK, r"\g<text>", " ".join(block["prose"].split()))
    indent = "  " if text.startswith(("- ", "* ")) else ""
    width = min(shutil.get_terminal_size().columns, MOST_COLUMNS)
    return textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False)


def program_file(problem: Problem, version: str, language: str | None) -> Path:
    if version == "plain":
        return need_file(problem, "reference")
    if version == "solution":
        if not problem.solution:
            raise problem.lacks(f"{problem.name} has no solution of its own")
        return problem.solution
    starter = need_file(problem, "starter")
    return starter.with_suffix(ENDINGS[language]) if language else starter


def show_program(file: Path, only_function: bool) -> None:
    if only_function:
        box, driver = halves_of(file)
        if driver is None:
            raise Fault(f"{file} has no banner line between its function and its input and output")
        code = f"{box.rstrip()}\n".encode()
    else:
        code = file.read_bytes()
    with writing_to("standard output"):
        sys.stdout.buffer.write(code)
        sys.stdout.flush()
