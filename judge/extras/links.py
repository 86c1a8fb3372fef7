"""A folder of links, for a program whose output files could land on expected files."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..cases import LAYOUTS, LONE_PAIR, pairs_in
from ..runner import Pool, Runner
from ..terminal import note, some_of


@lru_cache(1)
def expected_here(pool: Pool) -> set[str]:
    """The names of the cases' answers in the current folder."""
    here = {
        folder for folder in {file.parent for file in pool.stamps} if folder.resolve() == Path.cwd()
    }
    names = [file.name for file in pool.stamps if file.parent in here]
    return {answer for _, answer, *_ in pairs_in(names, *LAYOUTS, LONE_PAIR).values()}


def working_folder(pool: Pool, runner: Runner, files: list[str]) -> Path:
    """The current folder; or, under --files or where it holds answers, the runner's own.

    That is made once. It has a link to all but the answers, and so do its parents, so that .. works.
    """
    if not any(files) and not expected_here(pool):
        return Path.cwd()
    folder = Path(f"{runner.scratch}/links{Path.cwd()}")
    if not folder.exists():
        folder.mkdir(parents=True)
        link_entries(Path.cwd(), folder, expected_here(pool))
        for real, links in zip(Path.cwd().parents, folder.parents):
            link_entries(real, links, set(os.listdir(links)))
        pool.callback(note_what_is_lost, folder, files)
    return folder


def link_entries(real: Path, links: Path, left_out: set[str]) -> None:
    with suppress(PermissionError):
        for name in set(os.listdir(real)) - left_out:
            os.symlink(real / name, links / name)


def new_files(folder: Path) -> list[os.DirEntry[str]]:
    return [entry for entry in os.scandir(folder) if not entry.is_symlink()]


def note_what_is_lost(folder: Path, files: list[str]) -> None:
    if names := sorted({entry.name for entry in new_files(folder)} - set(files)):
        note(f"the program ran in a folder of links, so these are not kept: {some_of(names)}")
