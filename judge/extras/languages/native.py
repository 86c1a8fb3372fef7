"""C and C++. A build is cached under a hash of all that it is made from. When in doubt, compile."""

import os
import re
import shlex
import sys
import time
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ...problem import Fault
from ...program import Program, find_tool
from ...stamps import stamp_of
from ...terminal import note
from .build import MACOS_STACK, SUPPORT, Build, ToolRun
from .cache import (
    digest,
    drop,
    mark_used,
    open_cache,
    restore_executable,
    store,
    store_executable,
    store_marker,
)

CPP_ENDINGS = ".cpp", ".cc", ".cxx", ".c++"
ENDINGS = ".c", *CPP_ENDINGS
DEBUG_FLAGS = (
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DLOCAL"
)
SANITIZERS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:allow_addr2line=1:color=never",
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}
# Flags that bring in no file but through the preprocessor. With any other, nothing is cached.
PREPROCESSOR_FLAGS = "-D", "-U", "-I", "-isystem", "-iquote", "-idirafter"
PLAIN_FLAG = r"""(?x)
    -O\w* | -g[\w-]* | -w | -W[\w=+-]* | -pedantic.*    # optimising, debugging and warnings
    | -std=.+ | -stdlib=.+ | -pthread | -pipe | -lm | -static
    | -m[\w=.+-]+                                       # such as -march=native
    | -f(?!.*(profil|plugin|module|list|probabilit))[\w=,+-]+   # but those that read a file
"""
# What the preprocessor does not read: a file in inline assembly, or the user's precompiled header.
READS_MORE = r"\.incbin", r"\.include\s*\\", "#pragma GCC pch_preprocess"
INCLUDED_FILE = r'\n# \d+ "([^<"][^"]*)" 1'  # such as: # 1 "/usr/include/stdio.h" 1 3 4
CLOCK_TICK_NS = 20_000_000  # a file's times may lag the clock by this much
HEADER = "bits/stdc++.h"
DAMAGED_HEADER = r"precompiled header|\bPCH\b|\.gch\b|internal compiler error"


class NativeOptions(NamedTuple):
    debug: bool = False
    headers: Path | None = None  # a further folder to include from
    standard: str = ""  # of C++, where a package states it; it outranks even the user's flags


USUAL = NativeOptions()


class Key(NamedTuple):
    """What a build is made from."""

    name: str  # a hash of the preprocessed text, the compiler and the flags
    included: list[str]
    is_clang: bool


def make(build: Build, options: NativeOptions) -> Program:
    compiler = Compiler(build, options)
    cache = open_cache()
    if cache and are_plain(compiler.flags):
        make_cached(compiler, cache)
    else:
        build.check(compiler.compile())
    program = build.program(build.out)
    return program._replace(environment=SANITIZERS, is_debug=True) if options.debug else program


def words_of(variable: str, default: str = "") -> list[str]:
    try:
        return shlex.split(os.environ.get(variable) or default)
    except ValueError as error:
        raise Fault(f"the variable {variable} cannot be split into words: {error}") from None


def are_plain(flags: Sequence[str]) -> bool:
    remaining = iter(flags)
    for flag in remaining:
        if flag in PREPROCESSOR_FLAGS:
            next(remaining, None)  # its value is the next word
        elif not flag.startswith(PREPROCESSOR_FLAGS) and not re.fullmatch(PLAIN_FLAG, flag):
            return False
    return True


class Compiler:
    """The user's compiler, for one build. Their flags come last, so that they outrank ours."""

    def __init__(self, build: Build, options: NativeOptions) -> None:
        self.build = build
        self.started = time.time_ns() - CLOCK_TICK_NS
        own_flags = DEBUG_FLAGS.split() if options.debug else []
        if options.headers:
            own_flags.append(f"-I{options.headers}")
        if build.source.suffix.lower() == ".c":
            language = "c"
            words = [*words_of("CC", "gcc"), *words_of("CFLAGS"), "-lm"]
        else:
            language = "c++"
            words = [*words_of("CXX", "g++"), *words_of("CXXFLAGS")]
            own_flags += "-std=gnu++20", f"-idirafter{SUPPORT}"
            if options.standard:
                words.append(f"-std={options.standard}")
        # The command may be several words, such as "ccache g++".
        self.command = list(takewhile(lambda word: not word.startswith(("-", "@")), words))
        self.flags = ["-O2", "-DONLINE_JUDGE", *own_flags, *words[len(self.command) :]]
        # A copy includes what is beside its source. Compilers do not know the ending .Cpp.
        self.input = "-iquote", build.source.parent, "-x", language, build.path, "-xnone"

    def run(self, *arguments: object) -> ToolRun:
        """It runs in the user's folder, where the paths in their flags start."""
        return self.build.run(*self.command, *arguments, *self.flags, folder=Path(), LC_ALL="C")

    def compile(self, *options: object) -> ToolRun:
        if sys.platform == "darwin":
            options = *options, MACOS_STACK
        return self.run(*options, "-o", self.build.out, *self.input)

    def key(self, *input: object) -> Key | None:
        """None if the build may depend on more than the preprocessor shows."""
        run = self.run("-E", "-v", "-fpch-preprocess", *input)  # -v gives the version and the flags
        text = (run.stdout + run.stderr).replace(str(self.build.folder), "")  # new in each call
        if run.failed or any(re.search(pattern, text) for pattern in READS_MORE):
            return None
        name = digest(text, stamp_of(find_tool(self.command[0])))
        return Key(name, re.findall(INCLUDED_FILE, text), is_clang="clang version" in run.stderr)

    def are_older(self, *files: str | Path) -> bool:
        """A file that was saved during the build may have been read in either state."""
        stamps = map(stamp_of, files)
        return all(stamp and stamp.changed_ns < self.started for stamp in stamps)


def make_cached(compiler: Compiler, cache: Path) -> None:
    """Two empty entries remember the file's past. They only choose the quickest way to build."""
    build = compiler.build
    setting = compiler.command, compiler.flags, build.source.absolute()
    text_was_built = cache / digest(*setting, build.path.read_bytes())
    had_the_header = cache / digest(*setting, HEADER)

    def compile() -> None:
        if had_the_header.exists():
            build.check(compile_with_header(compiler, cache))
        else:
            build.check(compiler.compile())

    if text_was_built.exists():
        key = compiler.key(*compiler.input)
        if key and restore_executable(cache / key.name, build.out):
            return
        compile()
    else:  # there is nothing to reuse, so the compiler need not wait for the key
        key = key_beside(compile, compiler)
        store_marker(text_was_built)
    if key and any(file.endswith(HEADER) for file in key.included):
        store_marker(had_the_header)
    else:
        drop(had_the_header)
    if key and compiler.are_older(build.source, *key.included):
        store_executable(cache / key.name, build.out)


def key_beside(work: Callable[[], None], compiler: Compiler) -> Key | None:
    """Find the source's key while the work is done."""
    from concurrent.futures import ThreadPoolExecutor  # slow to load

    with ThreadPoolExecutor() as threads:
        key = threads.submit(compiler.key, *compiler.input)
        work()
    return key.result()


def compile_with_header(compiler: Compiler, cache: Path) -> ToolRun:
    """A file that is being edited is worth a precompiled header. g++ decides if it fits."""
    includer = compiler.build.write("includer.h", f"#include <{HEADER}>\n")
    # This keeps the header's macros, and is quicker for leaving them unexpanded.
    key = compiler.key("-fdirectives-only", "-xc++", includer)
    if key is None or key.is_clang:  # clang would not look for it
        return compiler.compile()
    folder = cache / key.name
    if not folder.exists():
        store(folder, lambda new: precompile(compiler, includer, key, new))
    run = compiler.compile("-isystem", folder)
    if re.search(DAMAGED_HEADER, run.stderr):
        drop(folder)
        return compiler.compile()
    mark_used(folder)
    return run


def precompile(compiler: Compiler, includer: Path, key: Key, folder: Path) -> None:
    note(f"precompiling {HEADER}, once, so that later edits compile faster")
    (folder / HEADER).parent.mkdir(parents=True)
    # For a second include, and for a source that the precompiled one does not fit.
    (folder / HEADER).write_text(f"#include_next <{HEADER}>\n")
    compiled = folder / f"{HEADER}.gch"
    run = compiler.run("-o", compiled, "-xc++-header", includer)
    if run.failed or not compiler.are_older(*key.included):
        compiled.unlink(missing_ok=True)
