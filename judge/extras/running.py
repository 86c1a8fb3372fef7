"""Where a program runs, and the files that it uses in place of the standard streams.

A program that writes files could land on expected files. So under --files, or where the current
folder holds answers, it runs in a folder of links: one to each entry that is not an answer.
"""

import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..job import Run
from ..pool import Pool
from ..problem import Files, Problem
from ..program import Program
from ..runner import NO_INPUT, Runner, helper_limits
from ..stamps import UserFiles, stamp_of
from ..terminal import note, some_of

HERE = Path.cwd()


def run_with_files(
    pool: Pool,
    runner: Runner,
    problem: Problem,
    program: Program,
    stdin: Path,
    is_helper: bool = False,
) -> Run:
    """Leave the output in runner.output. A helper may use either the files or the streams."""
    limits = helper_limits() if is_helper else problem.limits
    folder = working_folder(pool, runner, problem.files)
    reads, writes = problem.files or Files()
    if writes:
        (folder / writes).unlink(missing_ok=True)
    if reads:
        (folder / reads).unlink(missing_ok=True)  # a copy onto a link would reach the user's file
        shutil.copyfile(stdin, folder / reads)
        if not is_helper:
            stdin = NO_INPUT
    run = runner.run(program, stdin, limits, runner.output, folder)
    if writes and (folder / writes).is_file():
        shutil.copyfile(folder / writes, runner.output)
        if runner.output.stat().st_size > limits.output * 2**20:
            run.fail("OLE", f"wrote more than {limits.output:g} MB")
    return run


def unwritten_file(pool: Pool, runner: Runner, problem: Problem) -> str:
    """The name of the output file, if the runner's last program failed to leave it."""
    if not problem.files or not problem.files.writes:
        return ""
    path = working_folder(pool, runner, problem.files) / problem.files.writes
    return "" if path.is_file() else problem.files.writes


@lru_cache(1)
def answers_here(user_files: UserFiles) -> set[str]:
    """The names of the cases' answers in the current folder. Stamps see through links."""
    stamps = {user_files.stamps[answer] for answer in user_files.answers} - {None}
    return {name for name in os.listdir() if stamp_of(name) in stamps}


def working_folder(pool: Pool, runner: Runner, files: Files | None) -> Path:
    """The current folder, or else the runner's folder of links, which is made once."""
    answers = answers_here(pool.user_files)
    if not files and not answers:
        return HERE
    folder = runner.scratch / "links" / HERE.relative_to("/")
    if not folder.exists():
        folder.mkdir(parents=True)
        link_entries(HERE, folder, left_out=answers)
        for real, links in zip(HERE.parents, folder.parents):  # so that .. works
            link_entries(real, links, left_out=os.listdir(links))
        pool.at_end.callback(note_what_is_lost, folder, files or Files())
    return folder


def link_entries(real: Path, links: Path, left_out: Collection[str]) -> None:
    with suppress(PermissionError):  # a parent folder need not be readable
        for name in os.listdir(real):
            if name not in left_out:
                os.symlink(real / name, links / name)


def note_what_is_lost(folder: Path, files: Files) -> None:
    made = [entry.name for entry in os.scandir(folder) if not entry.is_symlink()]
    if lost := [name for name in made if name not in files]:
        note(f"the program ran in a folder of links; not kept: {some_of(lost)}")
