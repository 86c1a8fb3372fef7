"""Judging a file that holds only the site's function or class, with the driver of the starter."""

from importlib import import_module
from pathlib import Path

from ..problems.parts import part
from ..problems.text import read_text
from ..records import Fault, Problem
from ..running.building import Builder
from ..running.languages import CPP_ENDINGS
from ..running.programs import Program
from .banner import ENDINGS, halves_of
from .drivers import Driver

LANGUAGES = {".py": "python", ".java": "java", **dict.fromkeys(CPP_ENDINGS, "cpp")}


def program_or_box(builder: Builder, problem: Problem, source: Path, debug: bool) -> Program:
    """A whole program is built as it is."""
    language = LANGUAGES.get(source.suffix.lower())
    driver = driver_of(problem, language) if language else None
    if not driver:
        return builder.program(source, debug)
    recipe = import_module(f".drivers.{language}", __package__)
    build = builder.start(source, debug)
    program: Program = recipe.make(driver, build, lambda: builder.program(source, debug))
    return program


def driver_of(problem: Problem, language: str) -> Driver | None:
    any_starter = part(problem, "starter")
    starter = any_starter and any_starter.with_suffix(ENDINGS[language])
    halves = halves_of(read_text(starter)) if starter and starter.is_file() else None
    if not halves:
        return None
    name = problem.settings.function
    lines = [line for line in halves.box.splitlines() if f"{name}(" in line]
    if not lines:
        raise Fault(f"{starter} does not define the function {name}")
    return Driver(name, lines[0].strip().rstrip(" {:"), halves.driver)
