"""A difference in words."""

import re
from typing import NamedTuple

from .difference import AFTER, BEFORE, Difference, Place

UNIT_NAMES = {"": "the end of the output", "\n": "the end of the line", " ": "a space"}


class Account(NamedTuple):
    sentence: str
    expected: str  # the part of each text around the difference
    got: str


def account_of(difference: Difference, printed_nothing: bool) -> Account:
    expected, got = difference.expected, difference.got
    place = got if got.after or not expected.after else expected
    sentence = (
        f"line {place.line}, column {place.column}: "
        f"expected {name_of(expected.unit)}, got {name_of(got.unit)}"
    )
    if re.search("[\udc80-\udcff]", got.unit):
        sentence += " (the output is not UTF-8)"
    elif printed_nothing:
        sentence += " (the program printed nothing)"
    elif difference.only:
        sentence += f" (only {difference.only} differs)"
    show_spaces = " " in expected.unit + got.unit
    return Account(sentence, excerpt(expected, show_spaces), excerpt(got, show_spaces))


def name_of(unit: str) -> str:
    if unit in UNIT_NAMES:
        return UNIT_NAMES[unit]
    is_lookalike = len(unit) == 1 and not unit.isascii() and unit.isprintable()
    return f"'{unit}' (U+{ord(unit):04X})" if is_lookalike else f"'{unit[:AFTER]}'"


def excerpt(place: Place, show_spaces: bool) -> str:
    rest, _, _ = place.after.partition("\n")
    text = place.before + rest[:AFTER]
    if show_spaces:
        text = text.replace(" ", "\N{MIDDLE DOT}")
    if place.column > BEFORE + 1:
        text = f"...{text}"
    if len(rest) > AFTER:
        text = f"{text}..."
    return text or ("(an empty line)" if place.after else "(nothing)")
