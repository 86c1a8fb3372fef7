"""Commands to paste, which keep this call's program and flags."""

import os
import shutil
import sys
from functools import cache

from ..options import Attempt
from ..records import Hint
from ..reports.escaping import quote


@cache
def own_name() -> tuple[str, ...]:
    if not __name__.startswith("judge."):
        return ("gridjudge",)
    python = os.path.basename(sys.executable)
    found = shutil.which(python)
    return (python if found else sys.executable, "-m", "judge")


def option(flag: str, value: object) -> list[str]:
    if value is True:
        return [flag]
    if isinstance(value, list):
        return [flag, *value]
    word = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return [f"{flag}={word}"] if word.startswith("-") else [flag, word]


def command(attempt: Attempt, verb: str, target: str, *words: str) -> str:
    line = [*own_name(), verb, f"./{target}" if target.startswith("-") else target, *words]
    options = {"-s": attempt.source, "-c": attempt.command, "--debug": attempt.debug or None}
    options |= {"--" + key.replace("_", "-"): value for key, value in attempt.flags.items()}
    for flag, value in options.items():
        if value is not None:
            line += option(flag, value)
    return " ".join(map(quote, line))


def rerun(attempt: Attempt, target: str, case: str) -> Hint:
    return Hint("rerun", command(attempt, "run", target, *option("--case", case)), is_command=True)


def see_it(attempt: Attempt, target: str, case: str) -> Hint:
    return Hint("see it", command(attempt, "explain", target, case), is_command=True)
