"""Something that can be started, and the way from a command line to it."""

import os
import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

from ..records import Fault

SHELL_SYNTAX = r"[|&;<>()$`*?~#\[\n\\]"
SHELL_START = r"\s*(\w+=|(exit|exec|cd|ulimit|read|eval|[:.!])(\s|$))"
QUOTED = r"""'[^']*'|"[^"$`\\]*\""""
RUNTIME_MB = 48  # what Java and Node need beside their heap
SUPPORT = Path(__file__).with_name("support")


class Program(NamedTuple):
    argv: tuple[str, ...]
    language: str = ""
    source: Path | None = None  # as the user names it
    aliases: tuple[str, ...] = ()  # what its error messages call the source
    environment: tuple[tuple[str, str], ...] = ()
    is_debug: bool = False

    def given(self, *arguments: object) -> "Program":
        return self._replace(argv=(*self.argv, *map(str, arguments)))

    def within(self, memory_mb: float) -> "Program":
        """The same, with its garbage collector told to tidy up before the memory limit."""
        heap = int(max(memory_mb - RUNTIME_MB, 24))
        options = {
            "java": [f"-Xmx{heap}m", f"-Xms{min(heap, 32)}m", f"-Xmn{min(heap // 4, 16)}m"],
            "node": [f"--max-old-space-size={heap}", "--max-semi-space-size=4"],
        }.get(self.language, [])
        runtime, *rest = self.argv
        go_limit = ("GOMEMLIMIT", f"{int(memory_mb * 0.9) + 1}MiB")
        return self._replace(
            argv=(runtime, *options, *rest), environment=(go_limit, *self.environment)
        )


def find_tool(name: str, purpose: str) -> str:
    """The absolute path of an executable, since programs start in a folder of their own."""
    tool = shutil.which(name)
    if not tool:
        state = "is not executable" if os.path.isfile(name) else "was not found"
        raise Fault(f"{name} {state}; it is needed {purpose}")
    return str(Path(tool).absolute())


def node_environment() -> tuple[tuple[str, str], ...]:
    """Make Node write to a pipe as it does to a file, so that process.exit loses no output."""
    path = str(SUPPORT / "blocking.cjs").replace("\\", "\\\\").replace('"', '\\"')
    return (("NODE_OPTIONS", f'{os.environ.get("NODE_OPTIONS", "")} --require "{path}"'),)


def from_command(command: str) -> Program:
    """A plain command starts directly, so that its signals show; any other goes through sh."""
    environment = node_environment() if re.search(r"\bnode(js)?\b|\.[cm]?js\b", command) else ()
    unquoted = re.sub(QUOTED, "_", command)
    if re.search(SHELL_SYNTAX, unquoted) or re.match(SHELL_START, unquoted):
        return Program(("/bin/sh", "-c", command), environment=environment)
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise Fault(f"cannot read the command {command}: {error}") from None
    if not words:
        raise Fault("the command is empty")
    name, *arguments = words
    language = "python" if re.fullmatch(r"(python|pypy)[\d.]*", os.path.basename(name)) else ""
    return Program((find_tool(name, "for -c"), *arguments), language, environment=environment)
