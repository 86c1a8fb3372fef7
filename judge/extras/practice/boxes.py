"""Judging a file that holds only the site's function or class, with the driver of the starter.

A whole program is built as it is. A function with fewer parameters than the starter's gets the last
arguments. If the starter's function prints its answer, one that returns the answer works too.
"""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...problem import Fault, Problem
from ...program import CompileError, Program
from ...runner import Pool, Result, Runner
from ...text import read_text
from ..languages import java, native
from ..languages.build import Build
from ..languages.table import build_submission
from ..parts import part
from .outline import Declaration, count_parameters, declarations, mentions_main

BANNER = r"(?m)^(?:#|//) -{4} Standard input and output\b.*\n"
STARTER_ENDINGS = {".py": ".py", ".java": ".java", **dict.fromkeys(native.CPP_ENDINGS, ".cpp")}
IS_BOX = "GRIDJUDGE_BOX"  # in a box's environment
HERE = Path(__file__).parent
NO_MAIN = r"""undefined (reference to|symbol:) .?_?main\b|"_main", referenced"""
INCLUDE = r"(?m)^\s*#\s*include\b.*\n"
CPP_PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n"  # what sites put above a bare box
# After a call that gives a value, `, Printer()` prints it. After a void one, it does nothing.
CPP_PRINTER = """struct Printer {};
template <class T> void operator,(const T& answer, Printer) { std::cout << answer << '\\n'; }
"""
JAVA_HEAD = r"(?s)^(?:\s*(?://[^\n]*|/\*.*?\*/|(?:import|package)\b[^;]*;))*\s*"
JAVA_PRELUDE = (
    "import java.io.*; import java.math.*; import java.util.*; "
    "import java.util.function.*; import java.util.regex.*; import java.util.stream.*; "
)
TryOut = Callable[[Runner, Program], tuple[Result, bool]]


class Starter(NamedTuple):
    function: str
    signature: str
    driver: str  # the part below the banner

    @property
    def prints(self) -> bool:
        return "void" in self.signature.split()

    def missing(self, source: Path) -> CompileError:
        reason = f"{source} is not a whole program, and has no {self.function}"
        return CompileError(f"{reason}\nThe starter has: {self.signature}")


def halves_of(file: Path) -> list[str]:
    """The box and the driver; or the whole text, if it has no banner."""
    return re.split(BANNER, read_text(file), maxsplit=1)


def starter_for(problem: Problem, ending: str) -> Starter | None:
    any_starter, name = part(problem, "starter"), problem.extra["function"]
    file = any_starter and any_starter.with_suffix(ending)
    box, *driver = halves_of(file) if file and file.is_file() else [""]
    if not driver:
        return None
    for line in box.splitlines():
        if f"{name}(" in line:
            return Starter(name, line.strip().rstrip(" {:"), driver[0])
    raise Fault(f"{file} does not define the function {name}")


def build(problem: Problem, source: Path, pool: Pool, debug: bool, try_out: TryOut) -> Program:
    ending = STARTER_ENDINGS.get(source.suffix.lower())
    starter = ending and source.is_file() and starter_for(problem, ending)
    box = None
    if starter and ending == ".py":
        box = python_box(starter, build_submission(source, pool, debug), pool, try_out)
    elif starter:
        box = (cpp_box if ending == ".cpp" else java_box)(starter, Build(source, pool, debug))
    if box:
        return box._replace(environment=box.environment | {IS_BOX: "1"})
    return build_submission(source, pool, debug)


def python_box(starter: Starter, whole: Program, pool: Pool, try_out: TryOut) -> Program | None:
    """It is a box if a run of it ends well, and has neither read its input nor printed."""
    assert whole.source
    report, driver = pool.folder() / "report", pool.folder() / "driver"
    parameters = " ".join(re.findall(r"[(,]\s*(\w+)", starter.signature))
    argv = [sys.executable, "-BP", str(HERE / "box_loader.py"), whole.alias]
    loader = whole._replace(argv=argv).given(starter.function, parameters)
    run, printed = pool.call(try_out, loader.given("try", report))
    found = report.read_text() if report.exists() else ""
    if printed or run.bytes_read or not found:
        return None
    if found != "the function":
        raise starter.missing(whole.source)
    driver.write_text(starter.driver, "utf-8")
    return loader.given("run", driver)


def cpp_box(starter: Starter, build: Build) -> Program | None:
    """It is a whole program if it links."""
    text = read_text(build.source)
    found = list(declarations(text, starter.function))
    if not found or mentions_main(text) or re.search(r'#\s*include\s*"', text):
        try:
            build_submission(build.source, build.pool, build.debug)
            return None
        except CompileError as error:
            if not re.search(NO_MAIN, str(error)) and (mentions_main(text) or "#include" in text):
                raise
    if not found:
        raise starter.missing(build.source)
    build.copy("box.cpp", cpp_joined(starter, build.source, text, found))
    try:
        return native.make(build)
    except CompileError as error:
        advice = f"\nThe starter has: {starter.signature}\n" if "the driver" in str(error) else "\n"
        raise CompileError(str(error).replace("\n", advice, 1)) from None


def cpp_joined(starter: Starter, source: Path, text: str, found: list[Declaration]) -> str:
    """The box under its own name and line numbers, then the driver, calling it through a macro."""
    names = [
        f"a{number}" for number in range(count_parameters(starter.signature.partition("(")[2]))
    ]
    fitting = [each for each in found if 0 < each.parameters <= len(names)] or found
    chosen = max(fitting, key=lambda each: (each.parameters, not each.is_method))
    owner = "::".join(chosen.classes)
    callee = f"(new {owner}())->" if chosen.is_method else f"{owner}::"
    call = f"{callee}{starter.function}({', '.join(names[-chosen.parameters :])})"
    # The box's macros must reach neither the driver nor its headers.
    macros = "".join(
        f"#undef {name}\n" for name in re.findall(r"(?m)^\s*#\s*define\s+([^\W_]\w*)", text)
    )
    path = "".join(f"\\{byte:03o}" for byte in os.fsencode(source.absolute()))
    return "".join(
        [
            "" if re.search(INCLUDE, text) else CPP_PRELUDE,
            f'#line 1 "{path}"\n{text}\n{macros}#line 1 "the driver"\n',
            f"#include <iostream>\n{CPP_PRINTER}" * starter.prints,
            f"#define CALL_THE_BOX({', '.join(names)}) ({call}{', Printer()' * starter.prints})\n",
            re.sub(rf"(\w+\(\)\.)?\b{starter.function}\(", "CALL_THE_BOX(", starter.driver),
        ]
    )


def java_box(starter: Starter, build: Build) -> Program | None:
    """It is a whole program if one of its classes has a main method."""
    text = read_text(build.source)
    if mentions_main(text):
        with suppress(java.NoMain):
            build_submission(build.source, build.pool, build.debug)
            return None
    # No line is added above the code, so that line numbers hold.
    code = re.sub(JAVA_HEAD, "", text)
    head = text.removesuffix(code) + JAVA_PRELUDE
    stands_alone = any(not each.is_method for each in declarations(text, starter.function))
    text = f"{head}class Solution {{ {code}\n}}\n" if stands_alone else head + code
    call = rf"(?:new \w+\(\)|\w+)\.{starter.function}\(([^()]*)\)"
    driver = re.sub(call, r"BoxCaller.call(new Object[] {\1})", starter.driver)
    file = build.copy("BoxDriver.java", re.sub(r"\bclass \w+", "class BoxDriver", driver, count=1))
    classes = java.compile_classes(build, text, file, HERE / "BoxCaller.java")
    owners = [name for name in classes if f" {starter.function}(" in classes[name]]
    if not owners:
        raise starter.missing(build.source)
    owner = min(owners, key=lambda name: name.split(".")[-1] != "Solution")
    facts = {
        "class": owner,
        "function": starter.function,
        "signature": starter.signature,
        "prints": starter.prints,
    }
    return java.program(build, "BoxDriver", *(f"-Dbox.{key}={facts[key]}" for key in facts))
