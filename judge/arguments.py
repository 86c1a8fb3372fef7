"""From the words of a command line to typed options."""

from argparse import REMAINDER, ArgumentParser, ArgumentTypeError, Namespace, RawTextHelpFormatter
from collections.abc import Callable
from pathlib import Path

from . import __version__
from .options import (
    Attempt,
    ExplainOptions,
    Options,
    PlayOptions,
    RunOptions,
    ShowOptions,
    StressOptions,
    VerifyOptions,
)
from .problems.settings import CHOICES, FLAGS
from .running.pool import default_jobs

PROGRAM = "python -m judge" if __package__ == "judge" else "gridjudge"
CASE_HELP = "a case's name, an input file, or - for standard input"
Note = Callable[[str], None]


def parse(argv: list[str] | None, note: Note) -> tuple[str, Options]:
    """The name of the command, and its options."""
    parser = ArgumentParser(
        prog=PROGRAM,
        description="Judge contest programs on local cases.",
        epilog="Exit status: 0 passed, 1 the program failed, 2 the call, cases or judge did.",
        formatter_class=RawTextHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gridjudge {__version__}")
    listing = "\n".join(f"{name:<8} {reader.__doc__}" for name, reader in COMMANDS.items())
    parser.add_argument("command", metavar="COMMAND", choices=COMMANDS, help=listing)
    rest = parser.add_argument("words", metavar="...", nargs=REMAINDER, help="see COMMAND --help")
    rest.required = False
    args = parser.parse_args(argv)
    reader = COMMANDS[args.command]
    own = ArgumentParser(prog=f"{PROGRAM} {args.command}", description=reader.__doc__)
    return args.command, reader(own, args.words, note)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def read(parser: ArgumentParser, words: list[str]) -> Namespace:
    args, unknown = parser.parse_known_intermixed_args(words)
    if unknown:  # argparse would print them unescaped
        parser.error(f"unrecognized arguments: {' '.join(map(repr, unknown))}")
    return args


def add_attempt(parser: ArgumentParser, files: bool = False) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("-s", action="append", metavar="FILE", help="the program, as a source or an executable")
    add("-c", action="append", metavar="COMMAND", help="the program, as a command")
    add = parser.add_argument
    add("--debug", action="store_true", help="C and C++: find the line of a crash")
    if files:
        add("--files", nargs=2, metavar=("IN", "OUT"), help="the program reads IN and writes OUT")
    add = parser.add_argument_group("limits and comparing").add_argument
    add("--time-limit", type=float, metavar="SECONDS", help="CPU time (default 4)")
    add("--memory-limit", type=float, metavar="MB", help="resident memory (default 512)")
    add("--output-limit", type=float, metavar="MB", help="standard output (default 64)")
    add("--compare", choices=CHOICES["compare"], help="what must match (default lines)")
    add("--ignore-case", action="store_true", default=None, help="let a match A")
    add("--tolerance", type=float, metavar="EPS", help="absolute or relative, on decimals")
    add("--checker", metavar="FILE", help="a program that decides instead")
    add("--checker-style", choices=CHOICES["checker_style"], help="(default testlib)")


def attempt_of(args: Namespace, note: Note) -> Attempt:
    programs = args.s or args.c or []
    if len(programs) > 1:
        note(f"one program is judged at a time: {programs[-1]}, not {', '.join(programs[:-1])}")
    return Attempt(
        source=args.s[-1] if args.s else None,
        command=args.c[-1] if args.c else None,
        debug=args.debug,
        flags={key: value for key in FLAGS if (value := getattr(args, key, None)) is not None},
    )


def run(parser: ArgumentParser, words: list[str], note: Note) -> RunOptions:
    """judge a program, or the bundled solutions"""
    add_attempt(parser, files=True)
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help="a problem, folder, zip or JSON file")
    add("--case", action="append", metavar="GLOB", help="only the cases with such a name")
    add("-j", type=positive, default=default_jobs(), metavar="JOBS", help="cases at once")
    add("-v", action="store_true", help="on a terminal, judge and list every case")
    add("--watch", action="store_true", help="judge again whenever the source is saved")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--json", action="store_true", help="print one JSON object instead")
    add("--junit", type=Path, metavar="FILE", help="also write a JUnit report")
    args = read(parser, words)
    return RunOptions(
        targets=args.targets,
        attempt=attempt_of(args, note),
        patterns=args.case or [],
        jobs=args.j,
        fail_fast=args.fail_fast,
        verbose=args.v,
        watch=args.watch,
        json=args.json,
        junit=args.junit,
    )


def stress(parser: ArgumentParser, words: list[str], note: Note) -> StressOptions:
    """find the smallest input that a program fails"""
    add_attempt(parser, files=True)
    add = parser.add_argument
    add("problem", nargs="?", metavar="PROBLEM")
    add("--seed", type=int, default=1, metavar="N", help="the first seed (default 1)")
    add("--runs", type=positive, metavar="N", help="inputs to generate (default 500, or 15 s)")
    add("--out", type=Path, metavar="DIR", help="where to save (default counterexamples/PROBLEM)")
    add("--generator", type=Path, metavar="FILE", help="prints an input; its argument is the seed")
    add("--reference", type=Path, metavar="FILE", help="prints the right answer")
    args = read(parser, words)
    attempt = attempt_of(args, note)
    return StressOptions(
        args.problem, attempt, args.seed, args.runs, args.out, args.generator, args.reference
    )


def play(parser: ArgumentParser, words: list[str], note: Note) -> PlayOptions:
    """referee whole games"""
    add_attempt(parser)
    parser.add_argument("problem", metavar="PROBLEM")
    parser.add_argument("case", nargs="?", metavar="CASE", help=CASE_HELP)
    args = read(parser, words)
    return PlayOptions(args.problem, args.case, attempt_of(args, note))


def explain(parser: ArgumentParser, words: list[str], note: Note) -> ExplainOptions:
    """draw a case, with the right answer and a program's"""
    add_attempt(parser)
    parser.add_argument("problem", metavar="PROBLEM")
    parser.add_argument("case", metavar="CASE", help=CASE_HELP)
    args = read(parser, words)
    return ExplainOptions(args.problem, args.case, attempt_of(args, note))


def show(parser: ArgumentParser, words: list[str], _: Note) -> ShowOptions:
    """print a problem's rules, or a program for it"""
    parser.add_argument("problem", metavar="PROBLEM")
    choice = parser.add_mutually_exclusive_group()
    for what, purpose in (
        ("starter", "a file to start from"),
        ("plain", "the version to learn from"),
        ("solution", "the fast version, which forgives untidy input"),
    ):
        choice.add_argument(
            f"--{what}", dest="what", action="store_const", const=what, help=purpose
        )
    add = parser.add_argument
    add("--language", choices=("python", "cpp", "java"), help="of the starter (default python)")
    add("--function", action="store_true", help="only what a box that calls a function holds")
    args = read(parser, words)
    return ShowOptions(args.problem, args.what or "rules", args.language, args.function)


def verify(parser: ArgumentParser, words: list[str], _: Note) -> VerifyOptions:
    """check the problems' own cases and files"""
    add = parser.add_argument
    add("targets", nargs="*", metavar="PROBLEM")
    add("--regenerate", action="store_true", help="first write all that is derived")
    args = read(parser, words)
    return VerifyOptions(args.targets, args.regenerate)


COMMANDS: dict[str, Callable[[ArgumentParser, list[str], Note], Options]] = {
    reader.__name__: reader for reader in (run, stress, play, explain, show, verify)
}
