"""The start and the end of a call: the standard streams, signals and the exit status."""

import gc
import io
import os
import signal
import sys
from importlib import import_module

from . import arguments, signals
from .records import CompileError, Result, Verdict
from .reports.console import Console
from .reports.faults import describe

IN_COMMANDS = ("run", "verify")  # the others are in practice/


def main(argv: list[str] | None = None) -> int:
    if not hasattr(signal, "SIGHUP"):
        sys.stderr.write("error: on Windows the judge needs WSL; the solutions run anywhere\n")
        return 2
    prepare_streams()
    console = Console()
    command, options = arguments.parse(argv, console.note)
    signals.exit_on_interrupt()
    try:
        package = "commands" if command in IN_COMMANDS else "practice"
        module = import_module(f".{package}.{command}", __package__)
        gc.freeze()  # spares every collection, and the exit, a walk over all that was imported
        status: int = module.main(options, console)
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the exit would complain of it too
        return 128 + signal.SIGPIPE
    except CompileError as error:  # of the program under test: any other is a plain fault
        console.result(Result("", "", Verdict.CE, reason=error.reason, detail=error.detail))
        return Verdict.CE.exit_status
    except Exception as error:
        console.error(describe(error))
        return 2
    finally:
        console.clear_progress()


def prepare_streams() -> None:
    """Any text can be printed, and a stream that the caller has closed leads nowhere."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until the exit)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
