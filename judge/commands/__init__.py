"""One module a command. Each has `main(call)`, which yields what there is to report."""

import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from .. import cases, problems
from ..process import Pool
from ..programs import Builder, from_command
from ..records import Case, Fault, Problem, Progress, Result, Settings
from ..text import quote, read_text, suggest

Events = Iterator[str | bytes | Result | Progress]
COMPARING = {"compare", "ignore_case", "tolerance"}


class Call:
    """What the user asked for, and the means to do it."""

    def __init__(self, args: Namespace, pool: Pool) -> None:
        self.args, self.pool, self.builder = args, pool, Builder(pool)
        given = {key: getattr(args, key, None) for key in Settings._fields}
        self.flags = {key: value for key, value in given.items() if value is not None}

    def problems(self, targets: list[str], complete: bool = True) -> list[Problem]:
        """The problems named, or else the whole suite, with the command line's settings."""
        found = [
            problem._replace(settings=self.settings(problem.settings))
            for target in targets or problems.bundled()
            for problem in problems.load(target, self.pool.folder, complete)
        ]
        if not found:
            raise Fault(f"no problems in {problems.SUITE}")
        return found

    def problem(self) -> Problem:
        first, *others = self.problems([self.args.problem])
        if others and not first.home:
            raise Fault(f"{self.args.problem} holds several problems; name one")
        return first

    def settings(self, settings: Settings) -> Settings:
        if "checker" in self.flags:
            settings = settings._replace(unique_answer=False, checker_style="testlib")
        settings = problems.amend(settings, self.flags, "command line")
        if settings.checker and not settings.unique_answer and COMPARING & set(self.flags):
            flag = min(COMPARING & set(self.flags)).replace("_", "-")
            print(f"note: --{flag} has no effect where a checker decides", file=sys.stderr)
        if "checker_style" in self.flags and not settings.checker:
            raise Fault("--checker-style needs --checker")
        return settings

    @property
    def has_program(self) -> bool:
        return self.args.source is not None or self.args.command is not None

    def program(self, problem: Problem) -> list[str]:
        """The program under test, or else the problem's own solution."""
        if self.args.command is not None:
            return from_command(self.args.command)
        source = problem.settings.solution
        if self.has_program:
            source = Path(os.path.expanduser(self.args.source))  # make leaves ~ as it is
        if not source:
            raise Fault(f"{problem.name} has no solution of its own; give -s FILE or -c COMMAND")
        return self.builder.build(source, problem.settings.memory_limit)

    def case(self, problem: Problem) -> tuple[Case, str]:
        """The case that CASE names, one of the problem's or any input file, and its legal text."""
        name, path = self.args.case, Path(self.args.case).absolute()
        found = cases.select(problem.cases, problem.name, [name])
        if path.is_file() and name not in (case.name for case in found):
            found = [Case(path.stem, path, path.with_suffix(".ans"))]
        if len(found) > 1:
            raise Fault(f"'{name}' matches several cases, such as {found[0].name}, {found[1].name}")
        if not found:
            known = [case.name for case in problem.cases]
            raise Fault(f"{problem.name} has no case or file '{name}'; {suggest(name, known)}")
        text, why_illegal = read_text(found[0].input, 1 << 26), problems.illegality(problem)
        if why_illegal(text):  # forgive stray spaces and blank lines
            text = "".join(
                " ".join(line.split()) + "\n" for line in text.split("\n") if line.strip()
            )
            if fault := why_illegal(text):
                raise Fault(f"{name} is not a legal input: {fault}")
        return found[0]._replace(input=self.pool.runner().write("case", text)), text

    def again(self, verb: str, target: str, *words: str) -> str:
        """A command to paste, with this call's program and settings."""
        start = ["gridjudge"]
        if __name__.startswith("judge."):
            python = os.path.basename(sys.executable)
            start = [python if shutil.which(python) else sys.executable, "-m", "judge"]
        line = [*start, verb, f"./{target}" if target.startswith("-") else target, *words]
        options = {"-s": self.args.source, "-c": self.args.command}
        options |= {"--" + key.replace("_", "-"): value for key, value in self.flags.items()}
        for flag, value in options.items():
            if value is not None:
                line += option(flag, value)
        return " ".join(map(quote, line))


def option(flag: str, value: object) -> list[str]:
    if value is True:
        return [flag]
    word = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return [f"{flag}={word}"] if word.startswith("-") else [flag, word]
