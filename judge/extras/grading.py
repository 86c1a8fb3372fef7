"""Grading with what the harness lacks: any language, boxes, --files and the folder of links."""

import re
import shutil
from argparse import Namespace
from pathlib import Path

from ..grade import KEPT, Grader
from ..problem import Case, Fault, Problem
from ..program import Program
from ..runner import HELPER_LIMITS, NO_INPUT, Pool, Result, Runner
from ..text import read_text
from .languages import table
from .links import working_folder
from .parts import check_keys, files_of
from .practice import boxes

HEAP_IS_FULL = (
    r'(?m)^Exception in thread ".*OutOfMemoryError: Java heap space'
    r"|^FATAL ERROR: .*JavaScript heap out of memory"
)


class FullGrader(Grader):
    def grade(self, runner: Runner, case: Case) -> Result:
        if not self.problem.faults or case.answer.exists():
            return super().grade(runner, case)
        run = self.run(runner, self.input_of(runner, case))
        printed = f"{read_text(runner.output, KEPT)}{run.reason}".rstrip() or "(nothing)"
        raise Fault(f"{case.input}: its expected file is missing. The program printed:\n{printed}")

    def run(self, runner: Runner, stdin: Path) -> Result:
        """The heap is our guess at what fits. With a larger one, resident memory decides."""
        limit = self.problem.memory_limit
        for megabytes in limit, limit + 2 * table.RUNTIME_MB:
            run = self.run_once(runner, table.within(self.program, megabytes), stdin, self.problem)
            if run.verdict != "RE" or not re.search(HEAP_IS_FULL, run.stderr):
                return run
        return run._replace(verdict="MLE", reason=f"needed more than {limit:g} MB of memory")

    def run_once(self, runner: Runner, program: Program, stdin: Path, limits: Problem) -> Result:
        """A helper may use either the problem's files or the standard streams."""
        reads, writes = files = files_of(self.problem)
        folder, is_helper = working_folder(self.pool, runner, files), limits is HELPER_LIMITS
        for name in filter(None, files):
            (folder / name).unlink(missing_ok=True)
        if reads:
            shutil.copyfile(stdin, folder / reads)
        run = runner.run(
            program, NO_INPUT if reads and not is_helper else stdin, limits, runner.output, folder
        )
        if writes and (folder / writes).is_file():
            shutil.copyfile(folder / writes, runner.output)
            if runner.output.stat().st_size > limits.output_limit * 2**20:
                return run._replace(
                    verdict="OLE", reason=f"wrote more than {limits.output_limit:g} MB"
                )
        elif writes and not (run.failed or is_helper):
            return run._replace(verdict="WA", reason=f"the program did not write {writes}")
        return run

    def output_of(self, runner: Runner, helper: Program, stdin: Path, role: str) -> Path:
        """Run a program that must not fail."""
        run = self.run_once(runner, helper, stdin, HELPER_LIMITS)
        if run.failed:
            raise Fault(f"the {role} failed: {run.reason}\n{run.stderr[-1000:]}".strip())
        return runner.output.replace(runner.scratch / "made")

    def answered(self, runner: Runner, reference: Program, case: Case) -> Case:
        """The case, with the reference's answer."""
        stdin = self.input_of(runner, case)
        return case._replace(
            answer=self.output_of(runner, reference, stdin, f"reference ({case.name})")
        )

    def try_out(self, runner: Runner, program: Program) -> bool:
        """Run a program on the first sample. Does it read its input, or print?"""
        cases = sorted(self.problem.cases, key=lambda case: not case.is_sample)
        run = self.run_once(
            runner, program, cases[0].input if cases else Path(__file__), self.problem
        )
        return bool(run.bytes_read or runner.output.stat().st_size)


def grader_of(problem: Problem, pool: Pool) -> FullGrader:
    """A grader that has no program yet."""
    check_keys(problem.extra, f"{problem.home}/problem.toml")
    headers = problem.extra.get("headers")
    checker = table.build_helper(problem.checker, pool, headers) if problem.checker else None
    return FullGrader(pool, problem, Program([]), checker)


def grader_for(problem: Problem, args: Namespace, pool: Pool) -> FullGrader:
    """A grader of the program given, or else of the problem's own. This raises CompileError."""
    grader = grader_of(problem, pool)
    if args.c:
        return grader._replace(program=table.build_command(args.program))
    box = args.source and boxes.build_box(problem, args, pool, grader.try_out)
    return grader._replace(
        program=box or table.build_submission(args.source or problem.solution, pool, args.debug)
    )
