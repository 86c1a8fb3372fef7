"""Saying what stopped a call."""

from pathlib import Path

from .problem import PACKAGE, Fault

HAS_EXTRAS = (PACKAGE / "extras/__init__.py").exists()


def message_of(error: BaseException) -> str:
    if isinstance(error, Fault | OSError):
        return str(error)
    if isinstance(error, ImportError) and not HAS_EXTRAS:
        return "this call needs judge/extras/, which is missing"
    return f"this is the judge's own fault, at {place_of(error)}: {error!r}"


def place_of(error: BaseException) -> str:
    """The last line of the judge's own code that the error passed through."""
    from traceback import extract_tb  # slow to load

    frames = extract_tb(error.__traceback__)
    own = [frame for frame in frames if PACKAGE in Path(frame.filename).resolve().parents]
    frame = (own or frames)[-1]
    return f"{frame.filename}, line {frame.lineno}"
