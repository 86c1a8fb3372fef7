"""Small pieces of English that messages share."""

from collections.abc import Sequence
from pathlib import Path
from shlex import quote


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def some_of(names: Sequence[str], most: int = 4) -> str:
    """The first few names, and how many follow."""
    shown = ", ".join(names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most} more"


def suggest(word: str, known: Sequence[str]) -> str:
    """The end of a message about an unknown name."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), known, 1)
    return f"did you mean {close[0]}?" if close else f"known names include {some_of(known, 14)}"


def python_2_advice(source: Path) -> str:
    command = quote(f"python2 {quote(str(source))}")
    return f"this looks like Python 2; to run it as that, use -c {command}"


def clip(text: str, most: int, *, end: bool = False) -> str:
    """The first or the last few lines of a text, with dots where it was cut."""
    lines = text.replace("\r\n", "\n").strip("\n").split("\n")
    if len(lines) > most and end:
        lines = [f"... {lines[-most]}", *lines[len(lines) - most + 1 :]]
    elif len(lines) > most:
        lines = [*lines[: most - 1], f"{lines[most - 1]} ..."]
    return "\n".join(line if len(line) <= 200 else line[:197] + "..." for line in lines)
