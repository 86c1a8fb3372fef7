"""The lines under a result: here, and only here, its fields are cut, escaped and joined."""

import re
import textwrap
from typing import NamedTuple

from ..phrases import clip
from ..records import Hint, Result, Verdict
from .escaping import visible, visible_lines

LABEL_WIDTH = 10
STACK_FRAMES = r'(?m)^(Traceback \(most recent call last\):|  File ".*(\n    .*)*|\s+at .*)(\n|$)'


class Room(NamedTuple):
    """How many lines each part may take, and how wide."""

    input: int = 18
    output: int = 5
    stderr: int = 8
    detail: int = 20
    width: int = 160
    is_screen: bool = False  # leave out what the other lines repeat, and wrap the prose


MESSAGE = Room(input=0)  # in JSON and JUnit


def reason_lines(result: Result, room: Room) -> list[str]:
    lines = visible_lines(result.reason.expandtabs(4)) if result.reason else []
    if room.is_screen:
        return [part for line in lines for part in textwrap.wrap(line, room.width, max_lines=3)]
    return lines


def detail_lines(result: Result, room: Room) -> list[str]:
    """All that follows the reason."""
    lines = []
    if result.detail and not (room.is_screen and result.verdict == Verdict.WA):
        lines += cut(result.detail, room.detail, room.width)
    if result.place:
        lines += labelled("where", cut(result.place, 1, room.width - LABEL_WIDTH))
    for label, text, most in texts_of(result, room):
        shown = cut(text, most, room.width - LABEL_WIDTH, end=label == "stderr")
        lines += labelled(label, shown)
    hints = list(result.hints)
    if result.assumption:
        hints.insert(0, Hint("note", f"this case rests on our assumption that {result.assumption}"))
    for hint in hints:
        lines += hint_lines(hint, room)
    return lines


def texts_of(result: Result, room: Room) -> list[tuple[str, str, int]]:
    """The labelled texts worth showing, and the lines that each may take."""
    texts = []
    if result.input and room.input:
        texts.append(("input", result.input, room.input))
    if result.expected:
        texts.append(("expected", folded(result.expected, room), room.output))
    if result.got or (result.expected and result.verdict == Verdict.WA):
        texts.append(("got", folded(result.got, room) or "(nothing)", room.output))
    stderr = result.stderr
    if room.is_screen and result.place:
        stderr = re.sub(STACK_FRAMES, "", stderr)
    if stderr.strip():
        texts.append(("stderr", stderr, room.stderr))
    return texts


def folded(text: str, room: Room) -> str:
    """Many short lines fit a screen better side by side."""
    lines = text.splitlines()
    is_tall = len(lines) > room.output and all(len(line) < room.width // 4 for line in lines)
    return " | ".join(lines) if room.is_screen and is_tall else text


def hint_lines(hint: Hint, room: Room) -> list[str]:
    text = visible(hint.text)
    if not room.is_screen:
        return labelled(f"{hint.label}:", [text])
    lines = [text] if hint.is_command else textwrap.wrap(text, room.width - LABEL_WIDTH)
    return labelled(hint.label, lines)


def cut(text: str, most: int, width: int, end: bool = False) -> list[str]:
    lines = visible_lines(clip(text, most, end=end).expandtabs(4))
    return [line if len(line) <= width else line[: width - 3] + "..." for line in lines]


def labelled(label: str, lines: list[str]) -> list[str]:
    labels = [label] + [""] * len(lines)
    return [f"{label:<{LABEL_WIDTH}}{line}".rstrip() for label, line in zip(labels, lines)]


def message_of(result: Result) -> str:
    if not result.failed:
        return ""
    return "\n".join(reason_lines(result, MESSAGE) + detail_lines(result, MESSAGE))
