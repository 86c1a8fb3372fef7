"""The recipe for Java. The compiler says what the file must be called, and which classes exist."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ...problems.text import read_text
from ...records import CompileError, Verdict
from ..builds import Build
from ..programs import Program
from ..runner import Outcome
from ..workspace import stamp_of
from .cache import Ingredients, build_or_reuse, digest
from .classfile import PRIVATE, STATIC, JavaClass, read_class

JAVAC = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -encoding UTF-8"
JAVA = "java -XX:+UseSerialGC -XX:-UsePerfData -Xss1g -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true"
COMPILER_SETTINGS = ("JDK_JAVAC_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS")
PROBABLE_NAME = r"(?m)^public (?:final )?class (\w+)"  # a right guess saves a second compile
REQUIRED_NAME = r"should be declared in a file named (\S+)\.java"
NEEDS_OTHER_FILES = r"error: (package \S+ does not exist|cannot find symbol)"
TAKES_ARGUMENTS, TAKES_NOTHING = "([Ljava/lang/String;)V", "()V"
SHORT_MAIN_VERSION = 69  # from Java 25, main need not be static or take arguments


class NoMain(CompileError):
    """The source compiles, but nothing in it can be started."""


def make(build: Build) -> Program:
    classes = compile_classes(build, read_text(build.source))
    return program(build, main_class(build, classes))


def program(build: Build, main: str, *options: str) -> Program:
    started = build.program("java", *JAVA.split(), *options, "-cp", build.out, main)
    return started._replace(aliases=(f"{compiled_name(build)}.java",))


def compiled_name(build: Build) -> str:
    """The name under which the source was compiled: that of its public class, if any."""
    return (build.out / "name").read_text("utf-8")


def compile_classes(build: Build, text: str, companions: Sequence[Path] = ()) -> list[JavaClass]:
    """Compile the text of a source, with any files of ours, into build.out."""
    probable = re.search(PROBABLE_NAME, text)
    own_name = build.source.stem if build.source.stem.isidentifier() else "Main"
    first = build.copied(f"{probable[1] if probable else own_name}.java", text)

    def compile_it() -> bool:
        copy, outcome = first, javac(first, companions, [])
        if required := re.search(REQUIRED_NAME, outcome.stderr):
            copy = build.copied(f"{required[1]}.java", text)
            outcome = javac(copy, companions, [])
        alone = outcome.verdict == Verdict.AC
        if re.search(NEEDS_OTHER_FILES, outcome.stderr):  # only now may its neighbours be seen
            folder = build.source.absolute().parent
            outcome = javac(copy, companions, [folder, folder.parent, Path.cwd()])
        copy.check(outcome)
        (build.out / "name").write_text(copy.path.stem, "utf-8")
        return alone

    key = (JAVAC, [file.read_bytes() for file in companions])
    build_or_reuse(first, key, lambda: ingredients(build), compile_it)
    return [read_class(file, build.out) for file in sorted(build.out.rglob("*.class"))]


def javac(build: Build, companions: Sequence[Path], search: list[Path]) -> Outcome:
    paths = ["-cp", build.out, "-sourcepath", os.pathsep.join(map(str, search or [build.out]))]
    return build.run([*JAVAC.split(), *paths, "-d", build.out, build.path, *companions])


def ingredients(build: Build) -> Ingredients | None:
    """The compiler's version. Behind a version manager's stand-in, it cannot be known cheaply."""
    compiler = Path(build.tool("javac")).resolve()
    release = compiler.parent.parent / "release"
    if not release.is_file() or any(map(os.environ.get, COMPILER_SETTINGS)):
        return None
    return Ingredients(digest(release.read_bytes(), compiler, stamp_of(compiler)), [])


def has_main(java_class: JavaClass) -> bool:
    for method in java_class.methods:
        if method.name == "main" and not method.flags & PRIVATE:
            if method.descriptor == TAKES_ARGUMENTS and method.flags & STATIC:
                return True
            is_short = method.descriptor in (TAKES_ARGUMENTS, TAKES_NOTHING)
            if is_short and java_class.version >= SHORT_MAIN_VERSION:
                return True
    return False


def main_class(build: Build, classes: list[JavaClass]) -> str:
    """The public class, else the one that the file is named after, else Main, else the first."""
    startable = [java_class for java_class in classes if has_main(java_class)]
    if not startable:
        raise NoMain(f"{build.source} has no class with a main method")
    public = {java_class.short_name for java_class in startable if java_class.is_public}
    for name in *(public & {compiled_name(build)}), build.source.stem, "Main":
        for java_class in startable:
            if java_class.short_name == name:
                return java_class.name
    if len(startable) > 1:
        build.pool.note(f"{build.source} has several main methods; {startable[0].name} runs")
    return startable[0].name
