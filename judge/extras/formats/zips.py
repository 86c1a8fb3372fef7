"""A zip of any of the other layouts."""

import os
import shutil
import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ...cases import is_ignored
from ...errors import NO_ROOM
from ...problem import Fault

MAX_UNPACKED_MB = 512
MAX_MEMBERS = 50000
NAMED_IN_UTF_8 = 0x800


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack into a new folder, and return the folder that holds the contents."""
    folder.mkdir()
    try:
        with ZipFile(archive) as bundle:
            extract_all(bundle, folder)
    except Exception as error:  # a damaged archive raises many kinds
        if isinstance(error, OSError) and error.errno in NO_ROOM:
            raise
        raise Fault(f"{archive}: cannot unpack: {error}") from None
    top = [path for path in folder.iterdir() if not is_ignored(path.name)]
    is_wrapped = len(top) == 1 and top[0].is_dir() and top[0].name.lower() not in ("data", "tests")
    return top[0] if is_wrapped else folder


def extract_all(bundle: ZipFile, folder: Path) -> None:
    members = bundle.infolist()
    size = sum(member.file_size for member in members)  # zipfile holds each to its word
    if size > MAX_UNPACKED_MB << 20 or len(members) > MAX_MEMBERS:
        raise ValueError(f"over the limit of {MAX_UNPACKED_MB} MB or {MAX_MEMBERS} files")
    links = []
    for member in members:
        name = safe_name_of(member)
        if name.endswith("/"):
            continue
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with bundle.open(member) as source, path.open("xb") as target:
            shutil.copyfileobj(source, target)
        mode = member.external_attr >> 16  # the upper half holds the Unix mode
        if stat.S_ISLNK(mode):
            links.append(path)
        elif mode & stat.S_IXUSR:
            path.chmod(0o700)
    make_links(links, folder)  # only now, so that nothing is written through a link


def make_links(paths: list[Path], folder: Path) -> None:
    """Each file holds the path that its link leads to."""
    for path in paths:
        destination = os.fsdecode(path.read_bytes())
        path.unlink()
        path.symlink_to(destination)
    for path in paths:
        if not path.resolve().is_relative_to(folder):
            raise ValueError(f"the link {path.relative_to(folder)} leads outside the archive")


def safe_name_of(member: ZipInfo) -> str:
    name = name_of(member)
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError(f"{name} is not deflated")  # the others unpack without bound
    if name.startswith("/") or ".." in name.split("/"):
        raise ValueError(f"{name} points outside the archive")
    return name


def name_of(member: ZipInfo) -> str:
    name = member.filename.replace("\\", "/")
    if member.flag_bits & NAMED_IN_UTF_8:
        return name
    as_utf8 = name.encode("cp437", "replace").decode(errors="replace")  # macOS does not say so
    return name if "\ufffd" in as_utf8 else as_utf8
