"""Printing. Whatever a program printed, or a file is called, is shown as text."""

import os
import sys
from collections.abc import Sequence
from functools import cache

from .errors import writing_to

PROGRESS_WIDTH = 39
GREEN = "\x1b[32m"
RED = "\x1b[31m"
PLAIN = "\x1b[0m"
MOST_NAMED = 6


def is_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def valid(text: str) -> str:
    """The text, with each byte that is not UTF-8 as an escape."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def visible(text: str) -> str:
    """The text on one line, with every control code and invisible character as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else escaped(char) for char in valid(text))


def escaped(text: str) -> str:
    return text.encode("unicode_escape").decode()


def say(*lines: str) -> None:
    """Print lines that are already safe to show."""
    progress("")
    with writing_to("standard output"):
        print(*lines, sep="\n", flush=True)


def aside(*lines: str) -> None:
    progress("")
    print(*map(visible, lines), sep="\n", file=sys.stderr)


def say_error(message: str) -> None:
    aside(*f"error: {message}".split("\n"))


@cache
def note(text: str) -> None:
    """Say, once, what was seen and not applied."""
    aside(f"note: {text}")


def progress(text: str) -> None:
    """A remark that the next line replaces. Only a terminal gets it."""
    if is_terminal():
        print(visible(text)[:PROGRESS_WIDTH].ljust(PROGRESS_WIDTH), end="\r", flush=True)


def paint(text: str, is_good: bool) -> str:
    if not is_terminal() or os.environ.get("NO_COLOR"):
        return text
    colour = GREEN if is_good else RED
    return f"{colour}{text}{PLAIN}"


def unpainted(text: str) -> str:
    return text.replace(GREEN, "").replace(RED, "").replace(PLAIN, "")


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def some_of(names: Sequence[str]) -> str:
    listed = ", ".join(names[:MOST_NAMED])
    if len(names) > MOST_NAMED:
        return f"{listed} and {len(names) - MOST_NAMED} more"
    return listed


def suggest(word: str, known: Sequence[str]) -> str:
    """The end of a message about an unknown name."""
    from difflib import get_close_matches  # slow to load

    if close := get_close_matches(word.lower(), known, 1):
        return f"did you mean {close[0]}?"
    return f"known names include {', '.join(known[:18])}"
