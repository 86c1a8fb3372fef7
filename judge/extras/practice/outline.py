"""Finding a function in C++ or Java text. The compiler has the last word on what is found."""

import re
from collections.abc import Iterator
from typing import NamedTuple

NOT_CODE = r"""(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.[^'\n]*|[^'\\\n])'"""
SCOPE = r"\b(class|struct|namespace|interface|enum|record)\s+(\w+)[^()]*$"


class Declaration(NamedTuple):
    classes: list[str]  # with namespaces, from the outermost
    is_method: bool
    parameters: int


def code_of(text: str) -> str:
    """The text without comments and strings."""
    return re.sub(NOT_CODE, " ", text)


def mentions_main(text: str) -> bool:
    return bool(re.search(r"\bmain\b", code_of(text)))


def declarations(text: str, function: str) -> Iterator[Declaration]:
    """Each place outside all function bodies where the name stands before a bracket."""
    code = re.sub(r"(?m)^\s*#.*", "", code_of(text))
    scopes: list[re.Match[str] | None] = []
    statement = 0
    for mark in re.finditer(rf"[{{}};]|(?<![\w:.]){function}\s*\(", code):
        if mark[0] == "{":
            scopes.append(re.search(SCOPE, code[statement : mark.start()]))
        elif mark[0] == "}":
            del scopes[-1:]
        elif mark[0] != ";" and all(scopes):
            named = [scope.groups() for scope in scopes if scope]
            is_method = any(kind != "namespace" for kind, _ in named)
            yield Declaration(
                [name for _, name in named], is_method, count_parameters(code[mark.end() :])
            )
        statement = mark.end()


def count_parameters(rest: str) -> int:
    """The text starts just inside the bracket."""
    depth, commas = 0, 0
    for position, char in enumerate(rest):
        if char == ")" and not depth:
            return commas + 1 if rest[:position].strip() else 0
        depth += (char in "(<{[") - (char in ")>}]")
        commas += char == "," and not depth
    return 0
