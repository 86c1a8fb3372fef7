"""Printing. Whatever a program printed, or a file is called, is shown as text."""

import os
import sys
from functools import cache


def is_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def valid(text: str) -> str:
    """The text, with each byte that is not UTF-8 as an escape."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def visible(text: str) -> str:
    """The text on one line, with every control code and invisible character as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in valid(text))


def say(*lines: str) -> None:
    """Print lines that are already safe to show."""
    progress("")
    print(*lines, sep="\n", flush=True)


def aside(*lines: str) -> None:
    progress("")
    print(*map(visible, lines), sep="\n", file=sys.stderr)


@cache
def note(text: str) -> None:
    """Say, once, what was seen and not applied."""
    aside(f"note: {text}")


def progress(text: str) -> None:
    """A remark that the next line replaces. Only a terminal gets it."""
    if is_terminal():
        print(f"{visible(text):39.39}", end="\r", flush=True)


def paint(text: str, is_good: bool) -> str:
    has_colour = is_terminal() and not os.environ.get("NO_COLOR")
    return f"\x1b[{32 if is_good else 31}m{text}\x1b[0m" if has_colour else text


def some_of(names: list[str]) -> str:
    return ", ".join(names[:6]) + f" and {len(names) - 6} more" * (len(names) > 6)
