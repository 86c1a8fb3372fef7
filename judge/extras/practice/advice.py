"""Making a failure easy to learn from: the parts that matter, hints, and commands to paste."""

import os
import re
import resource
import shlex
import shutil
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase

from ...cases import matching
from ...grade import KEPT, Grader
from ...problem import Case, Fault, Problem
from ...report import WIDTH
from ...runner import Result, Runner, stamp_of
from ...terminal import is_terminal, note
from ...text import CHUNK, read_text
from ..languages import native
from ..languages.table import ending_of, python_2_advice
from ..links import working_folder
from ..parts import files_of, optional_hook, part
from .behaviour import description_of
from .boxes import IS_BOX
from .crashes import with_crash
from .reruns import command

MOST_READ = 1 << 23  # characters of an input to crop, or of an output to search
PYTHON_2_NAME = r"NameError: name '(raw_input|xrange|unicode|long)'"
MISSING_FILE = r"(?:No such file or directory: '|FileNotFoundException: )([\w.-]+)"
READS_INPUT = r"\binput\(|stdin(\.buffer)?\.read\w*\(|\bcin\s*>>|\bscanf\(|\bSystem\.in\b"
READS_UNSEEN = r"/dev/stdin|/dev/fd/0|mmap"  # these do not move the position that we look at
PROMPT = r"""\binput\(\s*f?["']\s*([^\s"'{\\]+)"""


def advised(result: Result, runner: Runner, grader: Grader, args: Namespace) -> Result:
    """A failure of `run`. A terminal gets only the more telling of its commands."""
    result, problem, name = explained(result, runner, grader), grader.problem, result.case.name
    can_draw = part(problem, "drawing")
    if not (can_draw and is_terminal()):
        result.details["rerun:"] = command(args, "run", problem.target, case=name)
    if can_draw:
        short = os.path.basename(name)
        if short[0].isalpha() and len(matching(problem, short)) == 1 and not os.path.exists(short):
            name = short
        result.details["see it:"] = command(args, "explain", problem.target, name)
    return result


def explained(result: Result, runner: Runner, grader: Grader) -> Result:
    """The runner must still have the failure's output."""
    check_machine(result, runner)
    result, problem = with_crash(result, grader.program), grader.problem
    details, answer = result.details, read_text(result.case.answer, KEPT)
    if grader.checker and 1 < answer.count("\n") < 9:  # a short list says more than one line of it
        details |= {"expected": answer, "got": result.output}
    if is_terminal():  # there, lines fit better side by side
        details |= {key: details[key].rstrip().replace("\n", " | ") for key in ("expected", "got")}
    if result.verdict != "WA" and not result.output:
        del details["got"]
    with suppress(Exception):  # it may have no such file, and a user's own case need not be legal
        crop = optional_hook(problem, "cropping").crop
        details["input"] = crop(read_text(result.case.input, MOST_READ), result.output, answer)
    if assumption := assumption_of(problem, result.case):
        details["note:"] = wrapped(f"this case rests on our assumption that {assumption}")
    if hint := next(hints(result, runner, grader, answer), ""):
        details["hint:"] = wrapped(hint)
    return result._replace(reason=clearer_reason(result, answer))


def wrapped(text: str) -> str:
    return textwrap.fill(text, WIDTH, break_on_hyphens=False) if is_terminal() else text


def check_machine(result: Result, runner: Runner) -> None:
    """A failure may be the machine's."""
    total, _, free = shutil.disk_usage(runner.scratch)
    if total and not free:
        raise Fault(f"the disk that holds {runner.scratch} is full; set TMPDIR to another")
    most = resource.getrlimit(resource.RLIMIT_STACK)[1] / 2**20
    if result.verdict == "RE" and 0 < most < result.problem.memory_limit:
        note(f"the stack could not be raised past {most:.0f} MB (ulimit -s): recursion may crash")


def clearer_reason(result: Result, answer: str) -> str:
    """Say what is hard to see in a difference. On a screen, a checker's reason is enough."""
    reason, output = result.reason, result.output
    if not re.match(r"line \d+\b.*: expected", reason):
        return re.sub(r"\nline \d+, column.*", "", reason) if is_terminal() else reason
    is_whole = max(len(answer), len(output)) < KEPT
    remarks = {
        "the program printed nothing": not output,
        "the output is not UTF-8": re.search("[\udc80-\udcff]", reason),
        "only spacing differs": is_whole and "".join(answer.split()) == "".join(output.split()),
        "only letter case differs": is_whole and answer.lower().split() == output.lower().split(),
        "one of these is not ASCII": not reason.isascii(),
    }
    return next((f"{reason} ({remark})" for remark in remarks if remarks[remark]), reason)


def assumption_of(problem: Problem, case: Case) -> str:
    """What a case takes for granted beyond the statement, or nothing."""
    path, assumptions = case.input.resolve().with_suffix(""), problem.extra.get("assumptions", {})
    folders = problem.home, *(file.parent for file in problem.origins)
    names = [str(path.relative_to(folder)) for folder in path.parents if folder in folders]
    texts = {assumptions[key] for key in assumptions for name in names if fnmatchcase(name, key)}
    return "; ".join(sorted(texts))


def hints(result: Result, runner: Runner, grader: Grader, answer: str) -> Iterator[str]:
    """What the failure gives cause for, most telling first."""
    program, problem = grader.program, grader.problem
    code = read_text(program.source, CHUNK) if program.source else str(program.argv)
    if not result.output and not any(files_of(problem)):
        yield from file_hints(result, runner, grader)
    if IS_BOX in program.environment and re.search(READS_INPUT, code):
        yield "the input was already read: the function gets it in its arguments"
    if result.verdict == "WA":
        if any(prompt in result.output for prompt in re.findall(PROMPT, code)):
            yield "a prompt counts as output: call input() with no text"
        if len(answer) < KEPT and holds_answer(result, runner, grader, answer):
            yield "the answer is there, among other output: debug prints belong on stderr"
        is_unread = result.case.input.stat().st_size and not result.bytes_read
        if is_unread and not (files_of(problem)[0] or re.search(READS_UNSEEN, code)):
            yield "the program read none of its standard input"
    can_debug = ending_of(program) in native.ENDINGS and "ASAN_OPTIONS" not in program.environment
    if result.verdict == "RE" and can_debug:
        yield "add --debug to see the kind of error and its line"
    if program.source and re.search(PYTHON_2_NAME, result.stderr):
        yield python_2_advice(program.source)
    for name, verdict in problem.extra.get("wrong", {}).items():
        if verdict == result.verdict == "TLE":
            yield f"the usual cause, if no loop is endless: {description_of(problem, name)}"


def file_hints(result: Result, runner: Runner, grader: Grader) -> Iterator[str]:
    """For a program that printed nothing."""
    started = os.path.getmtime(f"{grader.pool.scratch}/..")  # the call made that folder first
    for file in os.scandir(working_folder(grader.pool, runner, [])):
        is_new = file.is_file(follow_symlinks=False) and os.path.getmtime(file) >= started
        if is_new and stamp_of(file) != stamp_of(1):
            usual = re.sub(r"(?<=\.)out$|^out(?=put\.txt$)", "in", file.name)
            flag = shlex.join(["--files", "IN" if usual == file.name else usual, file.name])
            yield f"it wrote {file.name}, not standard output; if that is meant, use {flag}"
    for name in re.findall(MISSING_FILE, result.stderr):
        yield f"if it is meant to read its input from a file, use --files {name} OUT"


def holds_answer(result: Result, runner: Runner, grader: Grader, answer: str) -> bool:
    """Is a right answer there among other output? Extra lines like its own may be mistakes."""
    output = read_text(runner.output, MOST_READ)[-CHUNK:]
    lines, wanted = output.strip().splitlines(), answer.strip().splitlines()
    if not grader.checker and is_among(wanted, lines):
        return True
    usual = shapes(answer)
    alike = [line for line in lines if shapes(line) <= usual and "debug" not in line.lower()]
    if alike == lines:
        return False
    if is_among(answer.split(), output.split()):
        return True
    candidate = runner.scratch / "candidate"
    candidate.write_text("\n".join(alike) + "\n", "utf-8")
    return not grader.assess(runner, result._replace(verdict="AC"), candidate).failed


def shapes(text: str) -> set[str]:
    """The kinds of word in a text: 3#1 and 12#4 are alike, and so are UP and LEFT."""
    for pattern, mark in (r"-?[0-9]+(\.[0-9]+)?", "9"), ("[A-Z]+", "A"), ("[a-z]+", "a"):
        text = re.sub(pattern, mark, text)
    return set(text.split())


def is_among(part: list[str], whole: list[str]) -> bool:
    """Are the items of part in whole, in their order, with something more?"""
    rest = iter(whole)
    return 0 < len(part) < len(whole) and all(item in rest for item in part)
