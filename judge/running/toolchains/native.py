"""The recipe for C and C++."""

import sys

from ..builds import Build
from ..programs import Program
from . import precompiled
from .cache import Ingredients, build_or_reuse
from .compilers import compiler_for

MACOS_STACK = "-Wl,-stack_size,0x20000000"  # 512 MB: there, only the linker can raise the stack
SANITIZERS = (
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allow_addr2line=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
)


def make(build: Build) -> Program:
    compiler = compiler_for(build)
    source = compiler.input(build.path)
    if build.path != build.source.absolute():  # a copy still includes what is beside the original
        source += ["-iquote", build.source.absolute().parent]
    output = ["-o", build.out / "main", *([MACOS_STACK] if sys.platform == "darwin" else [])]

    def find_ingredients() -> Ingredients | None:
        found = compiler.ingredients(build, *source)
        return found and found._replace(files=[build.source, *found.files])

    def compile_it() -> bool:
        build.check(precompiled.compile_with_header(build, compiler, [*output, *source]))
        return True

    build_or_reuse(build, compiler, find_ingredients, compile_it)
    program = build.program(compiler.language, build.out / "main")
    return program._replace(environment=SANITIZERS, is_debug=True) if build.debug else program
