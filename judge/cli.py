"""The command line: read the arguments, load one command, and report what it yields."""

import gc
import io
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from importlib import import_module
from pathlib import Path

from . import report
from .commands import Call
from .problems import CHOICES
from .process import Pool
from .programs import CompileError
from .records import Fault, Result, Verdict


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def parse(argv: list[str] | None) -> Namespace:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parser = ArgumentParser(
        prog="python -m judge" if __package__ == "judge" else "gridjudge",
        description="Judge contest programs on local cases.",
        epilog="Exit status: 0 passed, 1 the program failed, 2 the call, cases or judge did.",
    )
    parser.set_defaults(json=False, junit=None, jobs=min(cores or 1, 8))
    verbs = parser.add_subparsers(dest="verb", metavar="COMMAND", required=True)

    def verb(name: str, purpose: str, judges: bool = True) -> ArgumentParser:
        sub = verbs.add_parser(name, help=purpose, description=purpose)
        if judges:
            program = sub.add_mutually_exclusive_group().add_argument
            program("-s", dest="source", metavar="FILE", help="the program, as a source file")
            program("-c", dest="command", help="the program, as a command")
            add = sub.add_argument_group("limits and comparing").add_argument
            add("--time-limit", type=float, metavar="SECONDS", help="CPU time (default 4)")
            add("--memory-limit", type=float, metavar="MB", help="resident memory (default 512)")
            add("--output-limit", type=float, metavar="MB", help="standard output (default 64)")
            add("--compare", choices=CHOICES["compare"], help="what must match (default lines)")
            add("--ignore-case", action="store_true", default=None, help="let a match A")
            add("--tolerance", type=float, metavar="EPS", help="absolute or relative, on decimals")
            add("--checker", metavar="FILE", help="a source file that decides instead")
            add("--checker-style", choices=CHOICES["checker_style"], help="(default testlib)")
        return sub

    add = verb("run", "judge a program, or the bundled solutions").add_argument
    add("targets", nargs="*", metavar="TARGET", help="a problem, folder, zip or JSON file")
    add("--case", action="append", metavar="GLOB", help="only the cases with such a name")
    add("-j", dest="jobs", type=positive, default=parser.get_default("jobs"), help="cases at once")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--json", action="store_true", help="print one JSON object instead")
    add("--junit", type=Path, metavar="FILE", help="also write a JUnit report")
    add = verb("stress", "find the smallest input that a program fails").add_argument
    add("problem", nargs="?", metavar="PROBLEM")
    add("--seed", type=int, default=1, metavar="N", help="the first seed (default 1)")
    add("--runs", type=positive, metavar="N", help="inputs to generate (default 500, or 15 s)")
    add("--out", type=Path, metavar="DIR", help="where to save (default counterexamples/PROBLEM)")
    add("--generator", type=Path, metavar="FILE", help="prints an input; its argument is the seed")
    add("--reference", type=Path, metavar="FILE", help="prints the right answer")
    add = verb("play", "referee whole games").add_argument
    add("problem", metavar="PROBLEM")
    add("case", nargs="?", metavar="CASE", help="a case's name or an input file")
    add = verb("explain", "draw a case, with the right answer or a program's").add_argument
    add("problem", metavar="PROBLEM")
    add("case", metavar="CASE", help="a case's name or an input file")
    show = verb("show", "print a problem's rules", judges=False)
    show.add_argument("problem", metavar="PROBLEM")
    add = show.add_mutually_exclusive_group().add_argument
    add("--starter", action="store_true", help="print a file to start from instead")
    add("--solution", dest="ours", action="store_true", help="print our solution instead")
    add = verb("verify", "check the problems' own cases and files", judges=False).add_argument
    add("targets", nargs="*", metavar="PROBLEM")
    add("--regenerate", action="store_true", help="first write generated/ and missing answers")
    args, rest = parser.parse_known_args(argv)
    # argparse stops reading positional arguments at the first flag
    while rest and not rest[0].startswith("-"):
        if "targets" in args:
            args.targets.append(rest.pop(0))
        elif getattr(args, "case", "") is None:
            args.case = rest.pop(0)
        else:
            break
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(map(repr, rest))}")
    return args


def stop(number: int, _: object) -> None:
    for each in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(each, signal.SIG_IGN)  # let the clean-up finish
    sys.exit(128 + number)


def describe(error: Exception) -> str:
    """An error's message. One that nobody foresaw also says where it arose."""
    if isinstance(error, Fault | OSError):
        return str(error)
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    return f"{frame.filename}, line {frame.lineno}: {type(error).__name__}: {error}"


def execute(args: Namespace) -> int:
    terminal = report.Terminal(sys.stdout)
    results: list[Result] = []
    fault = ""
    if args.junit:
        report.check_junit(args.junit)
    try:
        with Pool(args.jobs) as pool:
            command = import_module(f".commands.{args.verb}", __package__)
            for event in command.main(Call(args, pool)):
                if isinstance(event, Result):
                    results.append(event)
                if not args.json:
                    terminal.show(event)
    except BrokenPipeError:
        raise
    except CompileError as error:  # of the program under test: any other is a plain fault
        results.append(Result("", "", Verdict.CE, message=str(error)))
        terminal.show(results[-1])
    except Exception as error:
        fault = describe(error)
    finally:
        terminal.clear()
    if args.junit:
        report.write_junit(results, args.junit, fault)
    if args.json:
        report.print_json(results, fault)
    if fault:
        raise Fault(fault)
    if args.verb == "run" and not args.json:
        terminal.summary(results)
    return max((result.verdict.exit_status for result in results), default=0)


def main(argv: list[str] | None = None) -> int:
    gc.freeze()  # spares every collection, and the exit, a walk over all that was imported
    args = parse(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # keep nohup
            signal.signal(number, stop)
    try:
        return execute(args)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the exit would complain of it too
        return 128 + signal.SIGPIPE
    except (Fault, OSError) as error:
        report.Terminal(sys.stderr).show(f"error: {error}")
        return 2
