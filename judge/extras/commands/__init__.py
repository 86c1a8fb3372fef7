"""The commands beside a plain `run`. Each has a module, whose main reads its own flags."""

from collections.abc import Callable
from functools import partial

from ...options import DEFAULT_JOBS, Options
from ...pool import Pool, open_pool
from ...problem import Fault
from ...program import CompileError
from ...report import Report, show_compile_error
from ..problem_files import fault_in_module
from . import explain, junit, play, show, stress, verify, watch

COMMANDS: dict[str, Callable[[list[str], Pool], int]] = {
    "stress": stress.main,
    "play": play.main,
    "explain": explain.main,
    "show": show.main,
    "verify": verify.main,
}


def main(command: str, arguments: list[str]) -> int:
    try:
        with open_pool(DEFAULT_JOBS) as pool:
            status = COMMANDS[command](arguments, pool)
            pool.user_files.check_again()
        return status
    except CompileError as error:
        show_compile_error(str(error))
        return 1
    except (Fault, BrokenPipeError):
        raise
    except Exception as error:
        if fault := fault_in_module(error):
            raise fault from None
        raise


def run_with_extras(options: Options, run: Callable[[Options, Report], int]) -> int:
    """`run` is the harness's, which --junit and --watch build on."""

    def run_once() -> int:
        report = Report(options)
        if options.junit:
            return junit.reported(partial(run, options, report), report, options.junit)
        return run(options, report)

    return watch.watch(options, run_once) if options.watch else run_once()
