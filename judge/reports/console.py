"""Standard output and standard error: lines, notes, colour and passing remarks."""

import os
import sys
from contextlib import suppress

from ..records import Result, Verdict
from .details import Room, detail_lines, reason_lines
from .escaping import visible, visible_lines

INDENT = "    "
USUAL_SIZE = os.terminal_size((80, 24))


class Console:
    """Whatever is passed to it is escaped, but for `write`."""

    def __init__(self) -> None:
        self.is_live = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.has_colour = self.is_live and not os.environ.get("NO_COLOR")
        self.shows_progress = self.is_live
        self.remark = ""
        self.notes: set[str] = set()
        self.rows_used = 0

    @property
    def size(self) -> os.terminal_size:
        with suppress(OSError):
            if all(size := os.get_terminal_size(sys.stdout.fileno())):
                return size
        return USUAL_SIZE

    def rows_of(self, lines: list[str]) -> int:
        """How many rows the lines take on the screen, where long ones wrap."""
        columns = self.size.columns
        return sum(max(len(line) - 1, 0) // columns + 1 for line in lines)

    def write(self, lines: list[str]) -> None:
        self.clear_progress()
        sys.stdout.write("".join(f"{line}\n" for line in lines))
        sys.stdout.flush()
        if self.is_live:
            self.rows_used += self.rows_of(lines)

    def say(self, text: str = "") -> None:
        self.write(visible_lines(text))

    def line(self, text: str) -> None:
        """One line, even if a name in it holds a line end."""
        self.write([visible(text)])

    def raw(self, data: bytes) -> None:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()

    def note(self, text: str) -> None:
        """Each note is given once."""
        if text not in self.notes:
            self.notes.add(text)
            self.aside([f"note: {visible(text)}"])

    def error(self, text: str) -> None:
        self.aside(visible_lines(f"error: {text}".expandtabs(4)))

    def aside(self, lines: list[str]) -> None:
        self.clear_progress()
        with suppress(OSError):
            print(*lines, sep="\n", file=sys.stderr, flush=True)
        self.rows_used += self.rows_of(lines)

    def progress(self, text: str) -> None:
        """A remark that the next line replaces. Only a terminal gets it."""
        if self.shows_progress:
            self.clear_progress()
            self.remark = visible(text)[: self.size.columns - 1]
            sys.stdout.write(self.remark)
            sys.stdout.flush()

    def clear_progress(self) -> None:
        if self.remark:
            blank, self.remark = " " * len(self.remark), ""
            with suppress(OSError):  # the terminal may have gone
                sys.stdout.write(f"\r{blank}\r")
                sys.stdout.flush()

    def start_afresh(self) -> None:
        """Begin a new screen."""
        self.notes.clear()
        self.rows_used = 0
        if self.is_live:
            sys.stdout.write("\x1b[H\x1b[2J")

    def paint(self, text: str, good: bool) -> str:
        return f"\x1b[{32 if good else 31}m{text}\x1b[0m" if self.has_colour else text

    def room(self) -> Room:
        """The room for a result that has no screen to fit."""
        if self.is_live:
            return Room(width=max(self.size.columns, 40) - len(INDENT), is_screen=True)
        return Room()

    def headline(self, result: Result, title: str | None = None) -> str:
        verdict = self.paint(f"{result.verdict:<3}", not result.failed)
        if result.verdict == Verdict.CE:
            return f"{verdict} {visible(result.reason)}"
        title = visible(title or f"{result.problem}/{result.name}")
        return f"{verdict} {title:<52} {result.usage.cpu_s:5.2f} s {result.usage.memory_mb:4.0f} MB"

    def body(self, result: Result, room: Room) -> list[str]:
        reason = [] if result.verdict == Verdict.CE else reason_lines(result, room)
        return [INDENT + line for line in reason + detail_lines(result, room)]

    def result(self, result: Result, in_full: bool = True) -> None:
        """A result in full, or else its line and the start of its reason."""
        if in_full:
            lines = self.body(result, self.room())
        else:
            lines = [INDENT + line for line in reason_lines(result, Room())[:1]]
        self.write([self.headline(result), *lines])
