"""Grading with all that the harness lacks: any language, boxes, --files and the folder of links."""

import os
import re
import shutil
from argparse import Namespace
from pathlib import Path

from ..grade import Grader
from ..problem import Case, Fault, Problem
from ..program import Program
from ..runner import HELPER_LIMITS, NO_INPUT, Pool, Result, Runner
from ..text import read_text
from .languages import table
from .links import working_folder
from .parts import check_keys, files_of
from .phrases import clip
from .practice import boxes

HEAP_IS_FULL = (
    r'(?m)^Exception in thread ".*OutOfMemoryError: Java heap space'
    r"|^FATAL ERROR: .*JavaScript heap out of memory"
)
NO_PROGRAM = Program([])
NOT_WRITTEN = "the program did not write "


class FullGrader(Grader):
    def grade(self, runner: Runner, case: Case) -> Result:
        if case.answer.exists() or self.pool.stamps.get(case.answer):
            return super().grade(runner, case)
        run = self.run(runner, self.input_of(runner, case))
        printed = clip(read_text(runner.output, 1 << 16), 40) or "(nothing)"
        raise Fault(
            f"{case.input}: its expected file is missing. The program printed:\n"
            + f"{printed}\n{run.reason}".rstrip()
        )

    def run(self, runner: Runner, stdin: Path) -> Result:
        """The heap is our guess at what fits. With a larger one, resident memory decides."""
        limit = self.problem.memory_limit
        for megabytes in limit, limit + 2 * table.RUNTIME_MB:
            run = self.run_once(runner, table.within(self.program, megabytes), stdin)
            if run.verdict != "RE" or not re.search(HEAP_IS_FULL, run.stderr):
                return run
        return run._replace(verdict="MLE", reason=f"needed more than {limit:g} MB of memory")

    def run_once(self, runner: Runner, program: Program, stdin: Path) -> Result:
        problem = self.problem
        reads, writes = files = files_of(problem)
        folder = working_folder(self.pool, runner, files)
        for name in filter(None, files):
            (folder / name).unlink(missing_ok=True)
        if reads:
            shutil.copyfile(stdin, folder / reads)
        program = program._replace(environment={"PWD": str(folder)} | program.environment)
        run = runner.run(program, NO_INPUT if reads else stdin, problem, runner.output, folder)
        if not (folder / writes).is_file():
            is_missing = writes and not run.failed
            return run._replace(verdict="WA", reason=NOT_WRITTEN + writes) if is_missing else run
        os.replace(folder / writes, runner.output)
        if runner.output.stat().st_size > problem.output_limit * (1 << 20):
            return run._replace(
                verdict="OLE", reason=f"wrote more than {problem.output_limit:g} MB"
            )
        return run

    def output_of(self, runner: Runner, helper: Program, stdin: Path, role: str) -> Path:
        """Run a program that must not fail. It may use either the files or the standard streams."""
        argv = ["/bin/sh", "-c", 'exec "$@" <"$0"', str(stdin), *helper.argv]
        program = helper._replace(argv=argv) if files_of(self.problem)[0] else helper
        limits = HELPER_LIMITS._replace(extra=self.problem.extra)
        run = self._replace(problem=limits).run_once(runner, program, stdin)
        if run.failed and not run.reason.startswith(NOT_WRITTEN):
            raise Fault(f"the {role} failed: {run.reason}\n{run.stderr[-1000:]}".strip())
        return runner.output.replace(runner.scratch / "made")

    def answer_from(self, runner: Runner, reference: Program, case: Case, origin: str) -> Path:
        return self.output_of(
            runner, reference, self.input_of(runner, case), f"reference ({origin})"
        )


def grader_of(problem: Problem, pool: Pool) -> FullGrader:
    """A grader that has no program yet."""
    check_keys(problem)
    checker = problem.checker and table.build_helper(
        problem.checker, pool, problem.extra.get("headers")
    )
    return FullGrader(pool, problem, NO_PROGRAM, checker)


def grader_for(problem: Problem, args: Namespace, pool: Pool) -> FullGrader:
    """A grader of the program that was given, or else the problem's own. This raises CompileError."""
    grader = grader_of(problem, pool)

    def try_out(runner: Runner, program: Program) -> tuple[Result, bool]:
        """A run on the first case, and whether it printed anything."""
        cases = sorted(problem.cases, key=lambda case: not case.is_sample)
        stdin = grader.input_of(runner, cases[0]) if cases else Path(__file__)
        run = grader.run_once(runner, program, stdin)
        return run, bool(runner.output.stat().st_size)

    if args.c:
        program = table.build_command(args.program)
    elif args.source and problem.extra.get("function"):
        program = boxes.build(problem, args.source, pool, args.debug, try_out)
    else:
        program = table.build_submission(args.source or problem.solution, pool, args.debug)
    return grader._replace(program=program)


def new_case(problem: Problem, name: str, input: Path, answer: Path) -> Case:
    return Case(name, input, answer, problem.extra.get("arguments", ()))
