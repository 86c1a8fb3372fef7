"""One source file on its way to a program: what every language works with."""

from pathlib import Path
from typing import NamedTuple

from ...errors import no_room_for_scratch
from ...pool import Pool
from ...program import CompileError, Program, find_tool
from ...runner import NO_INPUT, helper_limits
from ...text import AS_BYTE, UTF_8, encoding_of, read_text

SUPPORT = Path(__file__).with_name("support")
MACOS_STACK = "-Wl,-stack_size,0x20000000"  # 512 MB: there, only the linker can raise the stack


class ToolRun(NamedTuple):
    failed: bool
    reason: str
    stdout: str
    stderr: str


class Build:
    def __init__(self, source: Path, pool: Pool) -> None:
        self.source = source  # as the user names it
        self.path = source.absolute()  # what the compiler reads: the source, or a copy of it
        self.pool = pool
        self.folder = pool.scratch.new_folder()
        self.out = self.folder / "out"
        if encoding_of(source) not in UTF_8:  # no compiler reads UTF-16
            self.copy(source.name)

    def copy(self, name: str, text: str | None = None) -> Path:
        """From now on, build a UTF-8 copy of the source, or some other text."""
        self.path = self.write(name, read_text(self.source) if text is None else text)
        return self.path

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, "utf-8")
        return path

    def run(self, *argv: object, folder: Path | None = None, **environment: str) -> ToolRun:
        """Run a tool, by default where no nearby settings reach it."""
        tool = self.program(*argv, **environment)
        with self.pool.runner() as runner:
            run = runner.run(tool, NO_INPUT, helper_limits(), runner.output, folder or self.folder)
            stdout = runner.output.read_text("utf-8", AS_BYTE)
        return ToolRun(run.failed, run.reason, stdout, run.stderr)

    def check(self, run: ToolRun) -> None:
        """Raise the compiler's words, if it failed."""
        if run.failed and "No space left on device" in run.stderr:
            raise no_room_for_scratch(self.folder)
        if run.failed:
            raise self.error(run.stdout + run.stderr or run.reason)

    def error(self, words: str, advice: str = "") -> CompileError:
        for name in self.path, f"./{self.path.name}", self.source.absolute():
            words = words.replace(str(name), str(self.source))
        return CompileError(f"{self.source} does not compile", words, advice)

    def program(self, *argv: object, **environment: str) -> Program:
        name, *arguments = map(str, argv)
        return Program([find_tool(name), *arguments], self.source, environment, str(self.path))
