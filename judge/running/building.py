"""Choosing a file's language, and building each file once in a call."""

import os
from collections.abc import Callable
from pathlib import Path

from ..phrases import clip, some_of
from ..problems.origins import SUITE
from ..problems.text import survey
from ..records import CompileError, Fault
from .builds import Build
from .languages import RECIPES, Recipe
from .pool import Pool
from .programs import Program

MAIN_FILES = ("main", "__main__", "Main")


class Builder:
    def __init__(self, pool: Pool, progress: Callable[[str], None]) -> None:
        self.pool, self.progress = pool, progress
        self.built: dict[tuple[object, ...], Program] = {}

    def start(self, source: Path, debug: bool = False, headers: Path | None = None) -> Build:
        if not source.is_file():
            raise Fault(f"{source}: no such file")
        build = Build(
            source, source.absolute(), self.pool.folder(), self.pool, self.progress, debug, headers
        )
        build.out.mkdir()
        if source.suffix.lower() in RECIPES and survey(source).is_wide:  # no compiler reads UTF-16
            return build.copied(source.name)
        return build

    def program(self, source: Path, debug: bool = False) -> Program:
        """A program under test. It raises CompileError."""
        key = (source, debug)
        if key not in self.built:
            self.built[key] = recipe_for(source)(self.start(source, debug))
        return self.built[key]

    def own(self, source: Path, headers: Path | None = None) -> Program:
        """A problem's own program. Those of the bundled problems need no installed package."""
        key = (source, headers)
        if key not in self.built:
            build = self.start(source, headers=headers)
            bundled = source.is_relative_to(SUITE)
            self.built[key] = recipe_for(source)(build._replace(standard_library_only=bundled))
        return self.built[key]

    def helper(self, source: Path, headers: Path | None = None) -> Program:
        """A checker, reference or generator. If it does not compile, that is not a CE."""
        try:
            return self.own(main_file(source) if source.is_dir() else source, headers)
        except CompileError as error:
            raise Fault(f"{error.reason}\n{clip(error.detail, 20)}".strip()) from None


def recipe_for(source: Path) -> Recipe:
    if source.suffix.lower() in RECIPES:
        return RECIPES[source.suffix.lower()]
    if source.is_file() and not os.access(source, os.X_OK):
        endings = " ".join(RECIPES)
        raise Fault(f"{source}: not executable, nor one of {endings}; run other programs with -c")
    return as_executable


def as_executable(build: Build) -> Program:
    return Program((str(build.path),), source=build.source)


def main_file(folder: Path) -> Path:
    """The program in a folder, such as a package's validator among its headers."""
    files = sorted(folder.glob("[!.]*"))
    sources = [file for file in files if file.suffix.lower() in RECIPES]
    if len(sources) > 1:
        sources = [file for file in sources if file.stem in (*MAIN_FILES, folder.name)]
    if (folder / "run").is_file():
        sources = [folder / "run"]
    if len(sources) != 1 or (folder / "build").is_file():  # we run no build script
        names = some_of([file.name for file in files]) or "nothing"
        raise Fault(f"{folder} holds {names}, not one program; name the checker with --checker")
    return sources[0]
