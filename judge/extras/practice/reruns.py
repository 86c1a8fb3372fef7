"""Commands to paste, which keep this call's program and flags."""

import os
import shlex
import shutil
import sys
from argparse import Namespace


def own_name() -> list[str]:
    if not __name__.startswith("judge."):
        return ["gridjudge"]
    python = os.path.basename(sys.executable)
    return [python if shutil.which(python) else sys.executable, "-m", "judge"]


def command(args: Namespace, verb: str, target: str, *words: str) -> str:
    line = [*own_name(), verb, f"./{target}" if target.startswith("-") else target, *words]
    options = {
        "-s" if args.s else "-c": args.program,
        "--debug": args.debug or None,
        "--files": args.files,
    }
    options |= {"--" + key.replace("_", "-"): value for key, value in args.flags.items()}
    for flag, value in options.items():
        if value is not None:
            line += option(flag, value)
    return " ".join(map(quote, line))


def option(flag: str, value: object) -> list[str]:
    if value is True:
        return [flag]
    if isinstance(value, list):
        return [flag, *value]
    word = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return [f"{flag}={word}"] if word.startswith("-") else [flag, word]


def quote(word: str) -> str:
    """One word of a shell command, safe both to show and to paste."""
    if word.isprintable():
        return shlex.quote(word)
    return "$'" + "".join(f"\\{byte:03o}" for byte in os.fsencode(word)) + "'"
