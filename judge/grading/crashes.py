"""Reading what a runtime says when a program stops: the kind of error, and where it was."""

import re
from pathlib import Path
from typing import NamedTuple

from ..problems.text import read_text
from ..records import KEPT, Result, Verdict
from ..running.programs import Program

COLOUR = r"\x1b\[[0-9;]*m"
ERROR_NAME = r"\b\w+(?:Error|Exception)\b"
POSITION_DUMP = "Fatal Python error: Aborted\n"  # the answer to the launcher's SIGABRT
PYTHON_FRAME = r'File "(.*)", line (\d+)(,?) '
SANITIZER_START = r"(?m)^(={20,}\n|\w+Sanitizer:DEADLYSIGNAL|==\d+==|.*:\d+:\d+: runtime error: )"
SANITIZER_KINDS = (
    r"runtime error: (.*)",
    r"(Assertion .* failed)",
    r"terminate called after throwing an instance of '(.*)'",
    r"ERROR: \w+Sanitizer: (?:attempting )?([\w-]+)",
)


class Stop(NamedTuple):
    error: str  # such as IndexError or heap-buffer-overflow
    place: str
    stderr: str  # without the reports that the judge itself asked for


class Frame(NamedTuple):
    file: Path
    line: int
    is_in_traceback: bool


def with_stderr(result: Result, stderr: str, program: Program) -> Result:
    stop = read_stop(stderr, program, timed_out=result.verdict == Verdict.TLE)
    if result.verdict == Verdict.RE and stop.error:
        result = result._replace(reason=f"{result.reason}: {stop.error}")
    return result._replace(stderr=stop.stderr[-KEPT:], place=stop.place if result.failed else "")


def read_stop(stderr: str, program: Program, timed_out: bool) -> Stop:
    stderr = with_source_name(re.sub(COLOUR, "", stderr), program)
    if program.language == "python":
        own, _, dump = stderr.partition(POSITION_DUMP) if timed_out else (stderr, "", "")
        place = python_place(dump if timed_out else stderr, program.source)
        return Stop(last_error(own), place, own)
    place = first_place(stderr, program.source)
    if program.language in ("c", "c++") and (report := re.search(SANITIZER_START, stderr)):
        kinds = (re.search(pattern, stderr) for pattern in SANITIZER_KINDS)
        kind = next((match[1] for match in kinds if match), "")
        place = first_place(stderr[report.start() :], program.source)
        return Stop(kind, place, stderr[: report.start()])
    return Stop(last_error(stderr), place, stderr)


def with_source_name(stderr: str, program: Program) -> str:
    """Call the source what the user calls it, not what its compiled copy was called."""
    for alias in program.aliases:
        if program.source:
            escaped = alias.encode("ascii", "backslashreplace").decode()  # as Python's dump has it
            stderr = stderr.replace(alias, str(program.source))
            if escaped != alias:
                stderr = stderr.replace(escaped, str(program.source))
    return stderr


def last_error(stderr: str) -> str:
    names = re.findall(ERROR_NAME, stderr[-KEPT:])
    return names[-1] if names else ""


def python_place(text: str, source: Path | None) -> str:
    """A traceback ends with the innermost call. A dump, which has no comma, starts with it."""
    frames = [
        Frame(Path(file), int(line), is_in_traceback=bool(comma))
        for file, line, comma in re.findall(PYTHON_FRAME, text)
        if source is None or file == str(source)
    ]
    if not frames:
        return ""
    innermost = frames[-1] if frames[-1].is_in_traceback else frames[0]
    return describe_place(innermost.file, innermost.line)


def first_place(text: str, source: Path | None) -> str:
    match = source and re.search(rf"{re.escape(str(source))}(?::| on line )(\d+)", text)
    return describe_place(source, int(match[1])) if source and match else ""


def describe_place(file: Path, number: int) -> str:
    lines = read_text(file).split("\n") if file.is_file() else []
    code = lines[number - 1].strip() if 0 < number <= len(lines) else ""
    return f"{file.name}:{number}  {code}".rstrip()
