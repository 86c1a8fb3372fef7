"""A Java box. The file is a whole program if one of its classes has a main method."""

import re
from collections.abc import Callable
from pathlib import Path

from ...problems.text import read_text
from ...running.builds import Build
from ...running.programs import Program
from ...running.toolchains import java
from . import Driver
from .outline import declarations, mentions_main

CALLER = Path(__file__).with_name("BoxCaller.java")
IMPORTS = r"(?s)(\s*(//[^\n]*|/\*.*?\*/|(import|package)\b[^;]*;))*"


def make(driver: Driver, build: Build, whole: Callable[[], Program]) -> Program:
    text = read_text(build.source)
    if mentions_main(text):
        try:
            return whole()
        except java.NoMain:
            pass
    if any(not each.is_method for each in declarations(text, driver.function)):
        text = inside_a_class(text)
    call = rf"(?:new \w+\(\)|\w+)\.{driver.function}\(([^()]*)\)"
    main = re.sub(call, r"BoxCaller.call(new Object[] {\1})", driver.text)
    main = re.sub(r"\bclass \w+", "class BoxDriver", main, count=1)
    classes = java.compile_classes(build, text, [build.copied("BoxDriver.java", main).path, CALLER])
    owners = [
        java_class
        for java_class in classes
        if any(method.name == driver.function for method in java_class.methods)
    ]
    if not owners:
        raise driver.missing(build.source)
    owner = min(owners, key=lambda java_class: java_class.short_name != "Solution")
    facts = {"class": owner.name, "function": driver.function, "signature": driver.signature}
    return java.program(build, "BoxDriver", *(f"-Dbox.{key}={fact}" for key, fact in facts.items()))


def inside_a_class(text: str) -> str:
    """For methods that stand alone. No line is added above them, so line numbers hold."""
    imports = re.match(IMPORTS, text)
    assert imports
    head, rest = text[: imports.end()], text[imports.end() :]
    gap = len(rest) - len(rest.lstrip())
    return f"{head}{rest[:gap]}class Solution {{ {rest[gap:]}\n}}\n"
