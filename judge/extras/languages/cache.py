"""The folder that keeps builds between calls. Any entry may vanish, or be damaged, at any time."""

import os
import shutil
import stat
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ...terminal import note

MOST_BYTES = 512 << 20
BLOCK = 4096  # what even an empty file is taken to cost


def open_cache() -> Path | None:
    if os.environ.get("GRIDJUDGE_NO_CACHE"):
        return None
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gridjudge")
        cache.mkdir(0o700, parents=True, exist_ok=True)
        status = cache.stat()
        if status.st_uid != os.getuid() or status.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
            raise PermissionError(f"another user can write there: {cache}")
        return cache.absolute()
    except (OSError, RuntimeError) as error:
        note(f"the build cache is not used: {error}")
        return None


def digest(*parts: object) -> str:
    """The name of the entry that is made from these parts."""
    from hashlib import sha256  # slow to load, and other languages need none

    text = "\0".join(map(str, parts))
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def store(entry: Path, make: Callable[[Path], object]) -> None:
    """`make` writes a file or a folder out of sight, and the entry appears by one rename."""
    with suppress(OSError):
        with TemporaryDirectory(dir=entry.parent) as staging:
            new = Path(staging, "new")
            make(new)
            new.replace(entry)
        drop_oldest(entry.parent)


def store_marker(entry: Path) -> None:
    """An empty entry, which says something only by being there."""
    with suppress(OSError):
        entry.touch()


def drop_oldest(cache: Path) -> None:
    total = 0
    for entry in sorted(cache.iterdir(), key=os.path.getmtime, reverse=True):
        total += sum(file.stat().st_size + BLOCK for file in (entry, *entry.rglob("*")))
        if total > MOST_BYTES:
            drop(entry)


def drop(entry: Path) -> None:
    with suppress(OSError):
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()


def mark_used(entry: Path) -> None:
    with suppress(OSError):
        os.utime(entry)


def store_executable(entry: Path, executable: Path) -> None:
    """It is compressed, which also makes any damage show."""
    store(entry, lambda new: new.write_bytes(zlib.compress(executable.read_bytes(), 1)))


def restore_executable(entry: Path, executable: Path) -> bool:
    """Return whether the entry was there, and whole."""
    try:
        executable.write_bytes(zlib.decompress(entry.read_bytes()))
    except (OSError, zlib.error):
        return False
    executable.chmod(0o700)
    mark_used(entry)
    return True
