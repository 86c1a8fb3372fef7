"""The default output validator of the ICPC package format, as a checker in Kattis's convention.

It is a script of its own: default_validator.py INPUT ANSWER FEEDBACK/ [ARGUMENTS] < OUTPUT.
Like the format's, it works on bytes, so a byte-order mark or a CR is part of the output.
"""

import re
import sys
from decimal import Decimal
from itertools import pairwise, zip_longest

DECIMAL = rb"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?"
ACCEPTED = 42
REJECTED = 43


class Rules:
    def __init__(self, arguments: list[str]) -> None:
        word_after = dict(pairwise(arguments))
        both = word_after.get("float_tolerance")
        self.absolute = word_after.get("float_absolute_tolerance", both)
        self.relative = word_after.get("float_relative_tolerance", both)
        self.ignores_case = "case_sensitive" not in arguments
        self.token = rb"\S+|\s" if "space_change_sensitive" in arguments else rb"\S+"

    def are_alike(self, wanted: bytes, got: bytes) -> bool:
        if wanted == got or (self.ignores_case and wanted.lower() == got.lower()):
            return True
        if self.absolute is None and self.relative is None:
            return False
        if not re.fullmatch(DECIMAL, wanted) or not re.fullmatch(DECIMAL, got):
            return False
        value = Decimal(wanted.decode())
        margin = max(Decimal(self.absolute or 0), Decimal(self.relative or 0) * abs(value))
        return abs(value - Decimal(got.decode())) <= margin


def difference(answer: bytes, output: bytes, rules: Rules) -> str:
    pairs = zip_longest(re.finditer(rules.token, answer), re.finditer(rules.token, output))
    for wanted, got in pairs:
        if not (wanted and got and rules.are_alike(wanted[0], got[0])):
            end = got.start() if got else len(output.rstrip())
            line = output.count(b"\n", 0, end) + 1
            reason = f"line {line}: expected {name_of(wanted)}, got {name_of(got)}"
            return reason if reason.isascii() else f"{reason} (one of these is not ASCII)"
    return ""


def name_of(token: re.Match[bytes] | None) -> str:
    return repr(token[0][:40].decode(errors="replace")) if token else "the end of the output"


def main(_input: str, answer: str, _feedback: str, *arguments: str) -> int:
    with open(answer, "rb") as file:
        reason = difference(file.read(), sys.stdin.buffer.read(), Rules(list(arguments)))
    sys.stdout.buffer.write(reason.encode())
    return REJECTED if reason else ACCEPTED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
