"""Judge again whenever the source, a file of code beside it, or a case is saved."""

import re
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...cases import LONE_PAIR, files_in, pairs_in, path_of
from ...problem import Fault, bundled
from ...runner import stamp_of
from ...terminal import aside, is_terminal, note
from ..languages.table import ENDINGS

POLL_SECONDS = 0.1
CODE_ENDINGS = *ENDINGS, ".h", ".hh", ".hpp", ".hxx", ".inc"
SETTINGS = r"(?s)(.*/)?(problem\.(toml|yaml|xml)|info\.toml)|.*\.prob"

Stamps = dict[Path, tuple[int, ...]]


def watch(args: Namespace, run: Callable[[], int]) -> int:
    """Ends only by a signal, or by a fault in the first run while nothing was being saved."""
    if not args.source:
        raise Fault("--watch needs a source file to watch: give -s FILE, or S=FILE with make")
    saved, is_first = stamps(args), True
    while True:
        note.cache_clear()
        if is_terminal() and not args.json:
            print("\x1b[H\x1b[2J", end="")  # a new screen
        try:
            run()
        except (Fault, FileNotFoundError) as fault:
            if is_first and stamps(args) == saved:
                raise
            aside(*f"error: {fault}".split("\n"))
        aside(f"watching {args.source} and the cases; Ctrl-C ends")
        saved, is_first = next_save(args, saved), False


def stamps(args: Namespace) -> Stamps:
    """Other files are left out, since the program itself may write them."""
    beside = args.source.parent.glob("[!.]*")
    paths = [args.source, *(path for path in beside if path.suffix.lower() in CODE_ENDINGS)]
    for target in args.targets or bundled():
        with suppress(Fault, OSError):
            root = path_of(target)
            files = files_in(root) if root.is_dir() else []
            pairs = pairs_in(files) or pairs_in(files, LONE_PAIR)
            names = {*pairs, *(answer for _, answer in pairs.values())}
            paths += [
                root / name for name in files if name in names or re.fullmatch(SETTINGS, name)
            ] or [root]
    return {path: stamp_of(path) for path in paths}


def next_save(args: Namespace, last: Stamps) -> Stamps:
    """Wait until the files differ and have come to rest. An editor may remove one in between."""
    previous = None
    while True:
        time.sleep(POLL_SECONDS)
        now = stamps(args)
        if now[args.source] and last != now == previous:
            return now
        previous = now
