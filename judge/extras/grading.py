"""Grading with what the harness lacks: any language, boxes, --files and the folder of links."""

import re
from functools import partial
from pathlib import Path

from ..checker import check_is_a_program, has_crashed_in_a_thread
from ..grade import Grader, served_input
from ..options import Options
from ..pool import Pool
from ..problem import Case, Fault, Problem
from ..program import Program
from ..report import reason_of
from ..result import KEPT, Result
from ..runner import Runner
from ..text import printed, read_text
from .languages import table
from .languages.native import NativeOptions
from .running import run_with_files, unwritten_file

JAVA_HEAP_ERROR = "java.lang.OutOfMemoryError: Java heap space"
# The last words of Java or Node, which a command or a script may have started too.
HEAP_CRASH = (
    r'(?m)^Exception in thread ".*OutOfMemoryError: Java heap space'
    r"|^FATAL ERROR: .*JavaScript heap out of memory"
)


class FullGrader(Grader):
    def grade(self, runner: Runner, case: Case) -> Result:
        """A case with no answer, which only --case lets through, shows what the program prints."""
        if not self.problem.faults or case.answer.exists():
            return super().grade(runner, case)
        result = self.run(runner, case)
        output = f"{read_text(runner.output, KEPT)}{reason_of(result)}".rstrip() or "(nothing)"
        raise Fault(f"{case.input}: its expected file is missing. The program printed:\n{output}")

    def run(self, runner: Runner, case: Case) -> Result:
        """The large heap comes first. Garbage may cause an MLE there, so the small one follows."""
        program, limit = self.program, self.problem.limits.memory
        if not table.has_two_heaps(program):
            return self.run_once(runner, case, table.within(program, limit))
        first = self.run_once(runner, case, table.with_large_heap(program, limit))
        if first.verdict != "MLE":
            return first
        # The second run would overwrite this output, which a report of the first must show.
        first_output = runner.output.replace(runner.scratch / "first-output")
        second = self.run_once(runner, case, table.with_small_heap(program, limit))
        if second.verdict != "MLE":
            return second
        first_output.replace(runner.output)
        return first  # it has the true peak, or the line of one huge allocation

    def run_once(self, runner: Runner, case: Case, program: Program) -> Result:
        stdin = served_input(runner, self.problem, case)
        run = run_with_files(self.pool, runner, self.problem, program, stdin)
        result = self.result_of(case, run)
        if has_filled_heap(program, result):
            reason = f"needed more than {self.problem.limits.memory:g} MB of memory"
            return result._replace(verdict="MLE", reason=reason)
        if not run.failed and (name := unwritten_file(self.pool, runner, self.problem)):
            return result._replace(verdict="WA", missing_file=name)
        return result


def has_filled_heap(program: Program, result: Result) -> bool:
    """For Java, any verdict may hide a full heap: the error can be caught, or stop one thread."""
    if table.ending_of(program) == ".java" and JAVA_HEAP_ERROR in result.stderr:
        return True
    return result.verdict == "RE" and bool(re.search(HEAP_CRASH, result.stderr))


def grader_for(problem: Problem, options: Options, pool: Pool) -> FullGrader:
    """A grader of the program given, or else of the problem's own. This raises CompileError."""
    checker = checker_of(problem, pool)
    return FullGrader(pool, problem, program_for(problem, options, pool), checker)


def checker_of(problem: Problem, pool: Pool) -> Program | None:
    if problem.checker is None:
        return None
    options = NativeOptions(headers=problem.headers, standard=problem.checker_setup.standard)
    checker = table.build_helper(problem.checker, pool, options)
    check_is_a_program(checker, problem)
    return checker


def program_for(problem: Problem, options: Options, pool: Pool) -> Program:
    if options.command is not None:
        return table.build_command(options.command)
    if options.source and problem.practice.function:
        from .languages.boxes import build_box  # most problems have no function

        try_out = partial(reads_or_prints, pool, problem)
        if box := build_box(problem, options.source, pool, options.debug, try_out):
            return box
    source = options.source or problem.own_solution()
    return table.build_submission(source, pool, NativeOptions(debug=options.debug))


def reads_or_prints(pool: Pool, problem: Problem, program: Program) -> bool:
    """Run a program on the first sample, or with no cases on any text at all."""
    stdin = problem.samples_first[0].input if problem.cases else Path(__file__)
    with pool.runner() as runner:
        run = run_with_files(pool, runner, problem, program, stdin)
        return run.bytes_read > 0 or runner.output.stat().st_size > 0


def served_text(runner: Runner, problem: Problem, case: Case) -> str:
    """A case's whole input, as a program gets it."""
    return "".join(printed(served_input(runner, problem, case)))


class Helper:
    """A reference or a generator: a program that must not fail."""

    def __init__(self, source: Path, problem: Problem, pool: Pool) -> None:
        self.program = table.build_helper(source, pool)
        self.problem = problem
        self.pool = pool

    def output(self, runner: Runner, stdin: Path, role: str, *arguments: object) -> Path:
        """The file lasts until the runner's next helper."""
        program = self.program.given(*arguments)
        run = run_with_files(self.pool, runner, self.problem, program, stdin, is_helper=True)
        self.pool.user_files.check_unchanged(self.program.source)
        if not run.failed and has_crashed_in_a_thread(run):
            run.fail("RE", "a thread crashed")
        if run.failed:
            raise Fault(f"the {role} failed: {run.reason}\n{run.stderr[-1000:]}".strip())
        return runner.output.replace(runner.scratch / "made")

    def answered(self, runner: Runner, case: Case) -> Case:
        """The case, with this reference's answer."""
        stdin = served_input(runner, self.problem, case)
        return case._replace(answer=self.output(runner, stdin, f"reference ({case.name})"))
