"""A folder of links, for a program whose output files could land on expected files."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..cases import LAYOUTS, LONE_PAIR, pairs_in
from ..runner import Pool, Runner, stamp_of
from ..terminal import note, some_of

HERE = Path.cwd()


@lru_cache(1)
def expected_here(pool: Pool) -> set[str]:
    """The names of the cases' answers in the current folder."""
    known = set(pool.stamps.values())
    names = [name for name in os.listdir() if stamp_of(name) in known]
    return {answer for _, answer in pairs_in(names, *LAYOUTS, LONE_PAIR).values()}


def working_folder(pool: Pool, runner: Runner, files: list[str]) -> Path:
    """The current folder; or, under --files or where it holds answers, the runner's own.

    That is made once, with a link to all but the answers. So are its parents, so that .. works.
    """
    expected = expected_here(pool)
    if not any(files) and not expected:
        return HERE
    folder = Path(f"{runner.scratch}/links{HERE}")
    if not folder.exists():
        folder.mkdir(parents=True)
        link_entries(HERE, folder, *expected)
        for real, links in zip(HERE.parents, folder.parents):
            link_entries(real, links, *os.listdir(links))
        pool.callback(note_what_is_lost, folder, files)
    return folder


def link_entries(real: Path, links: Path, *left_out: str) -> None:
    with suppress(PermissionError):
        for name in set(os.listdir(real)).difference(left_out):
            os.symlink(real / name, links / name)


def note_what_is_lost(folder: Path, files: list[str]) -> None:
    if names := [
        each.name for each in os.scandir(folder) if not each.is_symlink() and each.name not in files
    ]:
        note(f"the program ran in a folder of links; not kept: {some_of(names)}")
