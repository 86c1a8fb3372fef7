"""Runs a Python file, and then its driver. It is a script that the judge starts and never imports.

box_loader.py FILE FUNCTION SIGNATURE DRIVER  calls the file's function through the driver's code.
box_loader.py FILE FUNCTION REPORT            only writes to REPORT what the file holds.
"""

import __future__

import inspect
import re
import sys
import threading
from pathlib import Path
from types import ModuleType
from typing import Any


def load(path: str) -> dict[str, Any]:
    """Run the file as the main program, until its threads have ended. Return its names."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__, sys.argv[:] = path, [path]
    sys.path.insert(0, str(Path(path).parent))
    # Annotations are not evaluated, since a site may import List and its like above the box.
    code = compile(Path(path).read_bytes(), path, "exec", __future__.annotations.compiler_flag)
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code:
            raise
    for thread in threading.enumerate()[1:]:
        if not thread.daemon:
            thread.join()
    return vars(module)


def adapted(function: Any, signature: str) -> Any:
    """The function, given only the last arguments if it takes fewer than the starter's.

    Its optional parameters are its own affair, unless it names some parameter as the starter does.
    """
    own = inspect.signature(function).parameters
    required = sum(
        each.default is each.empty and each.kind < each.VAR_POSITIONAL for each in own.values()
    )
    is_like_starter = any(map(str.__eq__, own, re.findall(r"[(,]\s*(\w+)", signature)))
    number = len(own) if is_like_starter else required  # and 0 means all of them
    return lambda *arguments: function(*arguments[-number:])


def without_own_frames(kind: Any, error: BaseException, frames: Any) -> None:
    while frames and frames.tb_frame.f_code.co_filename in (__file__, "<string>"):
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def main(path: str, name: str, *rest: str) -> None:
    sys.excepthook = without_own_frames
    names = load(path)
    owners = [
        each
        for each in (names.get("Solution"), *names.values())
        if inspect.isclass(each) and hasattr(each, name)
    ]
    match rest:
        case signature, driver:
            function = names.get(name) or getattr(owners[0](), name)
            exec(driver, {"__name__": "__main__", name: adapted(function, signature)})
        case [report] if name in names or owners:
            Path(report).write_text("found")
        case [report] if any(
            getattr(each, "__module__", "") == "__main__" for each in names.values()
        ):
            Path(report).write_text("only other functions")


if __name__ == "__main__":
    main(*sys.argv[1:])
