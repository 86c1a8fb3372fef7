"""The command line, from its words to a record."""

import os
from argparse import REMAINDER, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn, get_args

from . import __version__
from .problem import CheckerStyle, Comparison, Fault, bundled
from .settings import KEYS, Table
from .terminal import note

PROGRAM = "python -m judge" if __package__ == "judge" else "gridjudge"
COMMANDS = "run", "stress", "play", "explain", "show", "verify"
DESCRIPTION = """Judge contest programs on local cases. `run` judges a program, or the bundled
solutions; `stress` finds the smallest input that it fails; `play` referees whole games; `explain`
draws a case; `show` prints the rules, or a program; `verify` checks a problem's own files. Exit
status: 0 passed, 1 the program failed, 2 the call, the cases or the judge did."""
DEFAULT_JOBS = min(os.cpu_count() or 1, 8)


class Options(NamedTuple):
    # What is judged, and how. With neither a source nor a command, it is the problem's solution.
    source: Path | None = None
    command: str | None = None
    program: str | None = None  # whichever of the two was given, as it was typed
    flags: Table = {}  # those that are settings, by their keys
    debug: bool = False
    # The rest are for `run` alone.
    targets: Sequence[str] = ()
    patterns: Sequence[str] = ()  # of the cases to judge
    jobs: int = DEFAULT_JOBS
    verbose: bool = False
    fail_fast: bool = False
    json: bool = False
    junit: Path | None = None
    watch: bool = False


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Fault(f"{message}; see {self.prog} --help")


def split_command(argv: list[str] | None) -> tuple[str, list[str]]:
    """The command, and the arguments for its own parser."""
    parser = Parser(PROGRAM, description=DESCRIPTION)
    parser.add_argument("--version", action="version", version=f"gridjudge {__version__}")
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("arguments", nargs=REMAINDER, help="see COMMAND --help")
    parsed = parser.parse_args(argv)
    return parsed.command, parsed.arguments


def parser_for(command: str, description: str | None = None) -> Parser:
    return Parser(f"{PROGRAM} {command}", description=description)


def add_judging_flags(parser: Parser) -> None:
    """The flags of every command that runs a program. judging_options reads them."""
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "-s", action="append", dest="sources", help="the program, as a source file or an executable"
    )
    add("-c", action="append", dest="commands", help="the program, as a command")
    add = parser.add_argument
    add("--time-limit", type=float, help="seconds of CPU (default 4)")
    add("--memory-limit", type=float, help="resident MB (default 512)")
    add("--output-limit", type=float, help="MB of standard output (default 64)")
    add("--compare", choices=get_args(Comparison), help="what must match (default lines)")
    add("--ignore-case", action="store_true", default=None, help="let a match A")
    add("--tolerance", type=float, help="absolute or relative, on decimals")
    add("--checker", help="a program that decides instead")
    add("--checker-style", choices=get_args(CheckerStyle), help="(default testlib)")
    add("--files", nargs=2, help="the program reads the first file and writes the second")
    add("--debug", action="store_true", help="C and C++: find the line of a crash")


def judging_options(parsed: Namespace) -> Options:
    flags = {key: value for key, value in vars(parsed).items() if key in KEYS and value is not None}
    options = Options(flags=flags, debug=parsed.debug)
    if parsed.sources:
        program = last_of(parsed.sources)
        source = Path(os.path.expanduser(program))  # make leaves a ~ alone
        return options._replace(source=source, program=program)
    if parsed.commands:
        program = last_of(parsed.commands)
        return options._replace(command=program, program=program)
    return options


def last_of(programs: list[str]) -> str:
    *earlier, last = programs
    if earlier:
        note(f"one program is judged at a time: {last}, not {', '.join(earlier)}")
    return last


def run_options(arguments: list[str]) -> Options:
    parser = parser_for("run")
    add_judging_flags(parser)
    add = parser.add_argument
    add("targets", nargs="*", help="problems, folders, zips or JSON files")
    add("--case", action="append", help="only the cases whose names match this glob")
    add("-j", type=int, default=DEFAULT_JOBS, dest="jobs", help="how many cases run at once")
    add("-v", action="store_true", dest="verbose", help="on a terminal, judge and list every case")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--json", action="store_true", help="print one JSON object instead")
    add("--junit", help="also write a JUnit report to this file")
    add("--watch", action="store_true", help="judge again whenever the source or a case is saved")
    parsed = parser.parse_intermixed_args(arguments)
    if parsed.jobs < 1:
        parser.error("-j must be above 0")
    return judging_options(parsed)._replace(
        targets=parsed.targets or bundled(),
        patterns=parsed.case or (),
        jobs=parsed.jobs,
        verbose=parsed.verbose,
        fail_fast=parsed.fail_fast,
        json=parsed.json,
        junit=Path(parsed.junit) if parsed.junit else None,
        watch=parsed.watch,
    )
