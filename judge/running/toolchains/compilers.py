"""The user's C or C++ compiler: its command line, and all that it would read for a source."""

import os
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from ...records import Fault, Verdict
from ..builds import Build
from ..programs import SUPPORT
from ..runner import Outcome
from ..workspace import stamp_of
from .cache import Ingredients, digest

DEBUG_FLAGS = (
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DLOCAL"
)
# Flags that bring in no file but through the preprocessor. With any other, nothing is kept.
PLAIN_FLAG = (
    r"(-[DUI]|-isystem|-iquote|-idirafter) ?\S+"
    r"|-(O\w*|g[\w-]*|w|W[\w=+-]*|std=\S+|stdlib=\S+|pedantic\S*|pthread|pipe|lm|static|m[\w=.+-]+)"
    r"|-f(?!\S*(profil|plugin|module|list|probabilit))[\w=,+-]+"
)
READS_A_FILE_LATER = rb"\.inc(bin|lude\s*\\)"  # in inline assembly
LINE_MARKER = rb'\n# \d+ "([^<"][^"]*)" 1'


class Compiler(NamedTuple):
    language: str  # c or c++
    command: tuple[str, ...]
    flags: tuple[str, ...]

    def run(self, build: Build, *arguments: object) -> Outcome:
        """It runs in the user's folder, where the paths in their flags start."""
        argv = [*self.command, *arguments, *self.flags]
        return build.run(argv, {"LC_ALL": "C"}, Path.cwd())

    def input(self, path: Path) -> list[object]:
        """The arguments for a source. Compilers take .C for C++, and do not know .Cpp."""
        return [path] if path.suffix.islower() else ["-x", self.language, path]

    def ingredients(self, build: Build, *source: object) -> Ingredients | None:
        """The preprocessed source, with the compiler's own account of its version and flags."""
        flags = " ".join(flag.replace(" ", "_") for flag in self.flags)
        if not re.fullmatch(f"(({PLAIN_FLAG}) )*", flags + " "):
            return None
        outcome = self.run(build, "-E", "-v", *source)
        text = outcome.output.read_bytes()
        if outcome.verdict != Verdict.AC or re.search(READS_A_FILE_LATER, text):
            return None
        changing = str(build.folder)  # its name is new in each call
        files = [os.fsdecode(unescape(name)) for name in set(re.findall(LINE_MARKER, text))]
        lasting = [file for file in files if not file.startswith(changing)]
        fingerprint = digest(
            text.replace(os.fsencode(changing), b""),
            outcome.stderr.replace(changing, ""),
            stamp_of(build.tool(self.command[0])),
        )
        return Ingredients(fingerprint, lasting)


def unescape(name: bytes) -> bytes:
    """A file's name, from the C string that holds it."""
    return name.decode("unicode_escape").encode("latin-1")


def words_of(variable: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(variable, ""))
    except ValueError as error:
        raise Fault(f"cannot read {variable}: {error}") from None


def compiler_for(build: Build) -> Compiler:
    """The user's flags come last, so that they outrank ours."""
    if build.source.suffix.lower() == ".c":
        language, words = "c", words_of("CC") or ["gcc"]
        flags, theirs = ["-O2"], [*words_of("CFLAGS"), "-lm"]
    else:
        language, words = "c++", words_of("CXX") or ["g++"]
        flags, theirs = ["-O2", "-std=gnu++20", "-idirafter", str(SUPPORT)], words_of("CXXFLAGS")
    flags.append("-DONLINE_JUDGE")
    if build.debug:
        flags += DEBUG_FLAGS.split()
    if build.headers:
        flags += ["-I", str(build.headers)]
    command = []
    while words and not words[0].startswith(("-", "@")):  # such as "ccache g++"
        command.append(words.pop(0))
    if not command:
        raise Fault("CC and CXX must start with the name of a compiler")
    return Compiler(language, tuple(command), (*flags, *words, *theirs))
