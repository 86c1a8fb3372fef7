"""The languages: from the ending of a source file to a program."""

import json
import os
import re
import shlex
import sys
from functools import lru_cache
from pathlib import Path

from ...problem import PACKAGE, SUITE, Fault
from ...program import CompileError, Program, from_command, from_file
from ...runner import HELPER_LIMITS, Pool
from ...terminal import progress, some_of
from ...text import read_text
from . import java, native
from .build import MACOS_STACK, SUPPORT, Build

PHP = (
    "php -dshort_open_tag=1 -dmemory_limit=-1 -ddisplay_errors=stderr"
    " -dauto_prepend_file= -dauto_append_file="
)
STACK = f"-Clink-arg={MACOS_STACK}" if sys.platform == "darwin" else ""
NODE = "node --check {path}", "node --stack-size=2000000 {path}"
# The command that compiles or checks a file, and the one that runs it.
COMMANDS = {
    ".rs": ("rustc -O --edition=2021 --crate-name=main -o {out} {path} " + STACK, "{out}"),
    ".go": ("go build -o {out} {path}", "{out}"),
    ".php": (PHP + " -l {path}", PHP + " {path}"),
    ".r": ("Rscript --vanilla -e parse(commandArgs(TRUE))[0] {path}", "Rscript --vanilla {path}"),
    ".js": NODE,
    ".cjs": NODE,
    ".mjs": NODE,
}
ENDINGS = (".py", ".java", *native.ENDINGS, *COMMANDS)
PYTHON_2 = (
    r"(?m)^\s*(print|exec)[ \t]+[^\s(=]|^\s*except [\w.]+, *\w+:|\b(raw_input|xrange)\(|\b\d+L\b"
)
PYTHON_SETTINGS = {"PYTHONFAULTHANDLER": "1"}  # so that it can say where it was at a TLE
RUNTIME_MB = 48  # what Java and Node need beside their heap


def ending_of(program: Program) -> str:
    return program.source.suffix.lower() if program.source else ""


@lru_cache(32)
def build_submission(source: Path, pool: Pool, debug: bool, headers: Path | None = None) -> Program:
    """A file is built once in a call. This raises CompileError."""
    ending = source.suffix.lower()
    if ending not in ENDINGS or not source.is_file():
        return from_file(source)
    build = Build(source, pool)
    if ending == ".py":
        return python(build)
    progress(f"compiling {source.name}")
    if ending in native.ENDINGS:
        return native.make(build, debug, headers)
    return java.make(build) if ending == ".java" else from_table(build, ending)


def build_helper(source: Path, pool: Pool, headers: Path | None = None) -> Program:
    """A checker, reference or generator. If it does not compile, that is not a CE."""
    try:
        program = build_submission(main_file(source), pool, False, headers)
    except CompileError as error:
        raise Fault(str(error)[:2000]) from None
    return within(program, HELPER_LIMITS.memory_limit)


def main_file(path: Path) -> Path:
    """The program in a folder, such as a package's validator among its headers."""
    if not path.is_dir():
        return path
    files = sorted(path.glob("[!.]*"))
    sources = [file for file in files if file.suffix.lower() in ENDINGS]
    if len(sources) > 1:
        sources = [file for file in sources if file.stem in ("main", "__main__", "Main", path.name)]
    if (path / "run").is_file():
        sources = [path / "run"]
    sources = sources or [file for file in files if file.is_dir()]
    if len(sources) != 1 or (path / "build").is_file():  # we run no build script
        names = some_of([file.name for file in files]) or "nothing"
        raise Fault(f"{path} holds {names}, not one program; name the checker with --checker")
    return main_file(sources[0])


def python(build: Build) -> Program:
    try:
        from_file(build.path)
    except CompileError as error:
        is_old = re.search(PYTHON_2, build.path.read_text("latin-1"))
        advice = python_2_advice(build.source) if is_old else ""
        raise build.error(str(error).partition("\n")[2] + advice) from None
    # Our own programs need no installed package, and start faster without.
    flags = "-BS" if {SUITE, PACKAGE} & set(build.source.parents) else "-B"
    return build.program(sys.executable, flags, build.path, **PYTHON_SETTINGS)


def python_2_advice(source: Path) -> str:
    command = shlex.join(["python2", str(source)])
    return f"this looks like Python 2; to run it as that, use -c {shlex.quote(command)}"


def from_table(build: Build, ending: str) -> Program:
    if ending in (".go", ".r"):  # these tools are fussy about a file's name
        build.copy(f"main{ending}")
    if ending == ".js":
        escape_package_json(build)
    check, start = (
        [word.format(path=build.path, out=build.out) for word in command.split()]
        for command in COMMANDS[ending]
    )
    run = build.run(*check, GO111MODULE="off", GOWORK="off", GOFLAGS="")
    if ending == ".go" and "cannot find package" in run.stderr:  # it needs its module after all
        run = build.run(*check, folder=build.source.parent)
    build.check(run)
    program = build.program(*start)
    return with_blocking_pipes(program) if COMMANDS[ending] == NODE else program


def escape_package_json(build: Build) -> None:
    """A .js file runs in place, beside what it imports, unless a package.json would misread it."""
    files = (folder / "package.json" for folder in build.path.resolve().parents)
    nearest = next((read_text(file) for file in files if file.is_file()), "")
    if declared := re.search(r'"type"\s*:\s*"(module|commonjs)"', nearest):
        original = build.path
        is_module = build.run("node", "--check", build.copy("main.cjs")).failed
        if is_module == (declared[1] == "module"):
            build.path = original
        elif is_module:
            build.copy("main.mjs")


def with_blocking_pipes(program: Program) -> Program:
    """Make Node write to a pipe as it does to a file, so that process.exit loses no output."""
    script = json.dumps(str(SUPPORT / "blocking.cjs"), ensure_ascii=False)
    options = f"{os.environ.get('NODE_OPTIONS', '')} --require {script}"
    return program._replace(environment={"NODE_OPTIONS": options})


def build_command(command: str) -> Program:
    program = from_command(command)
    if re.fullmatch(r".*/(python|pypy)[\d.]*", program.argv[0]):
        return program._replace(environment=PYTHON_SETTINGS)
    runs_node = re.search(r"\bnode(js)?\b|\.[cm]?js\b", command)
    return with_blocking_pipes(program) if runs_node else program


def within(program: Program, megabytes: float) -> Program:
    """The program, with its runtime told to collect garbage before it takes this much."""
    heap, (runtime, *arguments) = int(max(megabytes - RUNTIME_MB, 24)), program.argv
    argv = [runtime]
    if ending_of(program) == ".java":
        argv += f"-Xmx{heap}m", f"-Xms{min(heap, 32)}m", f"-Xmn{min(heap // 4, 16)}m"
    elif COMMANDS.get(ending_of(program)) == NODE:
        argv += f"--max-old-space-size={heap}", "--max-semi-space-size=4"
    elif "ASAN_OPTIONS" in program.environment:  # a stack overflow must come before an MLE
        argv = ["/bin/sh", "-c", f'ulimit -S -s {heap * 400} 2>/dev/null; exec "$0" "$@"', runtime]
    go_limit = {"GOMEMLIMIT": f"{int(megabytes * 0.9) + 1}MiB"}
    return program._replace(argv=argv + arguments, environment=go_limit | program.environment)
