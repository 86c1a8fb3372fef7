"""The recipe for JavaScript."""

import json
from pathlib import Path

from ...records import Verdict
from ..builds import Build
from ..programs import Program, node_environment


def make(build: Build) -> Program:
    """A file runs in place, beside what it imports, unless a package.json would misread it."""
    declared = declared_type(build.path) if build.path.suffix.lower() == ".js" else None
    if declared:
        script = build.copied("main.cjs")
        is_script = build.run(["node", "--check", script.path]).verdict == Verdict.AC
        if declared != ("commonjs" if is_script else "module"):
            build = script if is_script else build.copied("main.mjs")
    build.check(build.run(["node", "--check", build.path]))
    program = build.program("node", "node", "--stack-size=2000000", build.path)
    return program._replace(environment=node_environment())


def declared_type(source: Path) -> str | None:
    """What the nearest package.json says that .js files are, if it says anything."""
    for folder in source.resolve().parents:
        file = folder / "package.json"
        if file.is_file():
            try:
                declared: str | None = json.loads(file.read_bytes()).get("type")
            except (OSError, ValueError, AttributeError):
                return "unreadable"
            return declared
    return None
