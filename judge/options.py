"""What the command line asked for: one record for each command."""

from pathlib import Path
from typing import Any, NamedTuple


class Attempt(NamedTuple):
    """The program under test, and how to judge it. With neither, it is the problem's own."""

    source: str | None
    command: str | None
    debug: bool
    flags: dict[str, Any]  # keys of problem.toml

    @property
    def is_given(self) -> bool:
        return self.source is not None or self.command is not None


class RunOptions(NamedTuple):
    targets: list[str]
    attempt: Attempt
    patterns: list[str]
    jobs: int
    fail_fast: bool
    verbose: bool
    watch: bool
    json: bool
    junit: Path | None


class StressOptions(NamedTuple):
    problem: str | None
    attempt: Attempt
    seed: int
    runs: int | None
    out: Path | None
    generator: Path | None
    reference: Path | None


class PlayOptions(NamedTuple):
    problem: str
    case: str | None
    attempt: Attempt


class ExplainOptions(NamedTuple):
    problem: str
    case: str
    attempt: Attempt


class ShowOptions(NamedTuple):
    problem: str
    what: str  # rules, starter, plain or solution
    language: str | None
    function: bool


class VerifyOptions(NamedTuple):
    targets: list[str]
    regenerate: bool


Options = RunOptions | StressOptions | PlayOptions | ExplainOptions | ShowOptions | VerifyOptions
