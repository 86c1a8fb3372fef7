"""Builds that are kept between calls, in the user's cache folder.

An entry is a folder of files and a manifest. The manifest holds the fingerprint of all that went
into the files, and a checksum of each. An entry appears by one rename, so it is whole or absent.
Whatever goes wrong here only means building again.
"""

import hashlib
import json
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..builds import Build
from ..workspace import stamp_of

MOST_BYTES = 512 << 20
MANIFEST = "manifest.json"
CLOCK_TICK_NS = 20_000_000  # a file's times may lag the clock by this much


class Ingredients(NamedTuple):
    """All that a build is made from."""

    fingerprint: str
    files: Sequence[str | Path]


def digest(*parts: object) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(
            hashlib.sha256(part if isinstance(part, bytes) else ascii(part).encode()).digest()
        )
    return hashed.hexdigest()


def checksums(folder: Path) -> dict[str, int]:
    """CRC-32 of each file. It guards against damage, and must be quick on 120 MB."""
    sums = {}
    for path in folder.rglob("*"):
        if path.is_file() and path.name != MANIFEST:
            total = 0
            with path.open("rb", buffering=0) as file:
                while chunk := file.read(1 << 20):
                    total = zlib.crc32(chunk, total)
            sums[str(path.relative_to(folder))] = total
    return sums


def matches(folder: Path, fingerprint: str) -> bool:
    """Is this folder an undamaged entry, made from these ingredients?"""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        return bool(manifest == {"fingerprint": fingerprint, "files": checksums(folder)})
    except (OSError, ValueError):
        return False


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def entry(self, *key: object) -> Path:
        return self.folder / digest(*key)[:32]

    def fetch(self, entry: Path, fingerprint: str, out: Path) -> bool:
        """Copy an entry out. The copy is what is checked, since another judge may be at work."""
        with suppress(OSError):
            shutil.copytree(entry, out, dirs_exist_ok=True)
            os.utime(entry)
        if matches(out, fingerprint):
            return True
        shutil.rmtree(out)
        out.mkdir()
        return False

    def store(self, entry: Path, fingerprint: str, fill: Callable[[Path], object]) -> None:
        """Make an entry from the files that `fill` puts into a folder."""
        with suppress(OSError), tempfile.TemporaryDirectory(dir=self.folder) as staging:
            new = Path(staging, "new")
            new.mkdir(0o700)
            fill(new)
            manifest = {"fingerprint": fingerprint, "files": checksums(new)}
            (new / MANIFEST).write_text(json.dumps(manifest))
            with suppress(FileNotFoundError):
                entry.rename(Path(staging, "old"))
            new.rename(entry)
        self.trim()

    def trim(self) -> None:
        """Drop what was used longest ago, until the rest fits."""
        total = 0
        with suppress(OSError):
            for entry in sorted(self.folder.iterdir(), key=os.path.getmtime, reverse=True):
                files = [entry, *entry.rglob("*")]
                total += sum(max(file.stat().st_size, 4096) for file in files)
                if total > MOST_BYTES and entry.is_dir():
                    shutil.rmtree(entry)
                elif total > MOST_BYTES:
                    entry.unlink()


def open_cache(note: Callable[[str], None]) -> Cache | None:
    if os.environ.get("GRIDJUDGE_NO_CACHE"):
        return None
    base = os.environ.get("XDG_CACHE_HOME", "")
    folder = Path(base if os.path.isabs(base) else os.path.expanduser("~/.cache"), "gridjudge")
    try:
        if not folder.is_absolute():
            raise FileNotFoundError("there is no home folder")
        folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        folder.mkdir(0o700, exist_ok=True)
        status = folder.stat()
        if status.st_uid != os.getuid() or status.st_mode & 0o022:
            raise PermissionError("another user can write there")
        if not os.access(folder, os.W_OK):
            raise PermissionError("it cannot be written")
        if status.st_mode & 0o077:
            folder.chmod(0o700)
    except OSError as error:
        note(f"builds are not kept in {folder}: {error.strerror or error}")
        return None
    return Cache(folder)


def build_or_reuse(
    build: Build,
    key: object,
    find_ingredients: Callable[[], Ingredients | None],
    make: Callable[[], bool],
) -> None:
    """Fill build.out, from the cache if the ingredients are the same as when it was kept.

    `find_ingredients` gives None if they cannot be known. `make` builds, and says whether it used
    nothing else.
    """
    cache = open_cache(build.pool.note)
    started = time.time_ns()
    build.progress(f"compiling {build.source.name}")
    if not cache:
        make()
        return
    entry = cache.entry(key, build.source.absolute(), build.path.read_bytes())
    if entry.exists():
        ingredients = find_ingredients()
        if ingredients and cache.fetch(entry, ingredients.fingerprint, build.out):
            return
        certain = make()
    else:  # there is nothing to reuse, so the compiler need not wait
        certain, ingredients = build.pool.both(make, find_ingredients)
    if certain and ingredients and are_older(ingredients.files, started):
        cache.store(
            entry,
            ingredients.fingerprint,
            lambda new: shutil.copytree(build.out, new, dirs_exist_ok=True),
        )


def are_older(files: Sequence[str | Path], moment_ns: int) -> bool:
    """A file that was saved during a build may have been read in either state."""
    stamps = map(stamp_of, files)
    return all(stamp and stamp.changed < moment_ns - CLOCK_TICK_NS for stamp in stamps)
