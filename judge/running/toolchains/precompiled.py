"""A precompiled bits/stdc++.h, which spares most of the compile after each edit."""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

from ...problems.text import read_text
from ...records import Verdict
from ..builds import Build
from ..programs import SUPPORT
from ..runner import Outcome
from .cache import Cache, are_older, matches, open_cache
from .compilers import Compiler

HEADER = SUPPORT / "everything.h"
# A #define or a #pragma above the include may change the header, so only comments may stand there.
COMMENT = r"//[^\n\\]*\n|/\*([^*\\]|\*(?!/))*\*/|#line [^\n]*\n"
STARTS_WITH_HEADER = rf"(\s|{COMMENT})*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
REFUSED = r"precompiled header|\bPCH\b|\.gch\b"


def compile_with_header(build: Build, compiler: Compiler, arguments: list[object]) -> Outcome:
    """Compile with the header if there is one, and make it when a source is compiled again."""

    def plainly() -> Outcome:
        return compiler.run(build, *arguments)

    fits = compiler.language == "c++" and re.match(STARTS_WITH_HEADER, read_text(build.path))
    cache = open_cache(build.pool.note) if fits else None
    if not cache:
        return plainly()
    entry = cache.entry("header", compiler, HEADER)
    if entry.exists():
        outcome, is_sound = build.pool.both(
            lambda: compiler.run(build, "-include", entry / HEADER.name, *arguments),
            lambda: is_current(build, compiler, entry),
        )
        if is_sound and entry.exists() and not re.search(REFUSED, outcome.stderr):
            return outcome
        shutil.rmtree(entry, ignore_errors=True)
    elif was_compiled_before(build, compiler, cache):  # a first run must not wait for it
        _, outcome = build.pool.both(lambda: precompile(build, compiler, cache, entry), plainly)
        return outcome
    return plainly()


def is_current(build: Build, compiler: Compiler, entry: Path) -> bool:
    ingredients = compiler.ingredients(build, "-x", "c++", HEADER)
    with suppress(OSError):
        os.utime(entry)
    return ingredients is not None and matches(entry, ingredients.fingerprint)


def was_compiled_before(build: Build, compiler: Compiler, cache: Cache) -> bool:
    mark = cache.entry("compiled", compiler, build.source.absolute())
    if mark.exists():
        return True
    with suppress(OSError):
        mark.touch(0o600)
    return False


def precompile(build: Build, compiler: Compiler, cache: Cache, entry: Path) -> None:
    started = time.time_ns()
    ingredients = compiler.ingredients(build, "-x", "c++", HEADER)
    if not ingredients:
        return
    build.pool.note("precompiling bits/stdc++.h, once, so that later edits compile faster")
    build.progress("precompiling")
    linkless = compiler._replace(flags=tuple(flag for flag in compiler.flags if flag != "-lm"))

    def fill(folder: Path) -> None:
        """If this fails, the entry holds the plain header alone, and is not tried again."""
        shutil.copyfile(HEADER, folder / HEADER.name)
        compiled = folder / f"{HEADER.name}.gch"
        outcome = linkless.run(build, "-o", compiled, "-x", "c++-header", HEADER)
        if outcome.verdict != Verdict.AC or not are_older(ingredients.files, started):
            compiled.unlink(missing_ok=True)

    cache.store(entry, ingredients.fingerprint, fill)
