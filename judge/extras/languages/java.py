"""Java. The compiler says what the file must be called, and javap which methods it has."""

import os
import re
from pathlib import Path

from ...program import CompileError, Program
from ...terminal import note
from ...text import read_text
from .build import Build, ToolRun

JAVA = "java -XX:+UseSerialGC -XX:-UsePerfData -Xss1g -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true"
# Or Scanner and printf would take 3,75 for 3.75, and the streams would have the user's encoding.
SITE_LOCALE = (
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
)
# No thread, catch or static field can then hide a full heap. But the error's line is not shown.
EXIT_ON_FULL_HEAP = "-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr"
# For javac and javap: a quick start, and messages in the English that is searched for below.
TOOL_FLAGS = (
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-Duser.language=en",
    "-J-Dfile.encoding=UTF-8",
)
REQUIRED_NAME = r"should be declared in a file named (\S+)\.java"
NEEDS_OTHER_FILES = r"error: (package \S+ does not exist|cannot find symbol)"
# In javap's outline, from "public class Main {" to the brace that ends it.
CLASS = r"(?ms)^(?:[\w-]+ )*(?:class|interface) (?P<name>[^\s<]+).*?^\}"
# In that outline: "  public static void main(java.lang.String[])".
MAIN = r"(?m)^  (?!private)(\w+ )*static (\w+ )*void main\(java\.lang\.String(\[\]|\.\.\.)\)"
# From Java 25, main need not be static or take arguments: "  void main()".
SHORT_MAIN = r"(?m)^  (?!private)(\w+ )*void main\((java\.lang\.String(\[\]|\.\.\.))?\)"
JAVA_25 = 69  # as the version of a class file
VERSION_BYTE = 7


class NoMain(CompileError):
    """The source compiles, but nothing in it can be started."""


def make(build: Build) -> Program:
    outlines = compile_classes(build, read_text(build.source))
    versions = [file.read_bytes()[VERSION_BYTE] for file in build.out.rglob("*.class")]
    main = SHORT_MAIN if max(versions, default=0) >= JAVA_25 else MAIN
    startable = [name for name, outline in outlines.items() if re.search(main, outline)]
    if not startable:
        raise NoMain(f"{build.source} has no class with a main method")
    return program(build, main_class(build, startable))


def main_class(build: Build, startable: list[str]) -> str:
    """The public class, after which the copy is named; else the file's own name; else Main."""
    for wanted in build.path.stem, build.source.stem, "Main":
        for name in startable:
            if name.split(".")[-1] == wanted:
                return name
    if len(startable) > 1:
        note(f"{build.source} has several main methods; {startable[0]} runs")
    return startable[0]


def program(build: Build, main: str, *options: str) -> Program:
    started = build.program(*JAVA.split(), *SITE_LOCALE, *options, "-cp", build.out, main)
    return started._replace(alias=build.path.name)


def compile_classes(build: Build, text: str, *companions: Path) -> dict[str, str]:
    """Compile a source's text, with any files of ours. Return javap's outline of each class."""

    def javac(*folders: Path) -> ToolRun:
        sources = os.pathsep.join(map(str, folders))
        paths = "-cp", build.out, "-sourcepath", sources, "-d", build.out
        return build.run(
            "javac", *TOOL_FLAGS, "-encoding", "UTF-8", *paths, build.path, *companions
        )

    name = build.source.stem if build.source.stem.isidentifier() else "Main"
    build.copy(f"{name}.java", text)
    build.out.mkdir(exist_ok=True)
    run = javac(build.out)
    if required := re.search(REQUIRED_NAME, run.stderr):
        build.copy(f"{required[1]}.java", text)
        run = javac(build.out)
    if re.search(NEEDS_OTHER_FILES, run.stderr):  # only now may its neighbours be seen
        folder = build.source.absolute().parent
        run = javac(folder, folder.parent, Path.cwd())
    build.check(run)
    outline = build.run("javap", *TOOL_FLAGS, "-p", *sorted(build.out.rglob("*.class")))
    return {match["name"]: match[0] for match in re.finditer(CLASS, outline.stdout)}
