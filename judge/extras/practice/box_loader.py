"""Runs a Python file, and then its driver. It is a script that the judge starts and never imports.

box_loader.py FILE FUNCTION PARAMETERS run DRIVER    call the file's function through the driver
box_loader.py FILE FUNCTION PARAMETERS try REPORT    only write what the file turned out to hold
"""

import __future__

import os
import sys
from types import FunctionType, ModuleType

TYPE_CHECKING = False  # importing typing would count against the box's time
if TYPE_CHECKING:
    from typing import Any

TAKES_ANY_NUMBER = 0x4  # a flag of a function's code


def execute(path: str, shown: str, names: "dict[str, Any]") -> None:
    """Annotations are not evaluated, since a site may import List and its like above the box."""
    with open(path, "rb") as file:
        exec(compile(file.read(), shown, "exec", __future__.annotations.compiler_flag), names)


def load(path: str) -> "dict[str, Any]":
    """Run the file as the main program, until its threads have ended. Return its names."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = path
    sys.argv[:] = [path]
    sys.path.insert(0, os.path.dirname(path))
    try:
        execute(path, path, vars(module))
    except SystemExit as ending:
        if ending.code:
            raise
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    return vars(module)


def owner_of(names: "dict[str, Any]", function: str) -> "Any":
    """The class that has the function as a method, if any."""
    classes = [names.get("Solution"), *names.values()]
    return next(
        (each for each in classes if isinstance(each, type) and hasattr(each, function)), None
    )


def function_of(names: "dict[str, Any]", name: str) -> "Any":
    if callable(names.get(name)):
        return names[name]
    owner = owner_of(names, name)
    is_static = isinstance(vars(owner).get(name), staticmethod | classmethod)
    return getattr(owner if is_static else owner(), name)


def adapted(function: "Any", parameters: "list[str]") -> "Any":
    """The function, given only the last arguments if it takes fewer than the starter's.

    Its optional parameters are its own affair, unless it names some parameter as the starter does.
    """
    original = function
    while hasattr(original, "__wrapped__"):
        original = original.__wrapped__
    code = getattr(original, "__code__", None)
    if not code or code.co_flags & TAKES_ANY_NUMBER:
        return function
    own = code.co_varnames[hasattr(function, "__self__") : code.co_argcount]
    required = len(own) - len(original.__defaults__ or ())
    is_like_starter = any(one == other for one, other in zip(own, parameters))
    number = len(own) if is_like_starter or required < 1 else required
    return lambda *arguments: function(*arguments[-number:])


def without_own_frames(kind: "type[BaseException]", error: BaseException, frames: "Any") -> None:
    while frames and frames.tb_frame.f_code.co_filename in (__file__, "the driver"):
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def main(path: str, name: str, parameters: str, mode: str, file: str) -> None:
    sys.excepthook = without_own_frames
    names = load(path)
    if mode == "run":
        function = adapted(function_of(names, name), parameters.split())
        execute(file, "the driver", {"__name__": "__main__", name: function})
        return
    with open(file, "w") as report:
        if callable(names.get(name)) or owner_of(names, name):
            report.write("the function")
        elif any(
            isinstance(each, FunctionType | type) and each.__module__ == "__main__"
            for each in names.values()
        ):
            report.write("other functions")


if __name__ == "__main__":
    main(*sys.argv[1:])
