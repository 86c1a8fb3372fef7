"""Judge a program on every case of some problems."""

from collections.abc import Iterator
from typing import NamedTuple

from ..grading.grader import Grader
from ..options import RunOptions
from ..phrases import some_of
from ..problems.selecting import select
from ..records import Case, CompileError, Fault, Mistake, Problem, Result, Summary, Verdict
from ..reports.console import Console
from ..reports.faults import describe
from ..reports.runs import Listing, Report, Screen
from ..running.building import Builder
from ..running.pool import Pool
from .attempts import MOST_TLES, guard_cases, load_problems, plan_of, program_of
from .failures import Failures


class Judged(NamedTuple):
    case: Case
    result: Result
    size: int = 0  # of a failure's input


def main(options: RunOptions, console: Console) -> int:
    if options.json:
        console.shows_progress = False
    if options.watch:
        from ..practice.watch import watch

        return watch(options, console, run_once)
    return run_once(options, console)


def run_once(options: RunOptions, console: Console) -> int:
    if options.junit:
        from ..reports import junit

        junit.check_path(options.junit)
    run, error = Run(options, console), ""
    try:
        with Pool(options.jobs, console.note) as pool:
            run.judge(pool)
    except BrokenPipeError:
        raise
    except Exception as fault:
        error = describe(fault)
    summary = run.summary()._replace(error=error)
    if options.junit:
        junit.write(summary, options.junit)
    if options.json:
        from ..reports.json_report import as_json

        console.write([as_json(summary)])
    if error:
        raise Fault(error)
    run.report.finish(summary)
    return max(result.verdict.exit_status for result in summary.results)


class Run:
    def __init__(self, options: RunOptions, console: Console) -> None:
        self.options, self.console = options, console
        self.report = Report(console)
        self.judged: list[Judged] = []
        self.mistakes: list[Mistake] = []
        self.total = self.done = self.timeouts = self.skipped = 0
        self.has_written = False

    def judge(self, pool: Pool) -> None:
        attempt = self.options.attempt
        found = load_problems(self.options.targets, attempt, pool)
        problems = select(found, self.options.patterns)
        self.total = sum(len(problem.cases) for problem in problems)
        plans = [plan_of(problem, attempt) for problem in problems]
        self.report = self.choose_report()
        self.report.start(plans)
        guard_cases(found, pool)
        builder = Builder(pool, self.console.progress)
        for problem, plan in zip(problems, plans):
            self.report.begin(problem, plan)
            if not self.judge_problem(problem, builder):
                return

    def choose_report(self) -> Report:
        if self.options.json:
            return Report(self.console)
        if self.console.is_live and not self.options.verbose and self.total > 1:
            return Screen(self.console)
        return Listing(self.console, shows_stderr=self.total == 1)

    def judge_problem(self, problem: Problem, builder: Builder) -> bool:
        """Return whether the run goes on."""
        own: dict[Case, Judged] = {}
        goes_on = True
        try:
            for judged in self.results(problem, builder):
                own[judged.case] = judged
                self.done += 1
                self.report.case(judged.result)
                self.console.progress(f"{self.done} of {self.total} judged")
                if self.must_stop(judged.result):
                    goes_on = False
                    break
        finally:  # in natural order, and even if a fault ends the run
            self.judged += [own[case] for case in problem.cases if case in own]
        self.name_mistakes(problem, {case: own[case].result for case in own})
        return goes_on

    def name_mistakes(self, problem: Problem, results: dict[Case, Result]) -> None:
        if any(result.failed for result in results.values()):
            from ..practice.mistakes import likely_mistakes

            self.mistakes += likely_mistakes(problem, results, self.console.note)

    def must_stop(self, result: Result) -> bool:
        self.timeouts += result.verdict == Verdict.TLE
        may_cut_short = isinstance(self.report, Screen) and not self.options.junit
        if may_cut_short and self.timeouts == MOST_TLES:
            self.skipped = self.total - self.done
            return True
        return self.options.fail_fast and result.failed

    def results(self, problem: Problem, builder: Builder) -> Iterator[Judged]:
        """The samples come first."""
        cases = sorted(problem.cases, key=lambda case: not case.is_sample)
        try:
            program = program_of(problem, self.options.attempt, builder)
        except CompileError as error:
            failure = Result(problem.name, "", Verdict.CE, reason=error.reason, detail=error.detail)
            yield from (Judged(case, failure._replace(name=case.name)) for case in cases)
            return
        grader, failures = Grader(builder, problem), None
        self.console.progress(f"{self.done} of {self.total} judged")
        graded = builder.pool.map(lambda runner, case: grader.grade(runner, program, case), cases)
        for case, each in zip(cases, graded):
            if each.written and not grader.settings(case).files.names:
                self.note_written(each.written)
            if not each.result.failed:
                yield Judged(case, each.result)
                continue
            failures = failures or Failures(problem, self.options.attempt)
            result = failures.complete(each.result, case)
            yield Judged(case, result, size=len(result.input) + size_of(case))

    def note_written(self, names: list[str]) -> None:
        if not self.has_written:
            self.console.note(
                f"the program runs in a folder of its own; not kept: {some_of(names)}"
            )
        self.has_written = True

    def summary(self) -> Summary:
        failures = [judged for judged in self.judged if judged.result.failed]
        return Summary(
            results=[judged.result for judged in self.judged],
            featured=min(failures, key=priority).result if failures else None,
            mistakes=tuple(sorted(self.mistakes, key=lambda each: -each.explained / each.failures)),
            skipped=self.skipped,
        )


def size_of(case: Case) -> int:
    return case.input.stat().st_size if case.input.exists() else 0


def priority(failure: Judged) -> tuple[bool, bool, bool, int]:
    """Least for the failure to show: a JE, a sample, one without an assumption, a small one."""
    result = failure.result
    return (
        result.verdict != Verdict.JE,
        not failure.case.is_sample,
        bool(result.assumption),
        failure.size,
    )
