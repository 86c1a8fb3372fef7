"""Java. The compiler says what the file must be called, and javap which methods it has."""

import os
import re
from pathlib import Path

from ...program import CompileError, Program
from ...runner import Result
from ...terminal import note
from ...text import read_text
from .build import Build

JVM = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -J-Dfile.encoding=UTF-8"
JAVA = "java -XX:+UseSerialGC -XX:-UsePerfData -Xss1g -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true"
REQUIRED_NAME = r"should be declared in a file named (\S+)\.java"
NEEDS_OTHER_FILES = r"error: (package \S+ does not exist|cannot find symbol)"
CLASS = r"(?ms)^(?:[\w-]+ )*(?:class|interface) ([^\s<]+).*?^\}"
MAIN = r"(?m)^  (?!private)(\w+ )*static (\w+ )*void main\(java\.lang\.String(\[\]|\.\.\.)\)"
# From Java 25, whose class files have version 69, main need not be static or take arguments.
SHORT_MAIN = r"(?m)^  (?!private)(\w+ )*void main\((java\.lang\.String(\[\]|\.\.\.))?\)"
SHORT_MAIN_VERSION = 69


class NoMain(CompileError):
    """The source compiles, but nothing in it can be started."""


def make(build: Build) -> Program:
    classes = compile_classes(build, read_text(build.source))
    is_new = any(file.read_bytes()[7] >= SHORT_MAIN_VERSION for file in build.out.rglob("*.class"))
    startable = [
        name for name in classes if re.search(SHORT_MAIN if is_new else MAIN, classes[name])
    ]
    if not startable:
        raise NoMain(f"{build.source} has no class with a main method")
    # The public class, after which the copy is named; else the file's own name; else Main.
    for wanted in build.path.stem, build.source.stem, "Main":
        for name in startable:
            if name.split(".")[-1] == wanted:
                return program(build, name)
    if len(startable) > 1:
        note(f"{build.source} has several main methods; {startable[0]} runs")
    return program(build, startable[0])


def program(build: Build, main: str, *options: str) -> Program:
    started = build.program(*JAVA.split(), *options, "-cp", build.out, main)
    return started._replace(alias=build.path.name)


def compile_classes(build: Build, text: str, *companions: Path) -> dict[str, str]:
    """Compile a source's text, with any files of ours. Return javap's outline of each class."""

    def javac(*search: Path) -> Result:
        paths = "-cp", build.out, "-sourcepath", os.pathsep.join(map(str, search)), "-d", build.out
        return build.run(
            "javac", *JVM.split(), "-encoding", "UTF-8", *paths, build.path, *companions
        )

    build.copy(f"{build.source.stem if build.source.stem.isidentifier() else 'Main'}.java", text)
    build.out.mkdir(exist_ok=True)
    run = javac(build.out)
    if required := re.search(REQUIRED_NAME, run.stderr):
        build.copy(f"{required[1]}.java", text)
        run = javac(build.out)
    if re.search(NEEDS_OTHER_FILES, run.stderr):  # only now may its neighbours be seen
        folder = build.source.absolute().parent
        run = javac(folder, folder.parent, Path.cwd())
    build.check(run)
    outline = build.run("javap", *JVM.split(), "-p", *sorted(build.out.rglob("*.class")))
    return {match[1]: match[0] for match in re.finditer(CLASS, outline.output)}
