"""A problem's starter, with its function and its driver, and how a user's file compares with it."""

import re
from pathlib import Path
from typing import NamedTuple

from ...problem import Fault, Problem
from ...program import PYTHON_ENDINGS, CompileError, Program
from ...text import read_text
from ..problem_files import find_file
from . import native
from .outline import Definition, definition_of, kind_of, type_at_end_of

BANNER = r"(?m)^(?:#|//) -{4} Standard input and output\b.*\n"
STARTER_ENDINGS = {
    **dict.fromkeys(PYTHON_ENDINGS, ".py"),
    **dict.fromkeys(native.CPP_ENDINGS, ".cpp"),
    ".java": ".java",
}


class Halves(NamedTuple):
    box: str
    driver: str | None  # what is below the banner, if there is one


class Starter(NamedTuple):
    function: str
    signature: str
    driver: str

    @property
    def returns(self) -> str:
        """The function's type, in C++ and Java."""
        before_name, _, _ = self.signature.partition(f"{self.function}(")
        return type_at_end_of(before_name)

    @property
    def prints(self) -> bool:
        return self.returns == "void"

    @property
    def advice(self) -> str:
        return f"The starter has: {self.signature}"

    def missing_from(self, source: Path) -> CompileError:
        reason = f"{source} is not a whole program, and has no {self.function}"
        return CompileError(reason, self.advice)


def halves_of(file: Path) -> Halves:
    text = read_text(file)
    if banner := re.search(BANNER, text):
        return Halves(text[: banner.start()], text[banner.end() :])
    return Halves(text, None)


def starter_for(problem: Problem, source: Path) -> Starter | None:
    """The problem's starter in the source's language, if it has one with a driver."""
    function = problem.practice.function
    any_starter = find_file(problem, "starter")
    ending = STARTER_ENDINGS.get(source.suffix.lower())
    if not (function and any_starter and ending):
        return None
    file = any_starter.with_suffix(ending)
    if not file.is_file():
        return None
    box, driver = halves_of(file)
    if driver is None:
        return None
    for line in box.splitlines():
        if f"{function}(" in line:
            return Starter(function, line.strip(" \t{:"), driver)
    raise Fault(f"{file} does not define the function {function}")


def wrong_cpp_type(starter: Starter, definition: Definition) -> str:
    """What to say if the function's type is surely of another kind than the driver needs."""
    kind = kind_of(definition.returns)
    wanted = kind_of(starter.returns)
    if kind is None or wanted is None or kind == wanted or (starter.prints and kind == "text"):
        return ""
    return f"{starter.function} returns {definition.returns}; it must return {starter.returns}"


def wrong_type_in(problem: Problem, program: Program) -> str:
    """For C++, where the starter's driver calls the function: hidden, or still in the file."""
    source = program.source
    if source is None or source.suffix.lower() not in native.CPP_ENDINGS:
        return ""
    starter = starter_for(problem, source)
    if starter is None or not (program.is_box or halves_of(source).driver == starter.driver):
        return ""
    definition = definition_of(starter.function, read_text(source))
    return wrong_cpp_type(starter, definition) if definition else ""


def has_function_and_caller(problem: Problem, source: Path) -> bool:
    """Of a whole program: would it be a box, but for its main or the code that calls it?"""
    starter = starter_for(problem, source)
    if starter is None:
        return False
    text = read_text(source)
    if source.suffix.lower() not in PYTHON_ENDINGS:
        return definition_of(starter.function, text) is not None
    is_defined = re.search(rf"\bdef {starter.function}\(", text)
    is_called = re.search(rf"(?<!def )\b{starter.function}\(", text)
    return bool(is_defined and is_called)
