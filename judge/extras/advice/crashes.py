"""Reading what a runtime says when a program stops: the kind of error, and where it was."""

import re
from pathlib import Path
from typing import NamedTuple

from ...program import Program
from ...result import KEPT, Result, SourceLine
from ...text import read_text

DECORATION = r"(?m)\x1b\[[0-9;]*m|^ {4,}~*\^+~*\n"  # colour, and Python's underlining
ERROR_NAME = r"\b\w+(?:Error|Exception)\b"
PYTHON_ERROR = r"""(?mx)
    ^Traceback\ \(most\ recent\ call\ last\):\n
    (?:\ .*\n)+             # the frames
    (?:[\w<>]+\.)* (\w+)    # the error's name, without its module
"""
POSITION_DUMP = "Fatal Python error: Aborted\n"  # the answer to the launcher's SIGABRT
TRACEBACK_FRAME = r'File "(.*)", line (\d+), '  # the innermost comes last
DUMP_FRAME = r'File "(.*)", line (\d+) in '  # the innermost comes first
# Only the end of stderr is shown, but most runtimes put their frames after the error's message.
AROUND_A_MESSAGE = r"""(?mx)
    ^Exception\ in\ thread\ ".*?"\ (java\.\w+\.)?          # Java
    | ^[ \t]+at\ .*\n | ^[ \t]+\.\.\.\ \d+\ more\n          # Java and Node
    | ^Node\.js\ v.*\n
    | ^goroutine\ \d+\ (?s:.*)                               # Go
    | ^note:\ run\ with\ .RUST_BACKTRACE.*\n
    | ^Stack\ trace:\n(\#\d+\ .*\n)+\ +thrown\ in\ .*\n      # PHP
"""
SANITIZER_START = r"(?m)^(={20,}\n|\w+Sanitizer:DEADLYSIGNAL|==\d+==|.*:\d+:\d+: runtime error: )"
SANITIZER_KINDS = (
    r"runtime error: (.*)",
    r"(Assertion .* failed)",
    r"terminate called after throwing an instance of '(.*)'",
    r"ERROR: \w+Sanitizer: (?:attempting )?([\w-]+)",
)


class Crash(NamedTuple):
    error: str  # its name or kind
    report: str  # the text that says where it was
    stderr: str  # without any report that only we asked for


def with_crash(result: Result, program: Program) -> Result:
    """The result with the error's name and its place."""
    stderr = with_users_name(re.sub(DECORATION, "", result.stderr), program)
    crash = crash_in(stderr, result, program)
    if result.verdict == "RE" and crash.error:
        result = result._replace(reason=f"{result.reason}: {crash.error}")
    return result._replace(
        stderr=crash.stderr,
        brief_stderr=re.sub(AROUND_A_MESSAGE, "", crash.stderr),
        where=place_in(crash.report, program.source),
    )


def with_users_name(stderr: str, program: Program) -> str:
    """Call the source what the user calls it."""
    if program.source is None:
        return stderr
    names = [str(program.source.absolute())]
    if program.alias:
        as_in_a_dump = program.alias.encode("ascii", "backslashreplace").decode()
        names = [program.alias, as_in_a_dump, *names]
    return re.sub("|".join(map(re.escape, names)), lambda _: str(program.source), stderr)


def crash_in(stderr: str, result: Result, program: Program) -> Crash:
    if program.is_debug and (start := re.search(SANITIZER_START, stderr)):
        return Crash(sanitizer_kind(stderr), stderr[start.start() :], stderr[: start.start()])
    if result.verdict == "TLE":
        own, _, dump = stderr.partition(POSITION_DUMP)
        return Crash("", dump, own)
    names = re.findall(PYTHON_ERROR, stderr) or re.findall(ERROR_NAME, stderr[-KEPT:])
    return Crash(names[-1] if names else "", stderr, stderr)


def sanitizer_kind(stderr: str) -> str:
    for pattern in SANITIZER_KINDS:
        if match := re.search(pattern, stderr):
            return match[1]
    return ""


def place_in(report: str, source: Path | None) -> SourceLine | None:
    """The innermost line of the source; or for a command, of any Python file."""
    frames = re.findall(DUMP_FRAME, report) or re.findall(TRACEBACK_FRAME, report)[::-1]
    for file, line in frames:
        if source is None or file == str(source):
            return line_of(Path(file), int(line))
    if source and (match := re.search(rf"{re.escape(str(source))}(?::| on line )(\d+)", report)):
        return line_of(source, int(match[1]))
    return None


def line_of(file: Path, number: int) -> SourceLine:
    lines = read_text(file).split("\n") if file.is_file() else []
    code = lines[number - 1].strip() if 1 <= number <= len(lines) else ""
    return SourceLine(file.name, number, code)
