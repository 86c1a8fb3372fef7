"""Runs a box and then its driver. Called as: python_loader.py BOX DRIVER FUNCTION CLASS.

It is a script of its own, which the judge starts and never imports.
"""

import __future__

import os
import sys
from types import CodeType, ModuleType, TracebackType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TAKES_ANY_NUMBER = 0x4  # a flag of a function's code


def compiled(path: str, shown: str) -> CodeType:
    """Annotations are not evaluated, since a site may import List and its like above the box."""
    with open(path, "rb") as file:
        code: CodeType = compile(file.read(), shown, "exec", __future__.annotations.compiler_flag)
    return code


def adapted(function: "Any") -> "Callable[..., object]":
    """The function, given only the last arguments if it takes fewer than the driver has."""
    code = getattr(function, "__code__", None)
    if not code or code.co_flags & TAKES_ANY_NUMBER:
        return lambda *arguments: function(*arguments)
    number = code.co_argcount - hasattr(function, "__self__")
    return lambda *arguments: function(*arguments[-number:])


def without_own_frames(kind: type[BaseException], error: BaseException, _: object) -> None:
    frames: TracebackType | None = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename in (__file__, "the driver"):
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def main() -> None:
    _, box_path, driver_path, name, owner = sys.argv
    sys.argv[:] = [box_path]
    sys.path.insert(0, os.path.dirname(box_path))
    sys.excepthook = without_own_frames
    box = sys.modules["box"] = ModuleType("box")
    box.__file__ = box_path
    exec(compiled(box_path, box_path), vars(box))
    function = getattr(box, name) if not owner else method_of(getattr(box, owner), name)
    exec(compiled(driver_path, "the driver"), {"__name__": "__main__", name: adapted(function)})


def method_of(owner: type, name: str) -> "Any":
    is_static = isinstance(vars(owner)[name], staticmethod | classmethod)
    return getattr(owner if is_static else owner(), name)


if __name__ == "__main__":
    main()
