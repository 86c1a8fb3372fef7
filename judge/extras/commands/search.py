"""The search of `stress`: for an input that a program fails, and then for a smaller one."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from math import inf
from pathlib import Path
from random import Random
from time import monotonic
from typing import NamedTuple

from ...errors import message_of
from ...grade import Grader
from ...pool import Item, Pool
from ...problem import Case, Fault, Problem
from ...result import Result
from ...runner import NO_INPUT, Runner
from ...terminal import progress, say, visible
from ...text import AS_BYTE, is_blank, read_text
from ..advice.failures import explained
from ..grading import Helper, served_text
from ..problem_files import (
    Generate,
    Shrink,
    Size,
    Validator,
    assumption_of,
    fault_in_module,
    function_in,
    module_with,
    need_file,
    need_module,
)

RUNS = 500
SEARCH_SECONDS = 15
SHRINK_SECONDS = 10
GROWTH = 300  # a problem's own inputs reach full size after this many runs
BATCH = 8  # inputs for each job, so that a lazy list of them is not made all at once
SCRIPT_ADVICE = """\
A problem's generator.py is imported, for its function generate of two arguments.
A script that prints an input is given with --generator FILE."""


class Plan(NamedTuple):
    seed: int  # the first
    runs: int | None  # by default, RUNS or what fits in SEARCH_SECONDS
    generator: Path | None  # by default, the problem's own
    reference: Path | None  # the same
    validates: bool  # inputs must pass the problem's validator, if it has one


class Found(NamedTuple):
    """An input that the program fails."""

    text: str
    answer: bytes
    result: Result  # its case's name says where the search for it started


class OwnGenerator:
    """A problem's generator.py. Its inputs grow from run to run, and it may shrink them."""

    small_runs: float = GROWTH // 2  # after these, inputs are too large to better a failure
    how_to_vary = """\
generate gets a seeded Random as its first argument, and must use it.
Early inputs are small, so more --runs may help."""

    def __init__(self, problem: Problem) -> None:
        need_module(problem, "generator", "--generator")  # its faults have their own advice
        try:
            module = module_with(problem, "generator", "generate")
            self.generate: Generate = function_in(module, "generate")
        except (Exception, SystemExit) as error:  # a script fails here
            cause = message_of(fault_in_module(error) or error)
            raise Fault(f"{cause}\n{SCRIPT_ADVICE}") from None
        self.size: Size = getattr(module, "size", len)
        self.shrink: Shrink = getattr(module, "shrink", no_smaller_inputs)

    def make(self, runner: Runner, seed: int, number: int) -> str:
        return self.generate(Random(seed), min(1, number / GROWTH))

    def flags_for(self, seed: int, number: int) -> str:
        """Those that make the input again. Its size depends on how many came before."""
        return f"--seed {seed - number} --runs {number + 1}"


class GeneratorProgram:
    """A program that prints the input for a seed."""

    small_runs = inf  # its inputs may be of any size at any time
    how_to_vary = """\
the seed is the generator's first argument; the input goes to standard output.
That output must vary with the seed. Do not use the clock, as srand(time(0))
does: it changes only once a second."""

    def __init__(self, source: Path, problem: Problem, pool: Pool) -> None:
        self.helper = Helper(source, problem, pool)
        self.size: Size = len
        self.shrink: Shrink = no_smaller_inputs

    def make(self, runner: Runner, seed: int, number: int) -> str:
        made = self.helper.output(runner, NO_INPUT, f"generator (seed {seed})", seed)
        return served_text(runner, self.helper.problem, Case("generated", made, NO_INPUT))

    def flags_for(self, seed: int, number: int) -> str:
        return f"--seed {seed} --runs 1"


def no_smaller_inputs(text: str) -> list[str]:
    return []


def always_legal(text: str) -> str:
    return ""


class Search:
    """Tries the stored cases, then generated inputs, and shrinks each failure that it finds."""

    def __init__(self, grader: Grader, plan: Plan) -> None:
        problem, pool = grader.problem, grader.pool
        self.grader = grader
        self.plan = plan
        reference = plan.reference or need_file(problem, "reference", "--reference")
        self.reference = Helper(reference, problem, pool)
        self.why_illegal = Validator(problem).why_illegal if plan.validates else always_legal
        self.generator: OwnGenerator | GeneratorProgram
        if plan.generator:
            self.generator = GeneratorProgram(plan.generator, problem, pool)
        else:
            self.generator = OwnGenerator(problem)
        self.cases = [
            case for case in problem.cases if case.input.is_file() and case.answer.is_file()
        ]
        self.best: Found | None = None
        self.tried = 0
        self.generated = 0
        self.input_hashes: dict[int, int] = {}  # of the generated inputs, by their numbers
        self.has_printed = False  # whether the program gave more than white space on any case
        self.has_read_stdin = False  # whether the program did so on any case
        self.output_digests: set[bytes] = set()  # of what it printed until then
        self.shrink_deadline = inf

    def run(self) -> None:
        """Cases that rest on an assumption come last, or they would hide a surer failure."""
        deadline = inf if self.plan.runs else monotonic() + SEARCH_SECONDS
        cases = sorted(self.cases, key=lambda case: self.generator.size(read_text(case.input)))
        assuming = [case for case in cases if assumption_of(self.grader.problem, case)]
        self.find(self.try_stored, [case for case in cases if case not in assuming])
        self.shrink()
        self.generate(deadline)
        if not self.best:
            self.find(self.try_stored, assuming)
            self.shrink()

    def generate(self, deadline: float) -> None:
        """Shrinking can get stuck, so this goes on after a failure, to find a smaller one."""
        runs = self.plan.runs or RUNS
        while True:
            if self.best:
                runs = int(min(runs, self.generator.small_runs))
            tried_before = self.tried
            self.find(self.try_generated, range(self.generated, runs), deadline)
            self.generated += self.tried - tried_before
            self.shrink()
            if self.generated >= runs or monotonic() >= deadline:
                return

    def find(
        self,
        trial: Callable[[Runner, Item], Found | None],
        items: Iterable[Item],
        deadline: float = inf,
    ) -> bool:
        """Try items in order until one fails or time is up. Return whether one failed."""
        pool = self.grader.pool
        remaining = iter(items)
        while batch := list(islice(remaining, BATCH * pool.jobs)):
            for found in pool.map(trial, batch):
                self.tried += 1
                if found:
                    self.keep(found)
                    return True
                if monotonic() > deadline:
                    return False
                progress(f"{self.tried} tried")
        return False

    def keep(self, found: Found) -> None:
        is_first = self.best is None
        self.best = found  # before anything is printed, so that an interrupt cannot lose it
        if is_first:
            self.shrink_deadline = monotonic() + SHRINK_SECONDS
            say(visible(f"{found.result.case.name} fails; looking for a smaller failure"))

    def shrink(self) -> None:
        """Make the best failure smaller, while it stays legal and keeps its verdict."""
        while self.best and monotonic() < self.shrink_deadline:
            trial = partial(self.try_smaller, self.best.result)
            if not self.find(trial, self.generator.shrink(self.best.text), self.shrink_deadline):
                return

    def try_smaller(self, larger: Result, runner: Runner, text: str) -> Found | None:
        if self.why_illegal(text):
            return None
        found = self.try_text(runner, text, larger.case.name)
        if not found or found.result.verdict != larger.verdict:
            return None
        return found._replace(result=found.result._replace(assumption=larger.assumption))

    def try_generated(self, runner: Runner, number: int) -> Found | None:
        seed = self.plan.seed + number
        text = self.generator.make(runner, seed, number)
        self.input_hashes[number] = hash(text)
        origin = f"the last input of {self.generator.flags_for(seed, number)}"
        if fault := self.why_illegal(text):
            raise with_input(f"the generator made an illegal input, {origin}: {fault}", text)
        return self.try_text(runner, text, origin)

    def try_text(self, runner: Runner, text: str, origin: str) -> Found | None:
        if self.best and self.generator.size(text) >= self.generator.size(self.best.text):
            return None
        arguments = self.grader.problem.checker_setup.arguments
        case = Case(origin, runner.scratch / "trial", NO_INPUT, arguments)
        case.input.write_bytes(text.encode(errors=AS_BYTE))
        try:
            return self.try_case(runner, self.reference.answered(runner, case))
        except Fault as fault:
            raise with_input(str(fault), text) from None

    def try_stored(self, runner: Runner, case: Case) -> Found | None:
        return self.try_case(runner, case._replace(name=f"case {case.name}"))

    def try_case(self, runner: Runner, case: Case) -> Found | None:
        result = self.grader.grade(runner, case)
        if result.verdict == "JE":
            raise Fault(f"{case.name}: {result.reason}")
        if not result.failed:
            self.record_pass(result, runner.output)
            return None
        text = served_text(runner, self.grader.problem, case)
        return Found(text, case.answer.read_bytes(), explained(result, runner, self.grader))

    def record_pass(self, result: Result, output: Path) -> None:
        """Keep the signs that the program was checked: it prints, and it uses its input."""
        if not self.has_printed and not is_blank(output):
            self.has_printed = True
        if result.run.bytes_read:
            self.has_read_stdin = True
        if not self.has_read_stdin:
            from hashlib import file_digest  # slow to load

            with output.open("rb") as file:
                self.output_digests.add(file_digest(file, "sha256").digest())


def with_input(message: str, text: str) -> Fault:
    return Fault(f"{message}\nThe input was:\n{text[:1000].rstrip()}")
