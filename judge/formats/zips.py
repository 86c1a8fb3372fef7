"""A zip of any of the other layouts."""

import shutil
import zipfile
from pathlib import Path

from ..problems.folders import is_litter
from ..records import Fault
from ..running.runner import FULL_DISK

MAX_UNPACKED_MB, MAX_MEMBERS = 512, 50000
NAMED_IN_UTF_8 = 0x800
EXECUTABLE = 0o100 << 16


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack into an empty folder, and return the folder that holds the contents."""
    try:
        with zipfile.ZipFile(archive) as bundle:
            members = bundle.infolist()
            size = sum(member.file_size for member in members)  # zipfile holds each to its word
            if size > MAX_UNPACKED_MB << 20 or len(members) > MAX_MEMBERS:
                raise ValueError(f"over the limit of {MAX_UNPACKED_MB} MB or {MAX_MEMBERS} files")
            for member in members:
                extract(bundle, member, folder)
    except Exception as error:  # a damaged archive raises many kinds
        if isinstance(error, OSError) and error.errno in FULL_DISK:
            raise
        raise Fault(f"{archive}: cannot unpack: {error}") from None
    top = list(folder.iterdir())
    wrapped = len(top) == 1 and top[0].is_dir() and top[0].name.lower() not in ("data", "tests")
    return top[0] if wrapped else folder


def extract(bundle: zipfile.ZipFile, member: zipfile.ZipInfo, folder: Path) -> None:
    name = name_of(member)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{name} is not deflated")  # the others unpack without bound
    if name.startswith("/") or ".." in name.split("/"):
        raise ValueError(f"{name} points outside the archive")
    parts = [part for part in Path(name).parts if part != ".timelimit"]  # hidden, yet a setting
    if name.endswith("/") or any(map(is_litter, parts)):
        return
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with bundle.open(member) as source, path.open("xb") as target:
        shutil.copyfileobj(source, target)
    if member.external_attr & EXECUTABLE:
        path.chmod(0o700)


def name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename.replace("\\", "/")
    if member.flag_bits & NAMED_IN_UTF_8:
        return name
    guess = name.encode("cp437", "replace").decode(errors="replace")  # macOS does not say so
    return name if "\ufffd" in guess else guess
