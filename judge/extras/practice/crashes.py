"""Reading what a runtime says when a program stops: the kind of error, and where it was."""

import re
from pathlib import Path

from ...program import Program
from ...runner import Result
from ...text import read_text

DECORATION = r"(?m)\x1b\[[0-9;]*m|^ {4,}~*\^+~*\n"  # colour, and Python's underlining
ERROR_NAME = r"\b\w+(?:Error|Exception)\b"
PYTHON_ERROR = r"(?m)^Traceback \(most recent call last\):\n(?: .*\n)+(?:[\w<>]+\.)*(\w+)"
POSITION_DUMP = "Fatal Python error: Aborted\n"  # the answer to the launcher's SIGABRT
PYTHON_FRAME = r'File "(.*)", line (\d+)(,?) '
SANITIZER_START = r"(?m)^(?=={20,}\n|\w+Sanitizer:DEADLYSIGNAL|==\d+==|.*:\d+:\d+: runtime error: )"
SANITIZER_KINDS = (
    r"runtime error: (.*)",
    r"(Assertion .* failed)",
    r"terminate called after throwing an instance of '(.*)'",
    r"ERROR: \w+Sanitizer: (?:attempting )?([\w-]+)",
)


def with_crash(result: Result, program: Program) -> Result:
    """The result with the error's name and its place, and without reports that we asked for."""
    stderr, source = re.sub(DECORATION, "", result.stderr), program.source
    if source:  # call it what the user calls it; Python's dump escapes all but ASCII
        names = program.alias, ascii(program.alias)[1:-1], str(source.absolute())
        stderr = str(source).join(re.split("|".join(map(re.escape, filter(None, names))), stderr))
    errors = re.findall(PYTHON_ERROR, stderr) or re.findall(ERROR_NAME, stderr[-4096:])
    report = stderr
    if result.verdict == "TLE":
        stderr, _, report = stderr.partition(POSITION_DUMP)
    if "ASAN_OPTIONS" in program.environment and (start := re.search(SANITIZER_START, stderr)):
        errors = [match[1] for kind in SANITIZER_KINDS if (match := re.search(kind, stderr))][:1]
        stderr, report = stderr[: start.start()], stderr[start.start() :]
    if result.verdict == "RE" and errors:
        result = result._replace(reason=f"{result.reason}: {errors[-1]}")
    details = {"where": place_in(report, source)} | result.details | {"stderr": stderr}
    details = {key: text for key, text in details.items() if text or key not in ("where", "stderr")}
    return result._replace(stderr=stderr, details=details)


def place_in(report: str, source: Path | None) -> str:
    """A traceback ends with the innermost call. A dump, which has no comma, starts with it."""
    frames = [
        frame for frame in re.findall(PYTHON_FRAME, report) if not source or frame[0] == str(source)
    ]
    if frames:
        file, line, _ = frames[-1] if frames[-1][2] else frames[0]
        return line_of(Path(file), int(line))
    if source and (match := re.search(rf"{re.escape(str(source))}(?::| on line )(\d+)", report)):
        return line_of(source, int(match[1]))
    return ""


def line_of(file: Path, number: int) -> str:
    lines = read_text(file).split("\n") if file.is_file() else []
    code = "".join(lines[number - 1 : number]).strip()
    return f"{file.name}:{number}  {code[:100]}"
