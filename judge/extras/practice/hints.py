"""Advice that one failed run gives cause for. Each function gives a hint, or nothing."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from ...grade import KEPT, Grader
from ...runner import Result, Runner, stamp_of
from ...text import read_text
from ..languages import native
from ..languages.table import ending_of
from ..links import new_files, working_folder
from ..parts import files_of
from ..phrases import python_2_advice
from .behaviour import description_of
from .boxes import IS_BOX

SEARCHED = 1 << 16  # bytes at the end of an output in which to look for the answer
PYTHON_2_NAME = r"NameError: name '(raw_input|xrange|unicode|long)'"
MISSING_FILE = r"(?:No such file or directory: '|FileNotFoundException: )([\w.-]+)"
READS_INPUT = r"\binput\(|stdin(\.buffer)?\.read\w*\(|\bcin\s*>>|\bscanf\(|\bSystem\.in\b"
READS_UNSEEN = r"/dev/stdin|/dev/fd/0|mmap"  # these do not move the position that we look at
PROMPT = r"""\binput\(\s*f?["']([^"'{\\]+)"""


class Failure(NamedTuple):
    result: Result
    runner: Runner  # which still has the output
    grader: Grader
    code: str  # the program's source or its command


def hints_for(result: Result, runner: Runner, grader: Grader) -> list[str]:
    program = grader.program
    code = read_text(program.source, 1 << 20) if program.source else " ".join(program.argv)
    failure = Failure(result, runner, grader, code)
    of_streams = (
        expects_files(failure)
        or reads_again(failure)
        or extra_output(failure)
        or reads_nothing(failure)
    )
    return list(filter(None, (of_streams, crashed(failure), too_slow(failure))))


def expects_files(failure: Failure) -> str:
    result, runner, grader, _ = failure
    if result.output or any(files_of(grader.problem)):
        return ""
    started = Path(grader.pool.scratch).parent.stat().st_mtime  # the call made that folder first
    for entry in new_files(working_folder(grader.pool, runner, [])):
        is_ours = stamp_of(Path(entry)) in (stamp_of(1), stamp_of(2))
        if entry.is_file() and entry.stat().st_mtime >= started and not is_ours:
            usual = re.sub(r"\.out$", ".in", entry.name.replace("output.txt", "input.txt"))
            flag = shlex.join(["--files", "IN" if usual == entry.name else usual, entry.name])
            return f"it wrote {entry.name}, not standard output; if that is meant, use {flag}"
    if missing := re.search(MISSING_FILE, result.stderr):
        return f"if it is meant to read its input from a file, use --files {missing[1]} OUT"
    return ""


def reads_again(failure: Failure) -> str:
    if IS_BOX in failure.grader.program.environment and re.search(READS_INPUT, failure.code):
        return "the input was already read: the function gets it in its arguments"
    return ""


def reads_nothing(failure: Failure) -> str:
    result, _, grader, code = failure
    had_input = result.case.input.stat().st_size and not files_of(grader.problem)[0]
    if (
        result.verdict == "WA"
        and had_input
        and not result.bytes_read
        and not re.search(READS_UNSEEN, code)
    ):
        return "the program read none of its standard input"
    return ""


def crashed(failure: Failure) -> str:
    result, program = failure.result, failure.grader.program
    if result.verdict != "RE" or not program.source:
        return ""
    if ending_of(program) in native.ENDINGS and "ASAN_OPTIONS" not in program.environment:
        return "add --debug to see the kind of error and its line"
    return python_2_advice(program.source) if re.search(PYTHON_2_NAME, result.stderr) else ""


def too_slow(failure: Failure) -> str:
    """What the problem's own slow solution says of itself."""
    problem = failure.grader.problem
    slow = [name for name, verdict in problem.extra.get("wrong", {}).items() if verdict == "TLE"]
    if slow and failure.result.reason.startswith("still computing"):
        return f"the usual cause, if no loop is endless: {description_of(problem, slow[0])}"
    return ""


def extra_output(failure: Failure) -> str:
    result = failure.result
    if result.verdict != "WA":
        return ""
    if any(
        prompt.strip() in result.output
        for prompt in re.findall(PROMPT, failure.code)
        if prompt.strip()
    ):
        return "a prompt counts as output: call input() with no text"
    with failure.runner.output.open("rb") as file:
        file.seek(max(failure.runner.output.stat().st_size - SEARCHED, 0))
        output = file.read().decode(errors="replace")
    answer = read_text(result.case.answer, KEPT)
    if len(answer) < KEPT and holds_answer(failure, output, answer):
        return "the answer is there, among other output: debug prints belong on stderr"
    return ""


def holds_answer(failure: Failure, output: str, answer: str) -> bool:
    """Is a right answer there among other output? Extra lines like its own may be mistakes."""
    result, runner, grader, _ = failure
    lines, wanted = output.strip().splitlines(), answer.strip().splitlines()
    if not grader.checker and is_among(wanted, lines):
        return True
    if is_among(answer.split(), output.split()):
        return is_foreign(output, answer)
    if not (grader.problem.checker_decides and 0 < len(wanted) < len(lines) < KEPT):
        return False
    alike = [f"{line}\n" for line in lines if not is_foreign(line, answer)]
    candidate = runner.scratch / "candidate"
    candidate.write_text("".join(alike), "utf-8")
    return (
        len(alike) == len(wanted)
        and not grader.assess(runner, result._replace(verdict="AC"), candidate).failed
    )


def shape(word: str) -> str:
    """What kind of word this is: 3#1 and 12#4 are alike, and so are UP and LEFT."""
    for pattern, mark in (r"-?[0-9]+(\.[0-9]+)?", "9"), ("[A-Z]+", "A"), ("[a-z]+", "a"):
        word = re.sub(pattern, mark, word)
    return word


def is_foreign(text: str, answer: str) -> bool:
    """Does the text hold a word of a kind that the answer has none of?"""
    shapes = {shape(word) for word in set(answer.split())}
    return any(shape(word) not in shapes or "debug" in word.lower() for word in set(text.split()))


def is_among(part: list[str], whole: list[str]) -> bool:
    """Are the items of part in whole, in their order, with something more?"""
    rest = iter(whole)
    return 0 < len(part) < len(whole) and all(item in rest for item in part)
