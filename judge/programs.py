"""Turning a source file or a command into something to run."""

import os
import re
import shlex
import shutil
import sys
import warnings
from pathlib import Path

from .process import HELPER, NO_INPUT, Pool
from .records import Fault, Verdict
from .text import clip, plain, read_text

# Endings: how to compile or check the source, and how to run it.
LANGUAGES = {
    ".py": ("", "{python} -B {source}"),
    ".c": ("gcc -O2 -DONLINE_JUDGE -o {dir}/main -x c {source} -lm", "{dir}/main"),
    ".cpp .cc .cxx": (
        "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o {dir}/main -x c++ {source}",
        "{dir}/main",
    ),
    ".java": (
        "javac -J-XX:-UsePerfData -encoding UTF-8 -d {dir} {copy}",
        "java -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxRAMPercentage=90.0 -Xms32m -Xmn16m -Xss1g"
        " -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {dir} {main}",
    ),
    ".js .cjs .mjs": (
        "node --check {source}",
        "node --stack-size=2000000 --max-old-space-size={mb} {source}",
    ),
    ".rs": ("rustc -O --edition=2021 --crate-name=main -o {dir}/main {source}", "{dir}/main"),
    ".go": ("go build -o {dir}/main {copy}", "{dir}/main"),
    ".php": ("php -l {source}", "php -d memory_limit=-1 -d display_errors=stderr {source}"),
    ".r": (
        "Rscript --vanilla -e invisible(parse(commandArgs(TRUE))) {copy}",
        "Rscript --vanilla {copy}",
    ),
}
NEEDS_SHELL = r"[|&;<>()$`*?~#\[\n\\]|^\s*(\w+=|(exit|exec|cd|ulimit|read|eval|[:.!])(\s|$))"


class CompileError(Exception):
    """Holds the compiler's words."""


def find_tool(argv: list[str], purpose: str) -> list[str]:
    tool = shutil.which(argv[0])
    if not tool:
        state = "is not executable" if os.path.isfile(argv[0]) else "was not found"
        raise Fault(f"{argv[0]} {state}; it is needed {purpose}")
    return [tool, *argv[1:]]


def from_command(command: str) -> list[str]:
    """A plain command starts directly, so that its signals show; any other goes through sh."""
    if re.search(NEEDS_SHELL, re.sub(r"""'[^']*'|"[^"$`\\]*\"""", "_", command)):
        return ["/bin/sh", "-c", command]
    try:
        argv = shlex.split(command)
    except ValueError as error:
        raise Fault(f"cannot read the command {command}: {error}") from None
    if not argv:
        raise Fault("the command is empty")
    return find_tool(argv, "for -c")


class Builder:
    """Compiles each source file once, in the pool's temporary folder."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.built: dict[Path, dict[str, object] | CompileError] = {}

    def helper(self, source: Path) -> list[str]:
        """A checker, reference or generator. If it does not compile, that is not a CE."""
        try:
            return self.build(source, HELPER.memory_limit)
        except CompileError as error:
            raise Fault(error) from None

    def build(self, source: Path, memory_mb: float) -> list[str]:
        if not source.is_file():
            raise Fault(f"{source}: no such file")
        rows = [row for ends, row in LANGUAGES.items() if source.suffix.lower() in ends.split()]
        if not rows:
            raise Fault(f"{source}: not one of {' '.join(LANGUAGES)}; run other programs with -c")
        compiler, runtime = rows[0]
        if source not in self.built:
            try:
                self.built[source] = self.compile(source, compiler)
            except CompileError as error:
                self.built[source] = error
        values = self.built[source]
        if isinstance(values, CompileError):
            raise values
        argv = [word.format(**values, mb=int(memory_mb) + 1) for word in runtime.split()]
        return find_tool(argv, f"to run {source.name}")

    def compile(self, source: Path, compiler: str) -> dict[str, object]:
        folder = self.pool.folder()
        path = source.absolute()
        if b"\0" in source.read_bytes()[:4]:  # saved as UTF-16, which no compiler reads
            path = plain(source, folder / source.name)
        copy = folder / f"main{source.suffix.lower()}"
        values: dict[str, object] = {"python": sys.executable, "source": path, "dir": folder}
        if "{copy}" in compiler:  # these are fussy about a file's name or encoding
            text = read_text(source)
            code = re.sub(r'(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"', "", text)
            public = re.search(r"\bpublic\s+(?:final\s+|abstract\s+)?class\s+(\w+)", code)
            values["copy"] = copy = copy.with_stem(public[1] if public else "Main")
            copy.write_text(text, "utf-8", "surrogateescape")
        if compiler:
            argv = [word.format(**values) for word in compiler.split()]
            argv = find_tool(argv, f"to build {source.name}")
            outcome = self.pool.runner().run(argv, NO_INPUT, HELPER, merge=True)
            words = read_text(outcome.output, 1 << 16) + "\n" + outcome.message
            errors = "" if outcome.verdict == Verdict.AC else words
        else:
            errors = python_errors(path)
        if errors:
            errors = errors.replace(str(copy), str(source)).replace(str(path), str(source))
            raise CompileError(clip(f"{source} does not compile\n{errors}", 20))
        if source.suffix.lower() == ".java":
            values["main"] = main_class(source, folder, copy.stem)
        return values


def python_errors(path: Path) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(path.read_bytes(), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        from traceback import format_exception_only

        return "".join(format_exception_only(error))
    return ""


def main_class(source: Path, folder: Path, preferred: str) -> str:
    for file in sorted(folder.rglob("*.class"), key=lambda file: (file.stem != preferred, file)):
        code = file.read_bytes()
        if b"\0\4main" in code and b"([Ljava/lang/String;)V" in code:
            return ".".join(file.relative_to(folder).with_suffix("").parts)
    raise CompileError(f"{source} has no class with a main method")
