"""Commands to paste, which keep this call's program and flags."""

import os
import shlex
import shutil
import sys

from ...options import IS_A_CHECKOUT, Options
from ...settings import flag_for


def run_command(options: Options, target: str, case: str) -> str:
    return command(options, "run", target, with_value("--case", case))


def explain_command(options: Options, target: str, case: str) -> str:
    return command(options, "explain", target, [case])


def command(options: Options, verb: str, target: str, case: list[str]) -> str:
    words = [*judge_words(), verb, path_word(target), *case, *flag_words(options)]
    return " ".join(map(quote, words))


def path_word(path: str) -> str:
    """A path that starts with a hyphen would be taken for a flag."""
    return f"./{path}" if path.startswith("-") else path


def judge_words() -> list[str]:
    if not IS_A_CHECKOUT:
        return ["gridjudge"]
    name = os.path.basename(sys.executable)
    return [name if shutil.which(name) else sys.executable, "-m", "judge"]


def flag_words(options: Options) -> list[str]:
    words = []
    if options.program is not None:
        words += with_value("-s" if options.source else "-c", options.program)
    if options.debug:
        words.append("--debug")
    for key, value in options.flags.items():
        if isinstance(value, bool):
            words.append(flag_for(key))
        elif isinstance(value, list):
            words += flag_for(key), *value
        else:
            words += with_value(flag_for(key), str(value))
    return words


def with_value(flag: str, value: str) -> list[str]:
    """On its own, a value that starts with a hyphen would be taken for a flag."""
    return [f"{flag}={value}"] if value.startswith("-") else [flag, value]


def quote(word: str) -> str:
    """One word of a shell command, safe both to show and to paste."""
    if word.isprintable():
        return shlex.quote(word)
    return "$'" + "".join(f"\\{byte:03o}" for byte in os.fsencode(word)) + "'"
