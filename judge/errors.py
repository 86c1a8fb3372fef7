"""Saying what stopped a call."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .problem import PACKAGE, Fault

HAS_EXTRAS = (PACKAGE / "extras/__init__.py").exists()
NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


class Interrupt(BaseException):
    """How a signal ends the judge. A SystemExit is the fault of a problem's Python files."""

    def __init__(self, signal_number: int) -> None:
        self.exit_status = 128 + signal_number


def message_of(error: BaseException) -> str:
    if isinstance(error, Fault):
        return str(error)
    if isinstance(error, Interrupt):
        return "the run was interrupted"
    if isinstance(error, SystemExit):
        return f"{place_of_exit(error)}: {error!r}"
    if is_lack_of_memory(error):
        advice = "raise the limits with ulimit -v and -u, or use fewer jobs with -j"
        return f"too little memory for the judge, or too many processes; {advice}"
    if isinstance(error, OSError):
        return system_message(error)
    if isinstance(error, ImportError) and not HAS_EXTRAS:
        return "this call needs judge/extras/, which is missing"
    return f"this is the judge's own fault, at {place_of(error)}: {error!r}"


def is_lack_of_memory(error: BaseException) -> bool:
    """The system refuses a thread or a process alike, whichever of the two limits is met."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOMEM, errno.EAGAIN)
    if isinstance(error, RuntimeError):  # Python gives this one no kind of its own
        return str(error).startswith(("can't start new thread", "can't allocate"))
    return isinstance(error, MemoryError)


def system_message(error: OSError) -> str:
    if error.errno == errno.ENOENT and is_current_folder_deleted():
        return "the current folder was deleted; cd to one that exists"
    if error.errno in (errno.EMFILE, errno.ENFILE):
        return "too many open files; raise the limit with ulimit -n, or use fewer jobs with -j"
    cause = error.strerror or str(error)
    return f"{error.filename}: {cause}" if error.filename else cause


def is_current_folder_deleted() -> bool:
    try:
        Path.cwd()
    except FileNotFoundError:
        return True
    return False


def no_room_for_scratch(folder: Path, number: int | None = errno.ENOSPC) -> Fault:
    if number == errno.EFBIG:
        return Fault(f"the disk that holds {folder} takes no larger file; see ulimit -f and TMPDIR")
    return Fault(f"the disk that holds {folder} is full; set TMPDIR to a folder on another disk")


@contextmanager
def writing_to(name: Path | str) -> Iterator[None]:
    """For all that is not a scratch file. The error of a failed write does not name its file."""
    try:
        yield
    except BrokenPipeError:  # the reader has only had enough
        raise
    except OSError as error:
        raise Fault(f"cannot write to {name}: {error.strerror}") from None


def place_of(error: BaseException) -> str:
    """The last line of the judge's own code that the error passed through."""
    from traceback import extract_tb  # slow to load

    frames = extract_tb(error.__traceback__)
    own = [frame for frame in frames if PACKAGE in Path(frame.filename).resolve().parents]
    frame = (own or frames)[-1]
    return f"{frame.filename}, line {frame.lineno}"


def place_of_exit(error: SystemExit) -> str:
    """The last line that it passed through, outside Python's own modules such as argparse."""
    from traceback import walk_tb  # slow to load

    places = []
    for frame, line in walk_tb(error.__traceback__):
        package, _, _ = frame.f_globals.get("__name__", "").partition(".")
        if package not in sys.stdlib_module_names:
            places.append(f"{frame.f_code.co_filename}, line {line}")
    return places[-1]
