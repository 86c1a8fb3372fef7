"""A Python box. The file is a whole program if loading it would do input, output or the work."""

import ast
import sys
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

from ...running.builds import Build
from ...running.programs import Program
from . import Driver

SIGNS_OF_A_PROGRAM = {"__name__", "input", "raw_input", "print", "open", "stdin", "stdout", "write"}
LOADER = Path(__file__).with_name("python_loader.py")
Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def make(driver: Driver, build: Build, whole: Callable[[], Program]) -> Program:
    program = whole()  # a syntax error ends here
    with warnings.catch_warnings(action="ignore"):
        module = ast.parse(build.path.read_bytes())
    if names_used_on_loading(module) & {driver.function, *SIGNS_OF_A_PROGRAM}:
        return program
    owner = owner_of(module, driver.function)
    if owner is None:
        if is_only_definitions(module):
            raise driver.missing(build.source)
        return program
    driver_file = build.folder / "driver"
    driver_file.write_text(driver.text, "utf-8")
    loader = build.program("python", sys.executable, "-BP", LOADER)
    return loader.given(build.path, driver_file, driver.function, owner)


def names_in(node: ast.AST) -> set[str]:
    names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    return names | {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}


def run_on_loading(body: list[ast.stmt]) -> Iterator[ast.AST]:
    """The parts of a module that call something when it is loaded."""
    for statement in body:
        if isinstance(statement, Definition):
            yield from statement.decorator_list
        if isinstance(statement, ast.ClassDef):
            yield from run_on_loading(statement.body)
        elif not isinstance(statement, Function) and calls_something(statement):
            yield statement


def calls_something(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda):
        return False
    return any(isinstance(node, ast.Call) for node in ast.walk(statement))


def names_used_on_loading(module: ast.Module) -> set[str]:
    """With those in the functions and classes that such code names, and so on."""
    definitions: list[tuple[str, ast.AST]] = [
        (node.name, node) for node in ast.walk(module) if isinstance(node, Definition)
    ]
    for statement in module.body:
        if isinstance(statement, ast.Assign):
            definitions += [
                (name, statement) for target in statement.targets for name in names_in(target)
            ]
    used: set[str] = set()
    pending = list(run_on_loading(module.body))
    while pending:
        new = names_in(pending.pop()) - used
        used |= new
        pending += [node for name, node in definitions if name in new]
    return used


def owner_of(module: ast.Module, function: str) -> str | None:
    """The class that has the function as a method, "" if it is free, or None if it is absent."""
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    classes.sort(key=lambda node: node.name != "Solution")
    for name, body in [("", module.body), *((node.name, node.body) for node in classes)]:
        for node in body:
            if isinstance(node, Function) and node.name == function:
                return name
            if isinstance(node, ast.Assign) and any(function in names_in(t) for t in node.targets):
                return name
    return None


def is_only_definitions(module: ast.Module) -> bool:
    """Calls to the interpreter's settings do not count, but any other may start a program."""
    calls = [node for node in module.body if isinstance(node, ast.Expr) and calls_something(node)]
    is_idle = all("sys" in names_in(call) and "exit" not in names_in(call) for call in calls)
    return is_idle and any(isinstance(node, Definition) for node in module.body)
