"""Judging a file that holds only the site's function or class, with the driver of the starter.

A function with fewer parameters than the starter's gets the last arguments. If the starter's
function prints its answer, one that returns the answer works too.
"""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...problem import Fault, Problem
from ...program import CompileError, Program
from ...runner import Pool
from ...text import read_text
from ..languages import java, native
from ..languages.build import Build
from ..languages.table import build_submission
from ..parts import part

HERE = Path(__file__).parent
IS_BOX = "GRIDJUDGE_BOX"  # in a box's environment
BANNER = r"(?m)^(?:#|//) -{4} Standard input and output\b.*\n"
NOT_CODE = r"""(?sm)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.[^'\n]*|[^'\\\n])'"""
OPEN_SCOPE = r"\b(class|struct|namespace)\s+(\w+)[^;{(]*\{"
NO_MAIN = r"""undefined (reference to|symbol:) .?_?main\b|"_main", referenced"""
CPP_PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n"  # what sites put above a bare box
# The compiler picks the first overload that fits. After a call that gives a value, the comma
# prints it; after a void one, it does nothing.
CPP_CALLER = """#line 1 "the driver"
#include <iostream>
template <class... A> auto call_box(int, A&&... a) -> decltype(BOX(a...)) { return BOX(a...); }
template <class F, class... A> auto call_box(long, F&&, A&&... a) { return call_box(0, a...); }
struct BoxPrinter {};
template <class T> void operator,(const T& answer, BoxPrinter) { std::cout << answer << '\\n'; }
"""
JAVA_HEAD = r"(?s)^(\s*(//[^\n]*|/\*.*?\*/|(import|package)\b[^;]*;))*\s*"
JAVA_PRELUDE = (
    "import java.io.*; import java.math.*; import java.util.*; "
    "import java.util.function.*; import java.util.regex.*; import java.util.stream.*; "
)


class Starter(NamedTuple):
    function: str
    signature: str
    driver: str  # the part below the banner

    def missing(self, source: Path) -> CompileError:
        reason = f"{source} is not a whole program, and has no {self.function}"
        return CompileError(f"{reason}\nThe starter has: {self.signature}")


def halves_of(file: Path) -> list[str]:
    """The box and the driver; or the whole text, if it has no banner."""
    return re.split(BANNER, read_text(file), maxsplit=1)


def build_box(
    problem: Problem, args: Namespace, pool: Pool, try_out: Callable[..., bool]
) -> Program | None:
    """The source with its driver, or None if it is a whole program."""
    name, any_starter = problem.extra.get("function"), part(problem, "starter")
    ending = (
        ".cpp" if args.source.suffix.lower() in native.CPP_ENDINGS else args.source.suffix.lower()
    )
    if not (name and any_starter and args.source.is_file() and ending in (".py", ".cpp", ".java")):
        return None
    file = any_starter.with_suffix(ending)
    code, *driver = halves_of(file) if file.is_file() else [""]
    if not driver:
        return None
    signature = next((line.strip(" \t{:") for line in code.splitlines() if f"{name}(" in line), "")
    if not signature:
        raise Fault(f"{file} does not define the function {name}")
    starter = Starter(name, signature, driver[0])
    build = Build(args.source, pool)
    if ending == ".py":
        box = python_box(starter, build, try_out)
    else:
        box = cpp_box(starter, build, args.debug) if ending == ".cpp" else java_box(starter, build)
    return box and box._replace(environment=box.environment | {IS_BOX: "1"})


def python_box(starter: Starter, build: Build, try_out: Callable[..., bool]) -> Program | None:
    """It is a box if a run of it ends well, and has neither read its input nor printed."""
    whole, report = build_submission(build.source, build.pool, False), build.out
    loader = whole._replace(
        argv=[sys.executable, "-BP", f"{HERE}/box_loader.py", whole.alias, starter.function]
    )
    if build.pool.call(try_out, loader.given(report)) or not report.exists():
        return None
    if report.read_text() != "found":
        raise starter.missing(build.source)
    return loader.given(starter.signature, starter.driver)


def scopes_of(function: str, text: str) -> list[tuple[str, str]] | None:
    """The kinds and names of the classes and namespaces around a function; None if it is absent.

    The outermost one counts. The compiler has the last word on what is found.
    """
    code, found = re.sub(NOT_CODE, " ", text), []
    for call in re.finditer(rf"(?<![\w:.]){function}\s*\(", code):
        before, closed = code[: call.start()], 1
        while closed:
            before, closed = re.subn(r"\{[^{}]*\}", ";", before)
        if len(scopes := re.findall(OPEN_SCOPE, before)) == before.count("{"):  # not in a body
            found.append(scopes)
    return min(found, key=len, default=None)


def mentions_main(text: str) -> bool:
    return bool(re.search(r"\bmain\b", re.sub(NOT_CODE, " ", text)))


def cpp_box(starter: Starter, build: Build, debug: bool) -> Program | None:
    """It is a whole program if it links. A box keeps its own name and line numbers."""
    text = read_text(build.source)
    scopes, has_includes = scopes_of(starter.function, text), re.search(r"#\s*include", text)
    if scopes is None or mentions_main(text) or re.search(r'#\s*include\s*"', text):
        try:
            build_submission(build.source, build.pool, debug)
            return None
        except CompileError as error:
            if not re.search(NO_MAIN, str(error)) and (mentions_main(text) or has_includes):
                raise
    if scopes is None:
        raise starter.missing(build.source)
    owner = "::".join(name for _, name in scopes)
    callee = f"(new {owner}())->" if scopes and scopes[-1][0] != "namespace" else f"{owner}::"
    path = "".join(f"\\{byte:03o}" for byte in os.fsencode(build.source.absolute()))
    call = (
        r"(call_box(0, \2), BoxPrinter())" if "void " in starter.signature else r"call_box(0, \2)"
    )
    parts = [
        "" if has_includes else CPP_PRELUDE,
        f'#line 1 "{path}"\n{text}',
        # The box's macros must reach neither the driver nor its headers.
        *(f"#undef {name}" for name in re.findall(r"(?m)^\s*#\s*define\s+([^\W_]\w*)", text)),
        CPP_CALLER.replace("BOX", callee + starter.function),
        re.sub(
            rf"(\w+\(\)\.)?\b{starter.function}\(((?:[^()]|\([^()]*\))*)\)", call, starter.driver
        ),
    ]
    build.copy("box.cpp", "\n".join(parts))
    try:
        return native.make(build, debug)
    except CompileError as error:
        advice = f"\nThe starter has: {starter.signature}\n" if "the driver" in str(error) else "\n"
        raise CompileError(str(error).replace("\n", advice, 1)) from None


def java_box(starter: Starter, build: Build) -> Program | None:
    """It is a whole program if one of its classes has a main method."""
    text = read_text(build.source)
    if mentions_main(text):
        with suppress(java.NoMain):
            build_submission(build.source, build.pool, False)
            return None
    code = re.sub(JAVA_HEAD, "", text)
    head = text.removesuffix(code) + JAVA_PRELUDE  # on the same line, so that line numbers hold
    if scopes_of(starter.function, text) == []:
        code = f"class Solution {{ {code}\n}}"
    call = rf"(?:new \w+\(\)|\w+)\.{starter.function}\(([^()]*)\)"
    driver = re.sub(call, r"BoxCaller.call(new Object[] {\1})", starter.driver)
    file = build.copy("BoxDriver.java", re.sub(r"\bclass \w+", "class BoxDriver", driver, count=1))
    classes = java.compile_classes(build, head + code, file, HERE / "BoxCaller.java")
    owners = [name for name in classes if f" {starter.function}(" in classes[name]]
    if not owners:
        raise starter.missing(build.source)
    owner = min(owners, key=lambda name: name != "Solution")
    return java.program(
        build,
        "BoxDriver",
        f"-Dbox.class={owner}",
        f"-Dbox.function={starter.function}",
        f"-Dbox.signature={starter.signature}",
    )
