"""A private likeness of the current folder, so that what a program writes there harms nothing.

Relative paths lead to the same contents as in the real folder, also through `..`. The nearest
small files and folders are copies, and the rest are links. After a run that changed anything,
the whole likeness is made afresh.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..records import Files

MOST_COPIES = 20  # each is looked at after every run
LARGEST_COPY = 1 << 20
NOT_COPIED = (".", "__pycache__", "gridjudge-")  # the folders of tools, and our own


class Stamp(NamedTuple):
    """Enough about a file to notice that it has been written or replaced."""

    modified: int
    changed: int
    size: int
    inode: int


def stamp_of(path: str | Path) -> Stamp | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)


def time_of(path: str) -> int | None:
    try:
        return os.lstat(path).st_mtime_ns
    except OSError:
        return None


def remove_tree(folder: Path) -> None:
    """Remove a folder, even one in which a program has taken away our rights."""
    shutil.rmtree(folder, ignore_errors=True)
    if folder.is_dir() and not folder.is_symlink():
        with suppress(OSError):
            folder.chmod(0o700)
            for child in folder.iterdir():
                remove_tree(child)
        shutil.rmtree(folder, ignore_errors=True)


def entries_of(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except OSError:
        return []


class Workspace:
    def __init__(self, scratch: Path) -> None:
        self.top = scratch / "view"  # stands for /
        self.temporary = scratch / "tmp"
        self.temporary.mkdir()
        self.real = Path.cwd()
        self.here = self.likeness(self.real)
        self.times: dict[str, int | None] = {}  # empty when the likeness must be made afresh
        self.names: set[str] = set()

    def likeness(self, real: Path) -> Path:
        return self.top / real.relative_to("/")

    def with_real_paths(self, text: str) -> str:
        return text.replace(str(self.top), "")

    def prepare(self, files: Files, stdin: Path) -> Path:
        """Return the folder to run in, as clean as for the first run."""
        if not self.times:
            self.make()
        for name in files.names:
            (self.here / name).unlink(missing_ok=True)
        if files.input:
            shutil.copyfile(stdin, self.here / files.input)
        return self.here

    def make(self) -> None:
        remove_tree(self.top)
        self.here.mkdir(parents=True)
        for parent in self.real.parents:
            on_the_way = self.real.parts[len(parent.parts)]
            likeness = self.likeness(parent)
            for entry in entries_of(parent):
                if entry.name != on_the_way:
                    os.symlink(entry.path, f"{likeness}/{entry.name}")
        copies = [self.likeness(parent) for parent in self.real.parents[:1]]
        copies += [self.temporary, self.here, *self.copy_nearest()]
        for path in copies:
            if path.is_dir():
                os.utime(path, (0, 0))  # so that a change shows, however coarse the clock
        self.times = {str(path): time_of(str(path)) for path in copies}
        self.names = set(os.listdir(self.here))

    def copy_nearest(self) -> list[Path]:
        """Fill the current folder's likeness, breadth first. Return what is a copy, not a link."""
        copies: list[Path] = []
        folders = [self.real]
        for folder in folders:
            for entry in sorted(entries_of(folder), key=files_then_newest):
                likeness = f"{self.top}{entry.path}"
                if len(copies) >= MOST_COPIES or not self.copy(entry, Path(likeness)):
                    os.symlink(entry.path, likeness)
                    continue
                copies.append(Path(likeness))
                if entry.is_dir():
                    folders.append(Path(entry.path))
        return copies

    def copy(self, entry: os.DirEntry[str], likeness: Path) -> bool:
        """Copy a small file, or start the copy of a small folder. Return whether that was done."""
        with suppress(OSError):
            if entry.is_file(follow_symlinks=False) and entry.stat().st_size <= LARGEST_COPY:
                shutil.copy2(entry, likeness)
                return True
            ordinary = entry.is_dir(follow_symlinks=False) and not entry.name.startswith(NOT_COPIED)
            if ordinary and len(os.listdir(entry)) <= MOST_COPIES:
                likeness.mkdir()
                return True
        likeness.unlink(missing_ok=True)
        return False

    def collect(self, files: Files, output: Path) -> list[str]:
        """Return the names that the last run wrote here. An output file replaces the output."""
        changed = {path for path, time in self.times.items() if time_of(path) != time}
        if not changed:
            return []
        self.times = {}
        remove_tree(self.temporary)
        self.temporary.mkdir(exist_ok=True)
        written = [
            entry.name
            for entry in entries_of(self.here)
            if entry.is_file(follow_symlinks=False)
            and entry.name != files.input
            and (
                entry.path in changed or entry.name not in self.names or entry.name == files.output
            )
        ]
        if files.output in written:
            os.replace(self.here / files.output, output)
        return sorted(written)


def files_then_newest(entry: os.DirEntry[str]) -> tuple[bool, int]:
    """The order in which to spend the copies: a program's scratch files tend to be new."""
    return entry.is_dir(follow_symlinks=False), -(time_of(entry.path) or 0)
