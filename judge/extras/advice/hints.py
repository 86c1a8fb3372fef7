"""The usual cause of a failure, from what the program holds and what it did."""

import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from ...compare import DECIMAL, INTEGER, first_difference
from ...grade import Grader, assess, served_answer
from ...pool import Pool
from ...problem import Case, Problem
from ...program import PYTHON_ENDINGS, Program
from ...result import KEPT, Result
from ...runner import Runner
from ...stamps import STANDARD_OUTPUT, stamp_of
from ...text import CHUNK, read_text
from ..formats.icpc import TOLERANCES
from ..languages import native
from ..languages.starters import has_function_and_caller, starter_for
from ..languages.table import ending_of, python_2_advice
from ..running import working_folder
from .behaviour import description_of

MOST_READ = 1 << 23  # characters of an input to crop, or of an output to search
MOST_COMPARED = 1 << 16  # bytes of an output to compare again with a tolerance, which is slow
USUAL_TOLERANCE = "1e-6"  # as one types it
PYTHON_2_NAME = r"NameError: name '(raw_input|xrange|unicode|long)'"
MISSING_FILE = r"(?:No such file or directory: '|FileNotFoundException: )([\w.-]+)"
READS_INPUT = r"\binput\(|stdin(\.buffer)?\.read\w*\(|\bcin\s*>>|\bscanf\(|\bSystem\.in\b"
READS_UNSEEN = r"/dev/stdin|/dev/fd/0|mmap"  # these do not move the position that we look at
PROMPT = r"""\binput\(\s*f?["']\s*([^\s"'{\\]+)"""  # the first word in input("Size: ")


def hint_for(failure: Result, runner: Runner, grader: Grader, answer: str) -> str:
    return next(hints(failure, runner, grader, answer), "")


def hints(failure: Result, runner: Runner, grader: Grader, answer: str) -> Iterator[str]:
    """All that the failure gives cause for, most telling first."""
    program = grader.program
    code = read_text(program.source, CHUNK) if program.source else " ".join(program.argv)
    if failure.wrong_result:
        if prints_in_place_of_returning(failure, runner, grader, answer):
            yield "the function prints its answer: return it instead"
        return
    if would_tolerance_help(failure, runner):
        yield tolerance_hint(failure.case)
    yield from function_hints(failure, program, code)
    if program.is_debug and is_misled_by_local(failure, code):
        variable = "CFLAGS" if ending_of(program) == ".c" else "CXXFLAGS"
        yield (
            "--debug defines LOCAL, so an #ifdef or #ifndef LOCAL may have changed the files used; "
            f"to undo that, put {variable}=-ULOCAL before the command"
        )
    if not failure.output and not failure.problem.files:
        yield from file_hints(failure, runner, grader)
    if failure.verdict == "WA":
        yield from output_hints(failure, runner, grader, answer, code)
    elif failure.verdict == "RE":
        yield from crash_hints(failure, program)
    elif failure.verdict == "TLE":
        yield from slowness_hints(failure)


def function_hints(failure: Result, program: Program, code: str) -> Iterator[str]:
    """For a file that holds the site's function."""
    problem, source = failure.problem, program.source
    could_read = re.search(READS_INPUT, code)
    if program.is_box:
        if could_read:
            yield "the input was already read: the function gets it in its arguments"
        return
    stopped_before_reading = could_read and failure.verdict != "WA"
    is_unread = left_input_unread(failure, code) and not stopped_before_reading
    if is_unread and source and has_function_and_caller(problem, source):
        is_python = ending_of(program) in PYTHON_ENDINGS
        demonstration = "the code that calls it (its main)" if is_python else "main"
        yield (
            f"the file has the site's function, {problem.practice.function}, but reads no input; "
            f"remove {demonstration} to judge that function"
        )


def prints_in_place_of_returning(
    failure: Result, runner: Runner, grader: Grader, answer: str
) -> bool:
    source = grader.program.source
    starter = starter_for(failure.problem, source) if source else None
    if starter and starter.prints:  # then printing is right
        return False
    is_the_answer = failure.output.split() == answer.split()
    return is_the_answer or holds_answer(failure, runner, grader, answer)


def would_tolerance_help(failure: Result, runner: Runner) -> bool:
    """Would the output pass with the usual tolerance?"""
    problem = failure.problem
    if failure.verdict != "WA" or not could_add_a_tolerance(problem, failure.case):
        return False
    if failure.missing_file or runner.output.stat().st_size > MOST_COMPARED:
        return False
    answer = served_answer(runner, problem, failure.case, runner.output)
    if first_difference(answer, runner.output, problem._replace(tolerance=float(USUAL_TOLERANCE))):
        return False
    # A tolerance also overlooks the spacing within a line, which is another mistake.
    return first_difference(answer, runner.output, problem._replace(compare="tokens")) is not None


def could_add_a_tolerance(problem: Problem, case: Case) -> bool:
    """Does the case have none, and would one apply to it?"""
    is_compared = not problem.checker_decides or problem.checker_setup.is_default_validator
    has_one = problem.tolerance is not None or any(word in TOLERANCES for word in case.arguments)
    return is_compared and problem.compare != "exact" and not has_one


def tolerance_hint(case: Case) -> str:
    """Against whole numbers, 1e+09 or 3.0 is more often a bug, which the flag would hide."""
    flag = f"--tolerance {USUAL_TOLERANCE}"
    if any(map(is_real_number, read_text(case.answer, MOST_READ).split())):
        return f"the numbers are close: if that is allowed, use {flag}"
    advice = "print whole numbers as the answer does"
    return f"{advice}; only if the problem allows an error, use {flag}"


def is_real_number(word: str) -> bool:
    return bool(re.fullmatch(DECIMAL, word)) and not re.fullmatch(INTEGER, word)


def is_misled_by_local(failure: Result, code: str) -> bool:
    if failure.missing_file:
        return True
    uses_other_files = not failure.output or left_input_unread(failure, code)
    return failure.verdict == "WA" and uses_other_files and bool(re.search(r"\bLOCAL\b", code))


def output_hints(
    failure: Result, runner: Runner, grader: Grader, answer: str, code: str
) -> Iterator[str]:
    if any(prompt in failure.output for prompt in re.findall(PROMPT, code)):
        yield "a prompt counts as output: call input() with no text"
    if failure.output.split()[-1:] == ["None"] and "None" not in answer:
        yield "None is what a Python function gives when it ends without returning a value"
    if holds_answer(failure, runner, grader, answer):
        yield "the answer is there, among other output: debug prints belong on stderr"
    if left_input_unread(failure, code):
        yield "the program read none of its standard input"


def crash_hints(failure: Result, program: Program) -> Iterator[str]:
    if would_debug_help(failure, program):
        yield "a run with --debug shows the kind of error and its line"
    if program.source and re.search(PYTHON_2_NAME, failure.stderr):
        yield python_2_advice(program.source)


def would_debug_help(failure: Result, program: Program) -> bool:
    is_native = ending_of(program) in native.ENDINGS
    return failure.verdict == "RE" and is_native and not program.is_debug


def slowness_hints(failure: Result) -> Iterator[str]:
    """Where the program was is a fact. The problem's known slow mistake is only a guess."""
    problem = failure.problem
    fact = f"start at line {failure.where.number}; " if failure.where else ""
    for name, verdict in problem.practice.wrong.items():
        if verdict == "TLE":
            mistake = description_of(problem, name)
            yield f'{fact}only a guess, from another slow program: "{mistake}"'


def left_input_unread(failure: Result, code: str) -> bool:
    files = failure.problem.files
    if (files and files.reads) or re.search(READS_UNSEEN, code):
        return False
    return failure.run.bytes_read == 0 and failure.case.input.stat().st_size > 0


def file_hints(failure: Result, runner: Runner, grader: Grader) -> Iterator[str]:
    """For a program that printed nothing."""
    for name in new_files(working_folder(grader.pool, runner, None), grader.pool):
        flag = shlex.join(["--files", input_name_for(name), name])
        yield f"it wrote {name}, not standard output; if that is meant, use {flag}"
    for name in re.findall(MISSING_FILE, failure.stderr):
        yield f"if it is meant to read its input from a file, use --files {name} OUT"


def new_files(folder: Path, pool: Pool) -> Iterator[str]:
    """Those written through a link too, but not a case or a file that takes the judge's output."""
    for entry in os.scandir(folder):
        # Unlike entry.is_file, this passes over a circular link.
        if os.path.isfile(entry) and entry.stat().st_mtime >= pool.scratch.started:
            stamp = stamp_of(entry.path)
            if stamp != stamp_of(STANDARD_OUTPUT) and stamp not in pool.user_files.stamps.values():
                yield entry.name


def input_name_for(output_name: str) -> str:
    if output_name == "output.txt":
        return "input.txt"
    if output_name.endswith(".out"):
        return output_name.removesuffix(".out") + ".in"
    return "IN"


def holds_answer(failure: Result, runner: Runner, grader: Grader, answer: str) -> bool:
    """Is a right answer there among other output? Extra lines like its own may be mistakes."""
    if len(answer) >= KEPT:  # we hold only its start
        return False
    if not answer.strip():  # any output holds that
        return False
    output = read_text(runner.output, MOST_READ)[-CHUNK:]
    lines = output.strip().splitlines()
    if not grader.checker and is_among(answer.strip().splitlines(), lines):
        return True
    usual = shapes(answer)
    alike = [line for line in lines if shapes(line) <= usual and "debug" not in line.lower()]
    if alike == lines:
        return False
    if is_among(answer.split(), output.split()):
        return True
    candidate = runner.scratch / "candidate"
    candidate.write_text("\n".join(alike) + "\n", "utf-8")
    unjudged = Result(failure.problem, failure.case, "AC")
    return not assess(runner, unjudged, candidate, grader.checker).failed


def shapes(text: str) -> set[str]:
    """The kinds of word in a text: 3#1 and 12#4 are alike, and so are UP and LEFT."""
    text = re.sub(r"-?[0-9]+(\.[0-9]+)?", "9", text)
    text = re.sub("[A-Z]+", "A", text)
    text = re.sub("[a-z]+", "a", text)
    return set(text.split())


def is_among(part: list[str], whole: list[str]) -> bool:
    """Are the items of part in whole, in their order, with something more?"""
    found = 0
    for item in whole:
        if found < len(part) and item == part[found]:
            found += 1
    return found == len(part) and 0 < len(part) < len(whole)
