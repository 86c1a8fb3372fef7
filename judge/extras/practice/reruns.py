"""Commands to paste, which keep this call's program and flags."""

import os
import shlex
import shutil
import sys
from argparse import Namespace

PYTHON = os.path.basename(sys.executable)
FROM_A_CHECKOUT = [PYTHON if shutil.which(PYTHON) else sys.executable, "-m", "judge"]
JUDGE = FROM_A_CHECKOUT if __name__.startswith("judge.") else ["gridjudge"]


def command(args: Namespace, verb: str, target: str, *words: str, case: str | None = None) -> str:
    line = [*JUDGE, verb, "./" * target.startswith("-") + target, *words]
    options = {
        "--case": case,
        "-s" if args.s else "-c": args.program,
        "--debug": args.debug or None,
    }
    for flag, value in (
        options | {f"--{key}".replace("_", "-"): args.flags[key] for key in args.flags}
    ).items():
        if value is True:
            line.append(flag)
        elif value is not None:
            line += [f"{flag}={value}"] if str(value).startswith("-") else [flag, str(value)]
    return " ".join(map(quote, line + (["--files", *args.files] if args.files else [])))


def quote(word: str) -> str:
    """One word of a shell command, safe both to show and to paste."""
    if word.isprintable():
        return shlex.quote(word)
    return "$'" + "".join(f"\\{byte:03o}" for byte in os.fsencode(word)) + "'"
