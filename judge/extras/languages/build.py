"""One source file on its way to a program: what every language works with."""

from pathlib import Path

from ...problem import Fault
from ...program import CompileError, Program, find_tool
from ...runner import HELPER_LIMITS, NO_INPUT, Pool, Result, Runner
from ...text import encoding_of, read_text

SUPPORT = Path(__file__).with_name("support")
MACOS_STACK = "-Wl,-stack_size,0x20000000"  # 512 MB: there, only the linker can raise the stack


class Build:
    def __init__(self, source: Path, pool: Pool) -> None:
        self.source = source  # as the user names it
        self.path = source.absolute()  # what the compiler reads: the source, or a copy of it
        self.pool, self.folder = pool, pool.folder()
        self.out = self.folder / "out"
        if "8" not in encoding_of(source):  # no compiler reads UTF-16
            self.copy(source.name)

    def copy(self, name: str, text: str = "") -> Path:
        """From now on, build a UTF-8 copy of the source, or some other text."""
        self.path = self.folder / name
        self.path.write_text(text or read_text(self.source), "utf-8")
        return self.path

    def run(self, *argv: object, folder: Path | None = None, **environment: str) -> Result:
        """Run a tool, by default where no nearby settings reach it. All its output is kept."""
        tool, output = self.program(*argv, **environment), self.pool.folder() / "output"
        run = self.pool.call(
            Runner.run, tool, NO_INPUT, HELPER_LIMITS, output, folder or self.folder
        )
        return run._replace(output=output.read_text("utf-8", "surrogateescape"))

    def check(self, run: Result) -> None:
        """Raise the compiler's words, if it failed."""
        if run.failed and "No space left on device" in run.stderr:
            raise Fault(f"the disk that holds {self.folder} is full; set TMPDIR to another")
        if run.failed:
            raise self.error(run.output + run.stderr or run.reason)

    def error(self, words: str) -> CompileError:
        for name in self.path, f"./{self.path.name}", self.source.absolute():
            words = words.replace(str(name), str(self.source))
        return CompileError(f"{self.source} does not compile\n{words}")

    def program(self, *argv: object, **environment: str) -> Program:
        name, *arguments = map(str, argv)
        return Program([find_tool(name), *arguments], self.source, environment, str(self.path))
