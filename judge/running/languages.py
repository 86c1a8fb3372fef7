"""The language table: from the ending of a source file to the recipe that makes it a program."""

import re
import sys
import warnings
from collections.abc import Callable
from importlib import import_module

from ..phrases import python_2_advice
from ..records import CompileError, Verdict
from .builds import Build
from .programs import Program

Recipe = Callable[[Build], Program]
CPP_ENDINGS = (".cpp", ".cc", ".cxx")
NATIVE_ENDINGS = (".c", *CPP_ENDINGS)
PYTHON_2 = (
    r"(?m)^\s*(print|exec)[ \t]+[^\s(=]|^\s*except [\w.]+, *\w+:|\b(raw_input|xrange)\(|\b\d+L\b"
)


def python(build: Build) -> Program:
    code = build.path.read_bytes()
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, build.path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        raise python_error(build, error, code.decode(errors="replace")) from None
    flags = "-BS" if build.standard_library_only else "-B"
    return build.program("python", sys.executable, flags, build.path)


def python_error(build: Build, error: Exception, code: str) -> CompileError:
    from traceback import format_exception_only

    words = "".join(format_exception_only(error))
    if re.search(PYTHON_2, code):
        words += f"{python_2_advice(build.source)}\n"
    return build.error(words)


def go(build: Build) -> Program:
    build = build.copied("main.go")  # go is fussy about a file's name
    argv = ["go", "build", "-o", build.out / "main", build.path]
    outcome = build.run(argv, {"GO111MODULE": "off", "GOWORK": "off", "GOFLAGS": ""})
    if "cannot find package" in outcome.stderr:  # not a single file after all: it needs its module
        outcome = build.run(argv, folder=build.source.absolute().parent)
    if outcome.verdict != Verdict.AC:
        outcome = outcome._replace(stderr=outcome.stderr.replace("./main.go", str(build.path)))
    build.check(outcome)
    return build.program("go", build.out / "main")


def php(build: Build) -> Program:
    settings = (
        "short_open_tag=1",
        "memory_limit=-1",
        "display_errors=stderr",
        "auto_prepend_file=",
        "auto_append_file=",
    )
    flags = [f"-d{setting}" for setting in settings]
    build.check(build.run(["php", *flags, "-l", build.path]))
    return build.program("php", "php", *flags, build.path)


def r(build: Build) -> Program:
    build = build.copied("main.r")  # Rscript is fussy about a file's name and encoding
    parse = "invisible(parse(commandArgs(TRUE)))"
    build.check(build.run(["Rscript", "--vanilla", "-e", parse, build.path]))
    return build.program("r", "Rscript", "--vanilla", build.path)


def from_module(name: str) -> Recipe:
    """A longer recipe, loaded when a file needs it."""

    def recipe(build: Build) -> Program:
        program: Program = import_module(f".toolchains.{name}", __package__).make(build)
        return program

    return recipe


RECIPES: dict[str, Recipe] = {
    ".py": python,
    **dict.fromkeys(NATIVE_ENDINGS, from_module("native")),
    ".java": from_module("java"),
    **dict.fromkeys((".js", ".cjs", ".mjs"), from_module("node")),
    ".rs": from_module("rust"),
    ".go": go,
    ".php": php,
    ".r": r,
}
