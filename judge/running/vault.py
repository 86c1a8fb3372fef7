"""A safe copy of the case files. Verdicts rest on it, and a damaged file is put back from it.

A program's private folder cannot stop a write through an absolute path or a link.
"""

import itertools
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..problems.text import chunks_of
from ..records import Fault
from .workspace import Stamp, stamp_of

CHUNK = 1 << 20
MOST_BYTES = 256 << 20  # past this, the largest files are only watched


class Kept(NamedTuple):
    offset: int
    size: int


class Vault:
    """All the copies lie end to end in one file, which is far quicker than a file for each."""

    def __init__(self, file: Path) -> None:
        self.store = file.open("w+b")
        file.unlink()
        self.size = 0
        self.kept: dict[Path, Kept] = {}
        self.stamps: dict[Path, Stamp] = {}

    def keep(self, paths: Iterable[Path]) -> None:
        new = {
            path: stamp for path in paths if path not in self.stamps and (stamp := stamp_of(path))
        }
        self.stamps |= new
        for path in sorted(new, key=lambda path: new[path].size):
            if self.size + new[path].size > MOST_BYTES:
                break
            size = sum(map(self.store.write, chunks_of(path)))
            self.kept[path] = Kept(self.size, size)
            self.size += size
        self.store.flush()

    def chunks(self, kept: Kept) -> Iterator[bytes]:
        end = kept.offset + kept.size
        for start in range(kept.offset, end, CHUNK):
            yield os.pread(self.store.fileno(), min(CHUNK, end - start), start)

    def copy(self, path: Path, copy: Path) -> Path:
        """Write the file as it was before any program ran."""
        if path in self.kept:
            with open(os.open(copy, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
                file.writelines(self.chunks(self.kept[path]))
                file.truncate()  # far quicker than emptying or removing the last copy first
        elif path in self.stamps and stamp_of(path) != self.stamps[path]:
            raise Fault(f"{path} changed during the run, and was too large to keep a copy of")
        else:
            shutil.copyfile(path, copy)
        return copy

    def restore(self) -> list[str]:
        """Put back every file that has changed, and say what was done."""
        notes = []
        for path, stamp in self.stamps.items():
            if stamp_of(path) == stamp:
                continue
            try:
                if path not in self.kept:
                    notes.append(f"{path} changed during the run, and was too large to put back")
                elif not self.is_same(path, path):
                    notes.append(self.put_back(path))
            except OSError as error:
                notes.append(f"{path} changed during the run, and cannot be put back: {error}")
        return notes

    def is_same(self, path: Path, other: Path) -> bool:
        """Is the other file known to hold what this one held, byte for byte?"""
        kept, stamp = self.kept.get(path), stamp_of(other)
        if not kept or not stamp or stamp.size != kept.size:
            return False
        with open(other, "rb", buffering=0) as file:
            return all(file.read(len(chunk)) == chunk for chunk in self.chunks(kept))

    def put_back(self, path: Path) -> str:
        """The change may have been a person's, so what it left is kept too."""
        note = f"{path} changed during the run, and was put back"
        if path.is_file() and path.stat().st_size:
            names = (path.with_name(f"{path.name}.changed-{n}") for n in itertools.count(1))
            aside = next(name for name in names if not os.path.lexists(name))
            shutil.copyfile(path, aside)
            note += f"; the changed file is {aside.name}"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.writelines(self.chunks(self.kept[path]))
        return note
