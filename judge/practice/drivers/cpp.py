"""A C++ box. The file is a whole program if it links."""

import os
import re
from collections.abc import Callable

from ...problems.text import read_text
from ...records import CompileError
from ...running.builds import Build
from ...running.programs import Program
from ...running.toolchains import native
from . import Driver
from .outline import Declaration, count_parameters, declarations, mentions_main

NO_MAIN = r"""undefined (reference to|symbol:) .?_?main\b|"_main", referenced"""
MAY_HIDE_MAIN = r'(?m)^\s*#\s*include\s*"'
PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n"  # what sites put above a bare box
DRIVER = "the driver"


def make(driver: Driver, build: Build, whole: Callable[[], Program]) -> Program:
    text = read_text(build.source)
    found = list(declarations(text, driver.function))
    if not found or mentions_main(text) or re.search(MAY_HIDE_MAIN, text):
        try:
            return whole()
        except CompileError as error:
            could_be_a_box = not mentions_main(text) and "#include" not in text
            if not re.search(NO_MAIN, error.detail) and not could_be_a_box:
                raise
    if not found:
        raise driver.missing(build.source)
    try:
        return native.make(build.copied("box.cpp", joined(build, text, driver, found)))
    except CompileError as error:
        raise driver.misfit(error) if DRIVER in error.detail else error from None


def joined(build: Build, text: str, driver: Driver, found: list[Declaration]) -> str:
    """The box under its own name and line numbers, then the driver, calling it through a macro."""
    _, _, parameters = driver.signature.partition("(")
    names = [f"a{number}" for number in range(count_parameters(parameters))]
    fitting = [each for each in found if 0 < each.parameters <= len(names)] or found
    chosen = max(fitting, key=lambda each: (each.parameters, not each.is_method))
    owner = "::".join(chosen.classes)
    callee = f"(new {owner}())->" if chosen.is_method else f"{owner}::"
    call = f"{callee}{driver.function}({', '.join(names[-chosen.parameters :])})"
    path = "".join(f"\\{byte:03o}" for byte in os.fsencode(build.source.absolute()))
    return "".join(
        [
            "" if re.search(r"#\s*include", text) else PRELUDE,
            f'#line 1 "{path}"\n{text}\n#line 1 "{DRIVER}"\n#undef int\n',
            f"#define CALL_THE_BOX({', '.join(names)}) {call}\n",
            re.sub(rf"(\w+\(\)\.)?\b{driver.function}\(", "CALL_THE_BOX(", driver.text),
        ]
    )
