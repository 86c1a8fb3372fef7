"""The default output validator of the ICPC package format, as a checker in Kattis's convention.

It is a script of its own: default_validator.py INPUT ANSWER FEEDBACK/ [ARGUMENTS] < OUTPUT.
Like the format's, it works on bytes, so a byte-order mark or a CR is part of the output.
"""

import re
import sys
from decimal import Decimal
from itertools import pairwise, zip_longest

DECIMAL = rb"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?"
ACCEPTED, REJECTED = 42, 43


def difference(answer: bytes, output: bytes, arguments: list[str]) -> str:
    given = dict(pairwise(arguments))
    absolute, relative = (
        given.get(f"float_{kind}_tolerance", given.get("float_tolerance", ""))
        for kind in ("absolute", "relative")
    )
    ignores_case = "case_sensitive" not in arguments

    def is_same(wanted: bytes, got: bytes) -> bool:
        if wanted == got or (ignores_case and wanted.lower() == got.lower()):
            return True
        if not (
            (absolute or relative) and re.fullmatch(DECIMAL, wanted) and re.fullmatch(DECIMAL, got)
        ):
            return False
        value = Decimal(wanted.decode())
        margin = max(Decimal(absolute or 0), Decimal(relative or 0) * abs(value))
        return abs(value - Decimal(got.decode())) <= margin

    token = rb"\S+|\s" if "space_change_sensitive" in arguments else rb"\S+"
    for wanted, got in zip_longest(re.finditer(token, answer), re.finditer(token, output)):
        if not (wanted and got and is_same(wanted[0], got[0])):
            line = output.count(b"\n", 0, got.start() if got else len(output.rstrip())) + 1
            return f"line {line}: expected {name_of(wanted)}, got {name_of(got)}"
    return ""


def name_of(token: re.Match[bytes] | None) -> str:
    return repr(token[0][:40].decode(errors="replace")) if token else "the end of the output"


if __name__ == "__main__":
    with open(sys.argv[2], "rb") as answer:
        reason = difference(answer.read(), sys.stdin.buffer.read(), sys.argv[4:])
    sys.stdout.buffer.write(reason.encode())
    sys.exit(REJECTED if reason else ACCEPTED)
