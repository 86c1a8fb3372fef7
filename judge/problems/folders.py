"""Listing the files below a folder, and the problems that lie inside it."""

import os
import re
from collections import deque
from pathlib import Path
from typing import NamedTuple

from .origins import format_of


class Listing(NamedTuple):
    """Paths start from the folder that was listed."""

    files: list[str]
    problems: list[str]  # folders with a problem.toml
    packages: list[str]
    repeats: list[str]  # links to a folder that is already listed


def natural(name: str) -> tuple[list[str | int], str]:
    """A key that sorts 2 before 10."""
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def is_litter(name: str) -> bool:
    hidden = name.startswith(".") and not name.endswith((".cph", ".prob"))  # CPH hides its files
    return hidden or name.startswith("._") or name in ("__MACOSX", "__pycache__")


def walk(root: Path, seen: set[str]) -> Listing:
    """Each real folder is listed once, and under its own name if it has one. `seen` grows."""
    listing = Listing([], [], [], [])
    folders, links = deque[str](), deque[str]()

    def add_contents(prefix: str) -> None:
        for entry in sorted(os.scandir(root / prefix), key=lambda entry: entry.name):
            if is_litter(entry.name):
                continue
            if not entry.is_dir():
                listing.files.append(prefix + entry.name)
            elif entry.is_symlink():
                links.append(prefix + entry.name)
            else:
                folders.append(prefix + entry.name)

    seen.add(os.path.realpath(root))
    add_contents("")
    while folders or links:
        name = (folders or links).popleft()
        real = os.path.realpath(root / name)
        if real in seen:
            listing.repeats.append(name)
        elif (root / name / "problem.toml").exists():
            listing.problems.append(name)
        elif format_of(root / name):
            listing.packages.append(name)
        else:
            add_contents(f"{name}/")
        seen.add(real)
    return listing
