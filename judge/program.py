"""Something that can be started: a Python file, an executable or a command."""

import os
import re
import shlex
import shutil
import sys
import warnings
from pathlib import Path
from typing import NamedTuple

from .problem import Fault

QUOTED = r"""'[^']*'|"[^"$`\\]*\""""
NEEDS_A_SHELL = r"[|&;<>()$`*?~#\[\n\\]|^\s*(\w+=|(exit|exec|cd|ulimit|read|eval|[:.!])(\s|$))"


class CompileError(Exception):
    """A source file cannot be made into a program. The message's first line is the reason."""


class Program(NamedTuple):
    argv: list[str]
    source: Path | None = None  # as the user names it
    environment: dict[str, str] = {}
    alias: str = ""  # what its error messages call the source, if that was copied

    def given(self, *arguments: object) -> "Program":
        return self._replace(argv=[*self.argv, *map(str, arguments)])


def from_file(source: Path) -> Program:
    if not source.is_file():
        raise Fault(f"{source}: {'a folder, not a file' if source.is_dir() else 'no such file'}")
    path = str(source.absolute())
    if source.suffix.lower() == ".py":
        check_syntax(source)
        return Program([sys.executable, "-B", path], source)
    if not os.access(source, os.X_OK):
        raise Fault(f"{source}: not executable, nor in a language of judge/extras/; run it with -c")
    return Program([path], source)


def check_syntax(source: Path) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.read_bytes(), source, "exec")
    except (SyntaxError, ValueError, RecursionError) as error:
        from traceback import format_exception_only

        words = "".join(format_exception_only(error))
        raise CompileError(f"{source} does not compile\n{words}") from None


def from_command(command: str) -> Program:
    """A plain command starts directly, so that its signals show; any other goes through sh."""
    if re.search(NEEDS_A_SHELL, re.sub(QUOTED, "_", command)):
        return Program(["/bin/sh", "-c", command])
    try:
        name, *arguments = shlex.split(command)
    except ValueError:
        raise Fault(f"the command is empty, or has an open quote: {command}") from None
    return Program([find_tool(name), *arguments])


def find_tool(name: str) -> str:
    if path := shutil.which(name):
        return str(Path(path).absolute())
    raise Fault(f"{name} {'is not executable' if os.path.isfile(name) else 'was not found'}")
