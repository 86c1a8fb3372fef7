"""A rough reading of C++ and Java text. The compiler has the last word on what is found."""

import re
from typing import NamedTuple

NOT_CODE = r"""(?sx)
    //[^\n]* | /\*.*?\*/                # comments
    | "(\\.|[^"\\\n])*"                 # a string
    | '(\\.[^'\n]*|[^'\\\n])'           # a character
"""
OPEN_SCOPE = r"\b(class|struct|namespace)\s+(\w+)[^;{(]*\{"  # such as: class B : public A {
# What may stand before a function's type, and is no part of it.
BEFORE_A_TYPE = r"(?m)[;{}]|^\s*#.*|\b(public|private|protected|static|inline|final)\b(\s*:(?!:))?"
INNERMOST_BLOCK = r"\{[^{}]*\}"
CPP_KINDS = {
    "nothing": "void",
    "text": r"string|string_view|char\s*\*",
    "character": "char",
    "number": r"((int|long|short|unsigned|bool|float|double)\s*)+",
    "pair": r"(pair|tuple)\s*<.*>",
}


class Scope(NamedTuple):
    kind: str  # class, struct or namespace
    name: str


class Definition(NamedTuple):
    scopes: list[Scope]  # around the function, from the outside in
    returns: str  # the type, as it is written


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
            found.append(Definition(scopes, type_at_end_of(before)))
    return min(found, key=lambda definition: len(definition.scopes), default=None)


def type_at_end_of(code: str) -> str:
    """From the code up to a function's name."""
    start = max((match.end() for match in re.finditer(BEFORE_A_TYPE, code)), default=0)
    return " ".join(code[start:].split())


def kind_of(cpp_type: str) -> str | None:
    """One name for all the C++ types that a driver treats alike. None for an unknown type."""
    bare = re.sub(r"\bconst\b|\bstd::|&", "", cpp_type).strip()
    if container := re.fullmatch(r"(vector|deque|list|set|unordered_set)\s*<(.*)>", bare):
        item = kind_of(container[2])
        return f"list of {item}" if item else None
    for kind, pattern in CPP_KINDS.items():
        if re.fullmatch(pattern, bare):
            return kind
    return None


def without_closed_blocks(code: str) -> str:
    while re.search(INNERMOST_BLOCK, code):
        code = re.sub(INNERMOST_BLOCK, ";", code)
    return code
