"""The commands beside a plain `run`: their flags, and the way to each."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from traceback import extract_tb

from ..problem import Fault, Problem
from ..program import CompileError
from ..report import Report, body, show
from ..runner import Pool, Result
from . import junit, verify
from .practice import explain, play, showing, stress, watch

COMMANDS = {"stress": stress, "play": play, "explain": explain, "show": showing, "verify": verify}
CASE_HELP = "a case's name, an input file, the input itself, or - for standard input"
Run = Callable[[Namespace, Report], int]


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_flags(command: str, parser: ArgumentParser) -> None:
    parser.description = COMMANDS[command].__doc__
    parser.set_defaults(s=None, c=None, files=None, debug=False)
    add = parser.add_argument
    if command == "verify":
        add("targets", nargs="*", metavar="problem")
        add("--regenerate", action="store_true", help="first write all that is derived")
        return
    add("problem", nargs="?" if command == "stress" else None)
    if command == "stress":
        add("--seed", type=int, default=1, help="the first seed (default 1)")
        add("--runs", type=positive, help="inputs to generate (default 500, or 15 s)")
        add("--out", type=Path, help="the folder to save in (default counterexamples/PROBLEM)")
        add("--generator", type=Path, help="prints an input; its argument is the seed")
        add("--reference", type=Path, help="prints the right answer")
    elif command == "show":
        add("--language", choices=("python", "cpp", "java"), help="of the starter (default python)")
        add("--function", action="store_true", help="only what a box that calls a function holds")
        add = parser.add_mutually_exclusive_group().add_argument
        for what, purpose in showing.PROGRAMS.items():
            add(f"--{what}", dest="what", action="store_const", const=what, help=purpose)
    else:
        add("case", nargs="?" if command == "play" else None, help=CASE_HELP)


def main(args: Namespace, run: Run) -> int:
    """`run` is the harness's, which --watch and --junit build on."""
    if args.command == "run":
        return watch.watch(args, lambda: run_once(args, run)) if args.watch else run_once(args, run)
    try:
        with Pool(args.j) as pool:
            status: int = COMMANDS[args.command].main(args, pool)
        return status
    except CompileError as error:
        result = Result(Problem(), "CE", str(error))
        show(result, body(result), "")
        return result.exit_status
    except (Fault, OSError):
        raise
    except Exception as error:  # most likely in one of the problem's own Python files
        frame = extract_tb(error.__traceback__)[-1]
        raise Fault(f"{frame.filename}, line {frame.lineno}: {error!r}") from None


def run_once(args: Namespace, run: Run) -> int:
    report, error = Report(args), "the run was interrupted"
    if not args.junit:
        return run(args, report)
    try:
        junit.check_path(Path(args.junit))
    except (Fault, OSError) as fault:
        if args.json:
            report.print_json(str(fault))
        raise
    try:
        status, error = run(args, report), ""
        return status
    except Exception as fault:
        error = str(fault)
        raise
    finally:
        junit.write(report.results, error, Path(args.junit))
