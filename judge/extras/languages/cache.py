"""The folder of the build cache. An entry appears by one rename, so it is whole or absent."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ...terminal import note

MOST_BYTES = 512 << 20


def open_cache() -> Path | None:
    if os.environ.get("GRIDJUDGE_NO_CACHE"):
        return None
    base = os.environ.get("XDG_CACHE_HOME", "")
    try:
        folder = Path(base if os.path.isabs(base) else Path.home() / ".cache", "gridjudge")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if folder.stat().st_uid != os.getuid() or folder.stat().st_mode & 0o022:
            raise PermissionError("another user can write there")
        if not os.access(folder, os.W_OK):
            raise PermissionError(f"{folder} cannot be written")
    except (OSError, RuntimeError) as error:
        note(f"the build cache is not used: {error}")
        return None
    return folder


def store(entry: Path, make: Callable[[Path], object]) -> None:
    """Let `make` write a file or a folder out of sight, and then give it the entry's name."""
    with suppress(OSError), TemporaryDirectory(dir=entry.parent) as staging:
        make(Path(staging, "new"))
        os.replace(Path(staging, "new"), entry)
    with suppress(OSError):
        trim(entry.parent)


def trim(cache: Path) -> None:
    """Drop what was used longest ago, until the rest fits."""
    total = 0
    for entry in sorted(cache.iterdir(), key=os.path.getmtime, reverse=True):
        total += sum(max(file.stat().st_size, 4096) for file in (entry, *entry.rglob("*")))
        if total > MOST_BYTES:
            remove = shutil.rmtree if entry.is_dir() else os.remove
            remove(entry)
