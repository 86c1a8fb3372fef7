"""Judge again whenever the source is saved."""

import time
from collections.abc import Callable
from pathlib import Path

from ..commands.attempts import source_of
from ..options import RunOptions
from ..records import Fault
from ..reports.console import Console
from ..reports.escaping import visible
from ..running.workspace import Stamp, stamp_of

POLL_SECONDS = 0.05


def watch(options: RunOptions, console: Console, run: Callable[[RunOptions, Console], int]) -> int:
    """Ends only by a signal, or by a fault in the first run, which no save would cure."""
    source = source_of(options.attempt)
    if not source:
        raise Fault("--watch needs a source file to watch: give -s FILE, or S=FILE with make")
    saved, is_first = stamp_of(source), True
    while True:
        if not options.json:
            console.start_afresh()
        try:
            run(options, console)
        except Fault as fault:
            if is_first:
                raise
            console.error(str(fault))
        console.aside([f"watching {visible(str(source))}; Ctrl-C ends"])
        saved, is_first = next_save(source, saved), False


def next_save(source: Path, last: Stamp | None) -> Stamp:
    """Wait until the file differs and has come to rest. An editor may remove it in between."""
    previous = None
    while True:
        time.sleep(POLL_SECONDS)
        now = stamp_of(source)
        if now and now != last and now == previous:
            return now
        previous = now
