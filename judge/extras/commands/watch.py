"""Judge again whenever the source, a file of code beside it, or a case is saved."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ...cases import SETTINGS_FILES, files_in, path_of
from ...errors import message_of
from ...options import Options
from ...pairing import paired_files, pairs_in
from ...problem import Fault
from ...stamps import Stamp, stamp_of
from ...terminal import aside, is_terminal, note, say_error
from ..languages.table import ENDINGS

POLL_SECONDS = 0.1
CODE_ENDINGS = *ENDINGS, ".h", ".hh", ".hpp", ".hxx", ".inc"
CLEAR_SCREEN = "\x1b[H\x1b[2J"

Stamps = dict[Path, Stamp | None]


def watch(options: Options, run: Callable[[], int]) -> int:
    """Ends only by a signal, or by a fault in the first run while nothing was being saved."""
    source, targets = options.source, options.targets
    if not source:
        raise Fault("--watch needs a source file to watch: give -s FILE, or S=FILE with make")
    saved = stamps(source, targets)
    is_first = True
    while True:
        note.cache_clear()
        if is_terminal() and not options.json:
            print(CLEAR_SCREEN, end="")
        try:
            run()
        except (Fault, FileNotFoundError) as error:
            if is_first and stamps(source, targets) == saved:
                raise
            say_error(message_of(error))
        aside(f"watching {source} and the cases; Ctrl-C ends")
        saved = next_save(source, targets, saved)
        is_first = False


def stamps(source: Path, targets: Sequence[str]) -> Stamps:
    """Other files are left out, since the program itself may write them."""
    beside = source.parent.glob("[!.]*")
    paths = [source, *(path for path in beside if path.suffix.lower() in CODE_ENDINGS)]
    return {path: stamp_of(path) for path in paths + files_of_targets(targets)}


def files_of_targets(targets: Sequence[str]) -> list[Path]:
    paths = []
    for target in targets:
        with suppress(Fault, OSError):  # the run will say what is wrong
            paths += files_of(path_of(target))
    return paths


def files_of(root: Path) -> list[Path]:
    """A target's cases and settings. A zip, or an empty folder, stands for itself."""
    files = files_in(root) if root.is_dir() else []
    paired = paired_files(pairs_in(files))
    return [root / file for file in files if file in paired or is_settings(file)] or [root]


def is_settings(file: str) -> bool:
    return os.path.basename(file) in SETTINGS_FILES or file.endswith(".prob")


def next_save(source: Path, targets: Sequence[str], last: Stamps) -> Stamps:
    """Wait until the files differ and have come to rest. An editor may remove one in between."""
    previous = None
    while True:
        time.sleep(POLL_SECONDS)
        now = stamps(source, targets)
        is_at_rest = now == previous and now[source] is not None
        if is_at_rest and now != last:
            return now
        previous = now
