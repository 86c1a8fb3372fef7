"""Runs a Python file, and then its driver. It is a script that the judge starts and never imports.

box_loader.py FILE FUNCTION drive SIGNATURE DRIVER  calls the function through the driver's code.
box_loader.py FILE FUNCTION inspect FOLDER          leaves a file there that says what FILE holds.
"""

import __future__

import inspect
import re
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any

Names = dict[str, Any]  # all that the user's file defines
Function = Callable[..., object]

# This script and the driver. By the time that Python reports an error, __file__ may be gone.
OWN_FILES = __file__, "<string>"


def load(path: str) -> Names:
    """Run the file as the main program, until its threads have ended."""
    module = ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    sys.argv[:] = [path]
    sys.path.insert(0, str(Path(path).parent))
    # Annotations are not evaluated, since a site may import List and its like above the box.
    code = compile(Path(path).read_bytes(), path, "exec", __future__.annotations.compiler_flag)
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.main_thread() and not thread.daemon:
            thread.join()
    return vars(module)


def class_with(method: str, names: Names) -> Any:
    """The first class that has the method, or None. Solution comes before any other."""
    for value in names.get("Solution"), *names.values():
        if inspect.isclass(value) and hasattr(value, method):
            return value
    return None


def is_required(parameter: inspect.Parameter) -> bool:
    is_positional = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
    return is_positional and parameter.default is parameter.empty


def adapted(function: Function, signature: str) -> Function:
    """The function, given only the last arguments if it takes fewer than the starter's.

    Its optional parameters are its own affair, unless it names some parameter as the starter does.
    """
    own = inspect.signature(function).parameters
    starters = re.findall(r"[(,]\s*(\w+)", signature)
    if any(name == starters_name for name, starters_name in zip(own, starters)):
        number = len(own)
    else:
        number = sum(map(is_required, own.values()))
    return lambda *arguments: function(*arguments[-number:])  # for 0, as with *rest, that is all


def without_own_frames(
    kind: type[BaseException], error: BaseException, frames: TracebackType | None
) -> None:
    while frames and frames.tb_frame.f_code.co_filename in OWN_FILES:
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def drive(names: Names, name: str, signature: str, driver: str) -> None:
    function = names.get(name) or getattr(class_with(name, names)(), name)
    exec(driver, {"__name__": "__main__", name: adapted(function, signature)})


def report(names: Names, name: str, folder: str) -> None:
    if name in names or class_with(name, names):
        Path(folder, "has-the-function").touch()
    elif any(getattr(value, "__module__", "") == "__main__" for value in names.values()):
        Path(folder, "has-other-functions").touch()


def main(path: str, name: str, task: str, *arguments: str) -> None:
    sys.excepthook = without_own_frames
    names = load(path)
    if task == "drive":
        drive(names, name, *arguments)
    else:
        report(names, name, *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
