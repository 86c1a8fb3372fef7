"""One source file on its way to a program: what every language's recipe works with."""

import errno
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..problems.text import read_text
from ..records import CompileError, Verdict
from .pool import Pool
from .programs import Program, find_tool
from .runner import HELPER_LIMITS, NO_INPUT, Outcome


class Build(NamedTuple):
    source: Path  # as the user names it
    path: Path  # what the compiler reads: the source, or a copy of it
    folder: Path  # for copies; what is built goes to `out`
    pool: Pool
    progress: Callable[[str], None]
    debug: bool = False
    headers: Path | None = None
    standard_library_only: bool = False

    @property
    def out(self) -> Path:
        return self.folder / "out"

    def copied(self, name: str, text: str | None = None) -> "Build":
        """The same build, from a UTF-8 copy of the source or from some other text."""
        copy = self.folder / name
        copy.write_text(
            read_text(self.source) if text is None else text, "utf-8", "surrogateescape"
        )
        return self._replace(path=copy)

    def tool(self, name: str) -> str:
        return find_tool(name, f"for {self.source.name}")

    def run(
        self,
        argv: Sequence[object],
        environment: Mapping[str, str] | None = None,
        folder: Path | None = None,
    ) -> Outcome:
        """Run a tool, by default in the build's folder, where no nearby settings reach it."""
        name, *arguments = map(str, argv)
        tool = Program(
            (self.tool(name), *arguments), environment=tuple((environment or {}).items())
        )
        output = self.pool.folder() / "output"
        with self.pool.runner() as runner:
            return runner.run(tool, NO_INPUT, HELPER_LIMITS, output, folder=folder or self.folder)

    def check(self, outcome: Outcome) -> None:
        """Raise the compiler's words, if it failed."""
        if outcome.verdict == Verdict.AC:
            return
        words = read_text(outcome.output, 1 << 16) + outcome.stderr
        for number in errno.ENOSPC, errno.EDQUOT:
            if os.strerror(number).lower() in words.lower():
                raise OSError(number, os.strerror(number))
        if outcome.verdict != Verdict.RE or not words.strip():
            words = f"the compiler failed: {outcome.reason}\n{words}"
        raise self.error(words)

    def error(self, words: str) -> CompileError:
        for name in self.path, self.source.absolute():
            words = words.replace(str(name), str(self.source))
        return CompileError(f"{self.source} does not compile", words)

    def program(self, language: str, *argv: object) -> Program:
        name, *arguments = map(str, argv)
        aliases = (str(self.path), str(self.source.absolute()))
        return Program((self.tool(name), *arguments), language, self.source, aliases)
