"""A rough reading of C++ and Java text. The compiler has the last word on what is found."""

import re
from typing import NamedTuple

NOT_CODE = r"""(?sx)
    //[^\n]* | /\*.*?\*/                # comments
    | "(\\.|[^"\\\n])*"                 # a string
    | '(\\.[^'\n]*|[^'\\\n])'           # a character
"""
OPEN_SCOPE = r"\b(class|struct|namespace)\s+(\w+)[^;{(]*\{"  # such as: class B : public A {
INNERMOST_BLOCK = r"\{[^{}]*\}"


class Scope(NamedTuple):
    kind: str  # class, struct or namespace
    name: str


class Definition(NamedTuple):
    scopes: list[Scope]  # around the function, from the outside in


def code_of(text: str) -> str:
    return re.sub(NOT_CODE, " ", text)


def mentions_main(text: str) -> bool:
    return bool(re.search(r"\bmain\b", code_of(text)))


def definition_of(function: str, text: str) -> Definition | None:
    """Of several, the outermost counts."""
    code = code_of(text)
    found = []
    for mention in re.finditer(rf"(?<![\w:.]){function}\s*\(", code):
        before = without_closed_blocks(code[: mention.start()])
        scopes = [Scope(kind, name) for kind, name in re.findall(OPEN_SCOPE, before)]
        is_in_a_body = before.count("{") != len(scopes)
        if not is_in_a_body:
            found.append(Definition(scopes))
    return min(found, key=lambda definition: len(definition.scopes), default=None)


def without_closed_blocks(code: str) -> str:
    while re.search(INNERMOST_BLOCK, code):
        code = re.sub(INNERMOST_BLOCK, ";", code)
    return code
