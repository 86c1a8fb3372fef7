"""Small pieces of English that the extras share."""

import shlex
from pathlib import Path


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def python_2_advice(source: Path) -> str:
    command = shlex.quote(shlex.join(["python2", str(source)]))
    return f"this looks like Python 2; to run it as that, use -c {command}"


def clip(text: str, most: int) -> str:
    """The first few lines of a text, for an error message."""
    lines = [line[:200] for line in text.strip("\n").split("\n")]
    return "\n".join(lines if len(lines) <= most else [*lines[:most], "..."])
