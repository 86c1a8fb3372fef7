"""The languages: from the ending of a source file to a program."""

import json
import os
import re
import shlex
import sys
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...pool import Pool
from ...problem import Fault
from ...program import PYTHON_ENDINGS, CompileError, Program, check_syntax, from_command, from_file
from ...runner import helper_limits
from ...terminal import progress, some_of
from ...text import read_text
from . import java, native
from .build import MACOS_STACK, SUPPORT, Build
from .native import USUAL, NativeOptions


class Language(NamedTuple):
    """Two commands, in which {path} is the source and {out} the executable."""

    check: str  # compiles the file, or only checks it
    start: str


RUSTC = "rustc -O --edition=2021 --crate-name=main"
if sys.platform == "darwin":
    RUSTC += f" -Clink-arg={MACOS_STACK}"
PHP = (
    "php -dshort_open_tag=1 -dmemory_limit=-1 -ddisplay_errors=stderr"
    " -dauto_prepend_file= -dauto_append_file="
)
RSCRIPT = "Rscript --vanilla"
NODE = Language("node --check {path}", "node --stack-size=2000000 {path}")
LANGUAGES = {
    ".rs": Language(RUSTC + " -o {out} {path}", "{out}"),
    ".go": Language("go build -o {out} {path}", "{out}"),
    ".php": Language(PHP + " -l {path}", PHP + " {path}"),
    ".r": Language(RSCRIPT + " -e parse(commandArgs(TRUE))[0] {path}", RSCRIPT + " {path}"),
    ".js": NODE,
    ".cjs": NODE,
    ".mjs": NODE,
}
ENDINGS = *PYTHON_ENDINGS, ".java", *native.ENDINGS, *LANGUAGES
PYTHON_2 = r"""(?mx)
    ^\s*(print|exec)[ \t]+[^\s(=]      # print "x"
    | ^\s*except\ [\w.]+,\ *\w+:       # except KeyError, error:
    | \b(raw_input|xrange)\(
    | \b\d+L\b                         # 10L
"""
# Node would format numbers, and R would word its errors, in the user's language.
SITE_LOCALE = {"LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8", "LANGUAGE": "en"}
LINK_ERROR = r"undefined (reference|symbol)|Undefined symbols"
RUNTIME_MB = 48  # what Java and Node need beside their heap
LEAST_HEAP_MB = 24
DEBUG_STACK_KB_PER_MB = 400  # the sanitizers' own records take the rest


def ending_of(program: Program) -> str:
    return program.source.suffix.lower() if program.source else ""


@lru_cache(32)
def build_submission(source: Path, pool: Pool, options: NativeOptions) -> Program:
    """A file is built once in a call. This raises CompileError."""
    ending = source.suffix.lower()
    if ending not in ENDINGS or not source.is_file():
        return from_file(source)
    build = Build(source, pool)
    if ending in PYTHON_ENDINGS:
        return python(build)
    progress(f"compiling {source.name}")
    if ending in native.ENDINGS:
        return native.make(build, options)
    if ending == ".java":
        return java.make(build)
    return from_table(build, ending)


def build_helper(source: Path, pool: Pool, options: NativeOptions = USUAL) -> Program:
    """A checker, reference or generator. If it does not compile, that is not a CE."""
    file = main_file(source)
    if file.is_file() and file.suffix.lower() not in ENDINGS and not os.access(file, os.X_OK):
        raise Fault(f"{file}: not executable, nor in a known language; give a build of it instead")
    pool.user_files.remember(file)
    try:
        program = build_submission(file, pool, options)
    except CompileError as error:
        if has_other_sources(source, file) and re.search(LINK_ERROR, error.details):
            raise not_one_program(file.parent) from None
        raise Fault(f"{error.reason}\n{error.details}".rstrip()[:2000]) from None
    return within(program, helper_limits().memory)


def has_other_sources(source: Path, main: Path) -> bool:
    files = source.rglob("*") if source.is_dir() else ()
    return any(file != main and file.suffix.lower() in native.ENDINGS for file in files)


def main_file(path: Path) -> Path:
    """The program in a folder, such as a package's validator among its headers."""
    if not path.is_dir():
        return path
    entries = sorted(path.glob("[!.]*"))
    candidates = main_candidates(path, entries)
    if len(candidates) != 1 or (path / "build").is_file():  # we run no build script
        raise not_one_program(path)
    return main_file(candidates[0])


def not_one_program(folder: Path) -> Fault:
    names = some_of([entry.name for entry in sorted(folder.glob("[!.]*"))]) or "nothing"
    return Fault(
        f"{folder} holds {names}: that is not one program in one source file. "
        "Build it yourself, and give --checker FILE --checker-style kattis"
    )


def main_candidates(folder: Path, entries: list[Path]) -> list[Path]:
    if (folder / "run").is_file():
        return [folder / "run"]
    sources = [entry for entry in entries if entry.suffix.lower() in ENDINGS]
    if len(sources) > 1:
        main_names = "main", "__main__", "Main", folder.name
        sources = [source for source in sources if source.stem in main_names]
    return sources or [entry for entry in entries if entry.is_dir()]


def python(build: Build) -> Program:
    try:
        check_syntax(build.path)
    except CompileError as error:
        if re.search(PYTHON_2, build.path.read_text("latin-1")):
            raise build.error(error.details.rstrip(), python_2_advice(build.source)) from None
        raise build.error(error.details) from None
    return build.program(sys.executable, "-B", build.path)._replace(shows_position=True)


def python_2_advice(source: Path) -> str:
    command = shlex.join(["python2", str(source)])
    return f"this looks like Python 2; to run it as that, use -c {shlex.quote(command)}"


def from_table(build: Build, ending: str) -> Program:
    def words_of(command: str) -> list[str]:
        return [word.format(path=build.path, out=build.out) for word in command.split()]

    language = LANGUAGES[ending]
    if ending in (".go", ".r"):  # these tools are fussy about a file's name
        build.copy(f"main{ending}")
    if ending == ".js":
        escape_package_json(build)
    run = build.run(*words_of(language.check), GO111MODULE="off", GOWORK="off", GOFLAGS="")
    if ending == ".go" and "cannot find package" in run.stderr:  # it needs its module after all
        run = build.run(*words_of(language.check), folder=build.source.parent)
    build.check(run)
    program = build.program(*words_of(language.start), **SITE_LOCALE)
    return with_blocking_pipes(program) if language is NODE else program


def escape_package_json(build: Build) -> None:
    """A .js file runs in place, beside what it imports, unless a package.json would misread it."""
    files = (folder / "package.json" for folder in build.path.resolve().parents)
    nearest = next((read_text(file) for file in files if file.is_file()), "")
    declared = re.search(r'"type"\s*:\s*"(module|commonjs)"', nearest)
    if not declared:
        return
    as_commonjs = build.write("main.cjs", read_text(build.source))
    is_module = build.run("node", "--check", as_commonjs).failed
    if is_module and declared[1] == "commonjs":
        build.copy("main.mjs")
    elif not is_module and declared[1] == "module":
        build.copy("main.cjs")


def with_blocking_pipes(program: Program) -> Program:
    """Make Node write to a pipe as it does to a file, so that process.exit loses no output."""
    script = json.dumps(str(SUPPORT / "blocking.cjs"), ensure_ascii=False)
    options = f"{os.environ.get('NODE_OPTIONS', '')} --require {script}"
    return program._replace(environment={**program.environment, "NODE_OPTIONS": options})


def build_command(command: str) -> Program:
    program = from_command(command)
    runtime, *arguments = program.argv
    if re.fullmatch(r"(python|pypy)[\d.]*", os.path.basename(runtime)):
        return program._replace(shows_position=True)
    if os.path.basename(runtime) == "java":  # the user's own flags come later, and outrank these
        return program._replace(argv=[runtime, *java.SITE_LOCALE, *arguments])
    runs_node = re.search(r"\bnode(js)?\b|\.[cm]?js\b", command)
    return with_blocking_pipes(program) if runs_node else program


def within(program: Program, megabytes: float) -> Program:
    """For a program that runs only once: it is set to stay under this limit, where it can be."""
    if program.is_debug:
        program = with_debug_stack(program, megabytes)
    return with_small_heap(program, megabytes)


def with_debug_stack(program: Program, megabytes: float) -> Program:
    """A stack overflow must come before an MLE."""
    stack_kb = limit_less_runtime(megabytes) * DEBUG_STACK_KB_PER_MB
    script = f'ulimit -S -s {stack_kb} 2>/dev/null; exec "$0" "$@"'
    return program._replace(argv=["/bin/sh", "-c", script, *program.argv])


def has_two_heaps(program: Program) -> bool:
    """Is it a source in Java, Go or JavaScript, whose garbage we can have collected sooner?"""
    ending = ending_of(program)
    return ending in (".java", ".go") or LANGUAGES.get(ending) is NODE


def with_large_heap(program: Program, megabytes: float) -> Program:
    """The heap holds more than this limit, so resident memory decides. Go's has no bound."""
    runtime, *arguments = program.argv
    flags = heap_flags(program, int(megabytes + RUNTIME_MB))
    return program._replace(argv=[runtime, *flags, *arguments])


def with_small_heap(program: Program, megabytes: float) -> Program:
    """The runtime collects garbage before it reaches this limit."""
    runtime, *arguments = program.argv
    flags = heap_flags(program, limit_less_runtime(megabytes))
    if ending_of(program) == ".java":
        flags += java.EXIT_ON_FULL_HEAP
    # Any executable may have been written in Go.
    environment = {"GOMEMLIMIT": f"{int(megabytes * 0.9) + 1}MiB", **program.environment}
    return program._replace(argv=[runtime, *flags, *arguments], environment=environment)


def limit_less_runtime(megabytes: float) -> int:
    """The MB that are left for the program's own use."""
    return int(max(megabytes - RUNTIME_MB, LEAST_HEAP_MB))


def heap_flags(program: Program, heap_mb: int) -> list[str]:
    """Only Java and Node take any."""
    if ending_of(program) == ".java":
        return [f"-Xmx{heap_mb}m", f"-Xms{min(heap_mb, 32)}m", f"-Xmn{min(heap_mb // 4, 16)}m"]
    if LANGUAGES.get(ending_of(program)) is NODE:
        return [f"--max-old-space-size={heap_mb}", "--max-semi-space-size=4"]
    return []
