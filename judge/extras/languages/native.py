"""C and C++. A build is cached under a hash of all that it is made from. When in doubt, compile."""

import os
import re
import shlex
import shutil
import sys
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ...problem import Fault
from ...program import Program, find_tool
from ...runner import Result, stamp_of
from ...terminal import note
from ...text import read_text
from .build import MACOS_STACK, SUPPORT, Build
from .cache import open_cache, store

CPP_ENDINGS = ".cpp", ".cc", ".cxx"
ENDINGS = ".c", *CPP_ENDINGS
DEBUG_FLAGS = (
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DLOCAL"
)
SANITIZERS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:allow_addr2line=1:color=never",
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}
# Flags that bring in no file but through the preprocessor. With any other, nothing is cached.
PLAIN_FLAG = (
    r"(-[DUI]|-isystem|-iquote|-idirafter) ?\S+"
    r"|-(O\w*|g[\w-]*|w|W[\w=+-]*|std=\S+|stdlib=\S+|pedantic\S*|pthread|pipe|lm|static|m[\w=.+-]+)"
    r"|-f(?!\S*(profil|plugin|module|list|probabilit))[\w=,+-]+"
)
# What the preprocessor does not read: a file in inline assembly, or the user's precompiled header.
READS_MORE = rb"\.inc(bin|lude\s*\\)|#pragma GCC pch_preprocess"
LINE_MARKER = rb'\n# \d+ "([^<"][^"]*)" 1'
CLOCK_TICK_NS = 20_000_000  # a file's times may lag the clock by this much
HEADER = "bits/stdc++.h"
DAMAGED_HEADER = r"precompiled header|\bPCH\b|\.gch\b|internal compiler error"


def make(build: Build) -> Program:
    compiler = Compiler(build)
    if cache := open_cache():
        compiler.make_cached(cache)
    else:
        build.check(*compiler.compile())
    return build.program(build.out)._replace(environment=SANITIZERS if build.debug else {})


def words_of(variable: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(variable, ""))
    except ValueError as error:
        raise Fault(f"cannot read {variable}: {error}") from None


def digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()


class Compiler:
    """The user's compiler, for one build. Their flags come last, so that they outrank ours."""

    def __init__(self, build: Build) -> None:
        self.build, self.started = build, time.time_ns() - CLOCK_TICK_NS
        self.flags = ["-O2", "-DONLINE_JUDGE", *DEBUG_FLAGS.split() * build.debug]
        if build.source.suffix.lower() == ".c":
            language, words, theirs = "c", words_of("CC") or ["gcc"], [*words_of("CFLAGS"), "-lm"]
        else:
            language, words, theirs = "c++", words_of("CXX") or ["g++"], words_of("CXXFLAGS")
            self.flags += "-std=gnu++20", "-idirafter", str(SUPPORT)
        if build.headers:
            self.flags.append(f"-I{build.headers}")
        self.command = [words.pop(0)]
        while words and not words[0].startswith(("-", "@")):  # such as "ccache g++"
            self.command.append(words.pop(0))
        self.flags += words + theirs
        # Compilers take .C for C++, and do not know .Cpp. A copy includes what is beside its source.
        self.input = (
            "-iquote",
            build.source.absolute().parent,
            "-x",
            language,
            build.path,
            "-x",
            "none",
        )

    def run(self, *arguments: object) -> tuple[Result, bytes]:
        """It runs in the user's folder, where the paths in their flags start."""
        return self.build.run(*self.command, *arguments, *self.flags, folder=Path(), LC_ALL="C")

    def compile(self, *options: object) -> tuple[Result, bytes]:
        stack = [MACOS_STACK] * (sys.platform == "darwin")
        return self.run(*options, *stack, "-o", self.build.out, *self.input)

    def key(self, *input: object) -> tuple[str, list[str]]:
        """A hash of the preprocessed input, the compiler and the flags; and the user's files in it.

        The hash is empty if the build may depend on anything else.
        """
        flags = "".join(flag.replace(" ", "_") + " " for flag in self.flags)
        if not re.fullmatch(f"(({PLAIN_FLAG}) )*", flags):
            return "", []
        run, text = self.run("-E", "-v", "-fpch-preprocess", *input)
        if run.failed or re.search(READS_MORE, text):
            return "", []
        scratch = str(self.build.folder)  # its name is new in each call
        names = (
            name.decode("unicode_escape").encode("latin-1")
            for name in set(re.findall(LINE_MARKER, text))
        )
        files = [file for file in map(os.fsdecode, names) if not file.startswith(scratch)]
        code = sha256(text.replace(os.fsencode(scratch), b"")).digest()
        return digest(
            code, run.stderr.replace(scratch, ""), stamp_of(Path(find_tool(self.command[0])))
        ), files

    def are_older(self, *files: str | Path) -> bool:
        """A file that was saved during the build may have been read in either state."""
        return all(
            os.path.exists(file) and os.stat(file).st_ctime_ns < self.started for file in files
        )

    def make_cached(self, cache: Path) -> None:
        build = self.build
        seen = cache / digest(self.command, self.flags, build.source.absolute())
        if seen.exists():
            key, files = self.key(*self.input)
            if key and self.fetch(cache / key):
                return
            build.check(*self.compile_again(cache))
        else:  # there is nothing to reuse, so the compiler need not wait for the key
            store(seen, Path.touch)
            with ThreadPoolExecutor() as threads:
                future = threads.submit(self.key, *self.input)
                build.check(*self.compile())
            key, files = future.result()
        if key and self.are_older(build.source, *files):
            store(
                cache / key, lambda new: new.write_bytes(zlib.compress(build.out.read_bytes(), 1))
            )

    def fetch(self, entry: Path) -> bool:
        """An entry is compressed, which also makes any damage show."""
        with suppress(OSError, zlib.error):
            self.build.out.write_bytes(zlib.decompress(entry.read_bytes()))
            self.build.out.chmod(0o700)
            os.utime(entry)
            return True
        return False

    def compile_again(self, cache: Path) -> tuple[Result, bytes]:
        """A file that is being edited is worth a precompiled header. g++ decides whether it fits."""
        if HEADER in read_text(self.build.path) and (folder := self.header_folder(cache)):
            run, printed = self.compile("-isystem", folder)
            if not re.search(DAMAGED_HEADER, run.stderr):
                return run, printed
            shutil.rmtree(folder, ignore_errors=True)
        return self.compile()

    def header_folder(self, cache: Path) -> Path | None:
        includer = self.build.folder / "includer.h"
        includer.write_text(f"#include <{HEADER}>\n")
        key, files = self.key("-dD", "-x", "c++", includer)  # -dD keeps the header's macros

        def precompile(folder: Path) -> None:
            note(f"precompiling {HEADER}, once, so that later edits compile faster")
            (folder / HEADER).parent.mkdir(parents=True)
            # For a second include, and for a source that the precompiled one does not fit.
            (folder / HEADER).write_text(f"#include_next <{HEADER}>\n")
            compiled = folder / f"{HEADER}.gch"
            run, _ = self.run("-o", compiled, "-x", "c++-header", includer)
            if run.failed or not self.are_older(*files):
                compiled.unlink(missing_ok=True)

        # clang looks for no precompiled header on the include path.
        if not key or b"clang" in self.run("--version")[1]:
            return None
        if not (cache / key).exists():
            store(cache / key, precompile)
        with suppress(OSError):
            os.utime(cache / key)
        return cache / key
