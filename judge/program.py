"""Something that can be started: a Python file, an executable or a command."""

import os
import re
import shlex
import shutil
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from .problem import Fault
from .text import byte_chunks

PYTHON_ENDINGS = ".py", ".py3"
# How a program starts: as a script, on Linux, on Windows, and in the two forms of macOS.
PROGRAM_MARKS = b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
PLAIN_QUOTATION = r"""'[^']*'|"[^"$`\\]*\""""  # in which the shell changes nothing
SHELL_SYNTAX = r"""(?x)
    [|&;<>()$`*?~#\[\n\\]                                # such as: cat | sort
    | ^\s*\w+=                                           # such as: N=1 ./a
    | ^\s*(exit|exec|cd|ulimit|read|eval|[:.!])(\s|$)    # the shell's own commands
"""


class CompileError(Exception):
    """A source file cannot be made into a program."""

    def __init__(self, reason: str, details: str = "", advice: str = "") -> None:
        """The advice holds only for a program under test, not for a checker or the like."""
        super().__init__("\n".join(filter(None, [reason, details, advice])))
        self.reason = reason  # one line
        self.details = details  # the compiler's words


class Program(NamedTuple):
    argv: list[str]
    source: Path | None = None  # as the user names it
    environment: Mapping[str, str] = {}
    alias: str = ""  # what its error messages call the source, if that was copied
    shows_position: bool = False  # it is Python, which can be asked where it is at a TLE
    is_box: bool = False  # the source holds only the site's function, which our driver calls
    is_debug: bool = False  # it was built with the sanitizers

    def given(self, *arguments: object) -> "Program":
        return self._replace(argv=[*self.argv, *map(str, arguments)])


def from_file(source: Path) -> Program:
    if source.is_dir():
        raise Fault(f"{source}: a folder, not a file")
    if not source.is_file():
        raise Fault(f"{source}: no such file")
    path = str(source.absolute())
    if source.suffix.lower() in PYTHON_ENDINGS:
        check_syntax(source)
        return Program([sys.executable, "-B", path], source, shows_position=True)
    if not os.access(source, os.X_OK):
        cause = "not executable, nor in a language of judge/extras/"
        raise Fault(f"{source}: {cause}; a submission can be run with -c")
    return Program([path], source)


def check_syntax(source: Path) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.read_bytes(), source, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        from traceback import format_exception_only

        details = "".join(format_exception_only(error))
        raise CompileError(f"{source} does not compile", details) from None


def from_command(command: str) -> Program:
    """A plain command starts directly, so that its signals show; any other goes through sh."""
    unquoted = re.sub(PLAIN_QUOTATION, "_", command)
    if re.search(SHELL_SYNTAX, unquoted):
        return Program(["/bin/sh", "-c", command])
    try:
        name, *arguments = shlex.split(command)
    except ValueError:
        raise Fault(f"the command is empty, or has an open quote: {command}") from None
    return Program([find_tool(name), *arguments])


def find_tool(name: str) -> str:
    if path := shutil.which(name):
        return str(Path(path).absolute())
    if os.path.isfile(name):
        raise Fault(f"{name} is not executable")
    raise Fault(f"{name} was not found")


def is_program(path: Path) -> bool:
    """Such as sum2.out or sum2, which a compiler made. On some disks, every file is executable."""
    if path.suffix.lower() not in (".out", "") or not path.is_file():
        return False
    return os.access(path, os.X_OK) and next(byte_chunks(path), b"").startswith(PROGRAM_MARKS)
