"""Ending in good order on Ctrl-C and its relatives."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def interrupts() -> list[signal.Signals]:
    """The signals that end the judge. Under nohup, a hang-up does not."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    return numbers


def exit_on_interrupt() -> None:
    """Turn the first interrupt into SystemExit, so that every `finally` runs to its end."""

    def stop(number: int, _: object) -> None:
        for each in interrupts():
            signal.signal(each, signal.SIG_IGN)
        sys.exit(128 + number)

    for number in interrupts():
        signal.signal(number, stop)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Make an interrupt wait for the end of the block."""
    caught: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: caught.append(number))
        for number in interrupts()
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
