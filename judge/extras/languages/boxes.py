"""Judging a box: a file that holds only the site's function or class. The starter has its driver.

A function with fewer parameters than the starter's gets the last arguments. If the starter's
function prints its answer, one that returns the answer works too.
"""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...pool import Pool
from ...problem import Problem
from ...program import CompileError, Program
from ...text import read_text
from . import java, native
from .build import SUPPORT, Build
from .native import USUAL, NativeOptions
from .outline import Definition, definition_of, mentions_main
from .starters import Starter, starter_for, wrong_cpp_type
from .table import build_submission

NO_MAIN = r"""undefined (reference to|symbol:) .?_?main\b|"_main", referenced"""  # by any linker
CPP_PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n"  # what sites put above a bare box
CPP_MACRO = r"(?m)^\s*#\s*define\s+([^\W_]\w*)"  # but those whose names start with _
CPP_DRIVER_NAME = "the driver"  # in the compiler's messages
# The compiler picks the first overload that fits. After a call that gives a value, the comma
# prints it; after a void one, it does nothing.
CPP_CALLER = """#include <iostream>
template <class... BoxArguments>
auto call_box(int, BoxArguments&&... all) -> decltype(BOX(all...)) { return BOX(all...); }
template <class BoxFirst, class... BoxArguments>
auto call_box(long, BoxFirst&&, BoxArguments&&... rest) { return call_box(0, rest...); }
struct BoxPrinter {};
template <class T> void operator,(const T& answer, BoxPrinter) { std::cout << answer << '\\n'; }
"""
# The comments, imports and package line that a file starts with.
JAVA_HEAD = r"(?s)^(\s*(//[^\n]*|/\*.*?\*/|(import|package)\b[^;]*;))*\s*"
JAVA_PRELUDE = (
    "import java.io.*; import java.math.*; import java.util.*; "
    "import java.util.function.*; import java.util.regex.*; import java.util.stream.*; "
)

TryOut = Callable[[Program], bool]  # runs a program once: does it read its input, or print?


def build_box(
    problem: Problem, source: Path, pool: Pool, debug: bool, try_out: TryOut
) -> Program | None:
    """The source with its driver, or None if it is a whole program."""
    starter = starter_for(problem, source)
    if starter is None or not source.is_file():
        return None
    build = Build(source, pool)
    if source.suffix.lower() in native.CPP_ENDINGS:
        box = cpp_box(starter, build, debug)
    elif source.suffix.lower() == ".java":
        box = java_box(starter, build)
    else:
        box = python_box(starter, build, try_out)
    return box._replace(is_box=True) if box else None


def python_box(starter: Starter, build: Build, try_out: TryOut) -> Program | None:
    """It is a box if a run of it ends well, and has neither read its input nor printed."""
    whole = build_submission(build.source, build.pool, USUAL)
    argv = [sys.executable, "-BP", str(SUPPORT / "box_loader.py"), whole.alias, starter.function]
    loader = whole._replace(argv=argv)
    if try_out(loader.given("inspect", build.folder)):
        return None
    if (build.folder / "has-the-function").exists():
        return loader.given("drive", starter.signature, starter.driver)
    if (build.folder / "has-other-functions").exists():
        raise starter.missing_from(build.source)
    return None


def cpp_box(starter: Starter, build: Build, debug: bool) -> Program | None:
    text = read_text(build.source)
    definition = definition_of(starter.function, text)
    may_be_whole = definition is None or mentions_main(text) or re.search(r'#\s*include\s*"', text)
    if may_be_whole and is_whole_cpp(build, text, debug):
        return None
    if definition is None:
        raise starter.missing_from(build.source)
    build.copy("box.cpp", cpp_with_driver(build.source, text, starter, definition))
    try:
        return native.make(build, NativeOptions(debug))
    except CompileError as error:
        first_error = re.search(r"(?m)^.*\berror: .*", error.details)
        if first_error and first_error[0].startswith(CPP_DRIVER_NAME):
            cause = why_the_driver_fails(error.details, starter, definition) or first_error[0]
            raise CompileError(error.reason, f"{cause}\n{starter.advice}") from None
        raise


def why_the_driver_fails(words: str, starter: Starter, definition: Definition) -> str:
    """The compiler's many words about code that the user cannot see would only hide the cause."""
    if cause := wrong_cpp_type(starter, definition):
        return cause
    if re.search("no matching function for call to .call_box", words):
        return f"{starter.function} must be public, and take the parameters of the starter's"
    return ""


def is_whole_cpp(build: Build, text: str, debug: bool) -> bool:
    """It is a whole program if it links. An error that our additions would not cure is raised."""
    try:
        build_submission(build.source, build.pool, NativeOptions(debug))
    except CompileError as error:
        lacks_only_main = re.search(NO_MAIN, error.details)
        is_bare = not mentions_main(text) and not has_includes(text)
        if lacks_only_main or is_bare:
            return False
        raise
    return True


def has_includes(text: str) -> bool:
    return bool(re.search(r"#\s*include", text))


def cpp_with_driver(source: Path, text: str, starter: Starter, definition: Definition) -> str:
    """In the compiler's messages, the box keeps its own name and line numbers."""
    escaped_path = "".join(f"\\{byte:03o}" for byte in os.fsencode(source.absolute()))
    parts = [] if has_includes(text) else [CPP_PRELUDE]
    parts += f'#line 1 "{escaped_path}"', text
    # The box's macros must reach neither the driver nor its headers.
    parts += [f"#undef {name}" for name in re.findall(CPP_MACRO, text)]
    parts.append(f'#line 1 "{CPP_DRIVER_NAME}"')
    parts.append(CPP_CALLER.replace("BOX", cpp_callee(starter.function, definition)))
    parts.append(cpp_driver(starter))
    return "\n".join(parts)


def cpp_callee(function: str, definition: Definition) -> str:
    scopes = definition.scopes
    owner = "::".join(scope.name for scope in scopes)
    if scopes and scopes[-1].kind != "namespace":
        return f"(new {owner}())->{function}"  # its arrays may be too large for the stack
    return f"{owner}::{function}"


def cpp_driver(starter: Starter) -> str:
    """The starter's driver, with call_box in place of a call such as Solution().solve(a, f(b))."""
    call = rf"(\w+\(\)\.)?\b{starter.function}\((?P<arguments>([^()]|\([^()]*\))*)\)"
    replacement = r"call_box(0, \g<arguments>)"
    if starter.prints:
        replacement = f"({replacement}, BoxPrinter())"
    return re.sub(call, replacement, starter.driver)


def java_box(starter: Starter, build: Build) -> Program | None:
    """It is a whole program if one of its classes has a main method."""
    text = read_text(build.source)
    if mentions_main(text):
        with suppress(java.NoMain):
            build_submission(build.source, build.pool, USUAL)
            return None
    driver = build.write("BoxDriver.java", java_driver(starter))
    completed = java_with_imports_and_class(text, starter.function)
    outlines = java.compile_classes(build, completed, driver, SUPPORT / "BoxCaller.java")
    owners = [name for name, outline in outlines.items() if f" {starter.function}(" in outline]
    if not owners:
        raise starter.missing_from(build.source)
    owner = "Solution" if "Solution" in owners else owners[0]
    return java.program(
        build,
        "BoxDriver",
        f"-Dbox.class={owner}",
        f"-Dbox.function={starter.function}",
        f"-Dbox.returns={starter.returns}",
        f"-Dbox.signature={starter.signature}",
    )


def java_with_imports_and_class(text: str, function: str) -> str:
    """Nothing is added on a line of its own, so that line numbers hold."""
    code = re.sub(JAVA_HEAD, "", text)
    head = text.removesuffix(code)
    definition = definition_of(function, text)
    if definition and not definition.scopes:
        code = f"class Solution {{ {code}\n}}"
    return head + JAVA_PRELUDE + code


def java_driver(starter: Starter) -> str:
    """The starter's driver, with BoxCaller in place of a call such as new Solution().solve(a)."""
    call = rf"(new \w+\(\)|\w+)\.{starter.function}\((?P<arguments>[^()]*)\)"
    driver = re.sub(call, r"BoxCaller.call(new Object[] {\g<arguments>})", starter.driver)
    return re.sub(r"\bclass \w+", "class BoxDriver", driver, count=1)
