"""C and C++. A build is cached under a hash of all that it is made from. When in doubt, compile."""

import os
import re
import shlex
import shutil
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ...program import Program, find_tool
from ...runner import Result, stamp_of
from ...terminal import note
from .build import MACOS_STACK, SUPPORT, Build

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
PLAIN_FLAGS = (
    r"(((-[DUI]|-isystem|-iquote|-idirafter)\n?.+"
    r"|-(O\w*|g[\w-]*|w|W[\w=+-]*|std=.+|stdlib=.+|pedantic.*|pthread|pipe|lm|static|m[\w=.+-]+)"
    r"|-f(?!.*(profil|plugin|module|list|probabilit))[\w=,+-]+)(\n|$))*"
)
# What the preprocessor does not read: a file in inline assembly, or the user's precompiled header.
READS_MORE = r"\.inc(bin|lude\s*\\)|#pragma GCC pch_preprocess"
INCLUDED_FILE = r'\n# \d+ "([^<"][^"]*)" 1'
CLOCK_TICK_NS = 20_000_000  # a file's times may lag the clock by this much
HEADER = "bits/stdc++.h"
DAMAGED_HEADER = r"precompiled header|\bPCH\b|\.gch\b|internal compiler error"
CACHE_BYTES = 512 << 20


def make(build: Build, debug: bool, headers: Path | None = None) -> Program:
    compiler = Compiler(build, DEBUG_FLAGS.split() * debug + [f"-I{headers}"] * bool(headers))
    if cache := open_cache():
        compiler.make_cached(cache)
    else:
        build.check(compiler.compile())
    return build.program(build.out)._replace(environment=SANITIZERS if debug else {})


def words_of(variable: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(variable) or default)


def digest(*parts: object) -> str:
    from hashlib import sha256  # slow to load, and other languages need none

    return sha256(ascii(parts).encode()).hexdigest()


class Compiler:
    """The user's compiler, for one build. Their flags come last, so that they outrank ours."""

    def __init__(self, build: Build, flags: list[str]) -> None:
        self.build, self.started = build, time.time_ns() - CLOCK_TICK_NS
        if build.source.suffix.lower() == ".c":
            language, words = "c", [*words_of("CC", "gcc"), *words_of("CFLAGS"), "-lm"]
        else:
            language, words = "c++", words_of("CXX", "g++") + words_of("CXXFLAGS")
            flags += "-std=gnu++20", f"-idirafter{SUPPORT}"
        self.command = []
        while words and words[0][0] not in "-@":  # such as "ccache g++"
            self.command.append(words.pop(0))
        self.flags = ["-O2", "-DONLINE_JUDGE", *flags, *words]
        # A copy includes what is beside its source. Compilers do not know the ending .Cpp.
        self.input = "-iquote", build.source.parent, "-x", language, build.path, "-xnone"

    def run(self, *arguments: object) -> Result:
        """It runs in the user's folder, where the paths in their flags start."""
        return self.build.run(*self.command, *arguments, *self.flags, folder=Path(), LC_ALL="C")

    def compile(self, *options: object) -> Result:
        stack = [MACOS_STACK] * (sys.platform == "darwin")
        return self.run(*options, *stack, "-o", self.build.out, *self.input)

    def key(self, *input: object) -> tuple[str, list[str]]:
        """A hash of the preprocessed input, the compiler and the flags; and the files included.

        The hash is empty if the build may depend on anything else.
        """
        run = self.run("-E", "-v", "-fpch-preprocess", *input)
        text = (run.output + run.stderr).replace(str(self.build.folder), "")  # new in each call
        if (
            run.failed
            or re.search(READS_MORE, text)
            or not re.fullmatch(PLAIN_FLAGS, "\n".join(self.flags))
        ):
            return "", []
        return digest(text, stamp_of(Path(find_tool(self.command[0])))), re.findall(
            INCLUDED_FILE, text
        )

    def are_older(self, *files: str | Path) -> bool:
        """A file that was saved during the build may have been read in either state."""
        return all(
            os.path.exists(file) and os.stat(file).st_ctime_ns < self.started for file in files
        )

    def make_cached(self, cache: Path) -> None:
        """An entry is compressed, which also makes any damage show."""
        build = self.build
        seen = cache / digest(self.command, self.flags, build.source.absolute())
        if seen.exists():
            key, files = self.key(*self.input)
            with suppress(OSError, zlib.error):
                build.out.write_bytes(zlib.decompress((cache / key).read_bytes()))
                os.utime(cache / key)
                return build.out.chmod(0o700)
            build.check(self.compile_again(cache) if HEADER in str(files) else self.compile())
        else:  # there is nothing to reuse, so the compiler need not wait for the key
            from concurrent.futures import ThreadPoolExecutor

            store(seen, Path.touch)
            with ThreadPoolExecutor() as threads:
                future = threads.submit(self.key, *self.input)
                build.check(self.compile())
            key, files = future.result()
        if key and self.are_older(build.source, *files):
            store(
                cache / key, lambda new: new.write_bytes(zlib.compress(build.out.read_bytes(), 1))
            )

    def compile_again(self, cache: Path) -> Result:
        """A file that is being edited is worth a precompiled header. g++ decides if it fits."""
        includer = self.build.folder / "includer.h"
        includer.write_text(f"#include <{HEADER}>\n")
        key, files = self.key("-dD", "-xc++", includer)  # -dD keeps the header's macros
        folder = cache / key

        def precompile(new: Path) -> None:
            note(f"precompiling {HEADER}, once, so that later edits compile faster")
            (new / "bits").mkdir(parents=True)
            # For a second include, and for a source that the precompiled one does not fit.
            (new / HEADER).write_text(f"#include_next <{HEADER}>\n")
            compiled = new / f"{HEADER}.gch"
            if self.run("-o", compiled, "-xc++-header", includer).failed or not self.are_older(
                *files
            ):
                compiled.unlink(missing_ok=True)

        if key and "clang" not in self.run("--version").output:  # clang would not look there
            if not folder.exists():
                store(folder, precompile)
            run = self.compile("-isystem", folder)
            with suppress(OSError):
                os.utime(folder)
            if not re.search(DAMAGED_HEADER, run.stderr):
                return run
            shutil.rmtree(folder, ignore_errors=True)
        return self.compile()


def open_cache() -> Path | None:
    if os.environ.get("GRIDJUDGE_NO_CACHE"):
        return None
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gridjudge")
        cache.mkdir(0o700, parents=True, exist_ok=True)
        if cache.stat().st_uid != os.getuid() or cache.stat().st_mode & 0o022:
            raise PermissionError(f"another user can write there: {cache}")
        return cache.absolute()
    except (OSError, RuntimeError) as error:
        note(f"the build cache is not used: {error}")
        return None


def store(entry: Path, make: Callable[[Path], object]) -> None:
    """An entry appears by one rename. Then those used longest ago go, until the rest fit."""
    with suppress(OSError):
        with TemporaryDirectory(dir=entry.parent) as staging:
            make(Path(staging, "new"))
            os.replace(f"{staging}/new", entry)
        total = 0
        for each in sorted(entry.parent.iterdir(), key=os.path.getmtime, reverse=True):
            total += sum(file.stat().st_size + 4096 for file in (each, *each.rglob("*")))
            if total > CACHE_BYTES:
                remove = shutil.rmtree if each.is_dir() else os.remove
                remove(each)
