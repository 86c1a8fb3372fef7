"""The command line, from its words to a record."""

import os
from argparse import REMAINDER, SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn, get_args

from . import __version__
from .problem import SUITE, CheckerStyle, Comparison, Fault, bundled
from .settings import KEYS, Table
from .terminal import note

IS_A_CHECKOUT = __package__ == "judge"  # once installed, the package is called gridjudge
PROGRAM = "python3 -m judge" if IS_A_CHECKOUT else "gridjudge"
COMMANDS = {
    "run": "judge a program, or the bundled solutions, on stored cases",
    "show": "print a problem's rules, a file to start from, or a solution",
    "explain": "draw one case, with the right answer and a program's",
    "stress": "find a small input that a program fails, and save it",
    "play": "referee whole games, one start of the program for each turn",
    "verify": "check a problem's own cases, answers and wrong solutions",
}
EXIT_STATUS = """exit status:
  0 if all passed, 1 if the program failed, 2 if the call, the cases or the
  judge are at fault"""
RUN_DESCRIPTION = """\
Run a program on each case under limits, and compare its output with the
expected answer. With neither -s nor -c, the problem's own solution is judged."""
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


class Answered(Exception):
    """--help or --version has been printed, so the call is over."""


class Parser(ArgumentParser):
    """It raises no SystemExit, so that one can only be the fault of a problem's Python files."""

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise Answered

    def error(self, message: str) -> NoReturn:
        raise Fault(f"{message}; see {self.prog} --help")


def split_command(argv: list[str] | None) -> tuple[str, list[str]]:
    """The command, and the arguments for its own parser."""
    commands = "\n".join(f"  {name:9}{purpose}" for name, purpose in COMMANDS.items())
    parser = Parser(
        PROGRAM,
        usage="%(prog)s COMMAND [arguments]",
        description=f"Judge contest programs on local cases.\n\ncommands:\n{commands}\n\n"
        f"bundled problems:\n  {', '.join(bundled())}",
        epilog=f"example:\n  {PROGRAM} run {example_problem()} -s attempt.py\n\n{EXIT_STATUS}\n\n"
        f"For a command's own flags: {PROGRAM} COMMAND --help",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gridjudge {__version__}")
    parser.add_argument("command", nargs="?", choices=COMMANDS, metavar="COMMAND", help=SUPPRESS)
    parser.add_argument("arguments", nargs=REMAINDER, help=SUPPRESS)
    parsed = parser.parse_args(argv)
    if parsed.command is None:
        parser.error(f"name a command: {', '.join(COMMANDS)}")
    return parsed.command, parsed.arguments


def parser_for(command: str, usage: str, description: str, example: str) -> Parser:
    """The description is printed as it stands, so it must fit 80 columns."""
    return Parser(
        f"{PROGRAM} {command}",
        usage=f"%(prog)s {usage}",
        description=description,
        epilog=f"example:\n  {PROGRAM} {command} {example}",
        formatter_class=RawDescriptionHelpFormatter,
    )


def problem_help() -> str:
    return f"a bundled problem ({', '.join(bundled())}), or a folder"


def example_problem(needed_file: str = "problem.toml") -> str:
    """The first bundled problem that has this file."""
    names = [name for name in bundled() if (SUITE / name / needed_file).exists()]
    return names[0] if names else "PROBLEM"


def add_judging_flags(parser: Parser) -> None:
    """The flags of every command that runs a program. judging_options reads them."""
    program = parser.add_argument_group("the program")
    add = program.add_mutually_exclusive_group().add_argument
    add(
        "-s",
        action="append",
        dest="sources",
        metavar="FILE",
        help="a source file (Python, C, C++, Java, JavaScript, Rust, Go, PHP, R) or an executable",
    )
    add("-c", action="append", dest="commands", metavar="COMMAND", help="such as 'pypy3 a.py'")
    add = program.add_argument
    add("--files", nargs=2, metavar=("IN", "OUT"), help="it reads the file IN and writes OUT")
    add("--debug", action="store_true", help="C and C++: find the line of a crash; defines LOCAL")

    add = parser.add_argument_group("limits (these outrank the problem's own)").add_argument
    add("--time-limit", type=float, metavar="SECONDS", help="of CPU, for each case (default 4)")
    add("--memory-limit", type=float, metavar="MB", help="of resident memory (default 512)")
    add("--output-limit", type=float, metavar="MB", help="of output (default 64)")

    add = parser.add_argument_group("what counts as right").add_argument
    add(
        "--compare",
        choices=get_args(Comparison),
        help="lines (the default) ignores trailing spaces; tokens, all spacing; exact, nothing",
    )
    add("--ignore-case", action="store_true", default=None, help="let a match A")
    add("--tolerance", type=float, metavar="ERROR", help="absolute or relative, such as 1e-6")
    add(
        "--checker",
        metavar="FILE",
        help="a program that decides, in place of comparing; its arguments are the files "
        "INPUT OUTPUT ANSWER, and exit status 0 accepts, 1 rejects",
    )
    add(
        "--checker-style",
        choices=get_args(CheckerStyle),
        help="how the checker is called (default testlib)",
    )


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
    parser = parser_for(
        "run",
        usage="[TARGET ...] [-s FILE | -c COMMAND] [flags]",
        description=RUN_DESCRIPTION,
        example=f"{example_problem()} -s attempt.py --case 'samples/*'",
    )
    parser.add_argument(
        "targets",
        nargs="*",
        metavar="TARGET",
        help=f"{problem_help()} of cases, a package, a zip or a JSON file (default: all bundled)",
    )
    add_judging_flags(parser)

    add = parser.add_argument_group("which cases, and when").add_argument
    add("--case", action="append", metavar="GLOB", help="only these cases; may be repeated")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--watch", action="store_true", help="judge again whenever the source or a case is saved")
    add(
        "-j",
        type=int,
        default=DEFAULT_JOBS,
        dest="jobs",
        metavar="JOBS",
        help="cases at once (default: the cores, up to 8)",
    )

    add = parser.add_argument_group("the report").add_argument
    add("-v", action="store_true", dest="verbose", help="on a terminal, judge and list every case")
    add("--json", action="store_true", help="print one JSON object instead of text")
    add("--junit", metavar="FILE", help="also write a JUnit report to this file")
    parsed = parser.parse_intermixed_args(arguments)
    if parsed.jobs < 1:
        parser.error("-j must be above 0")
    if parsed.sources and not parsed.targets and not parsed.case:
        note(
            "no problem is named, so the source is judged on all the bundled ones; name one, or "
            f"your own folder of cases: {PROGRAM} run FOLDER -s FILE (with make, add P=NAME)"
        )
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
