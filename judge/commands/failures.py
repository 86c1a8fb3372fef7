"""Making a failure ready to show: its input, cropped, and the commands to look further."""

import os
from collections import Counter
from contextlib import suppress

from ..options import Attempt
from ..problems.parts import optional_hook, part
from ..problems.text import read_text
from ..records import Case, Problem, Result, Verdict
from . import reruns

SHOWN, CROPPED = 4096, 1 << 23  # characters of an input


class Failures:
    def __init__(self, problem: Problem, attempt: Attempt) -> None:
        self.problem, self.attempt = problem, attempt
        self.can_draw = bool(part(problem, "drawing")) and "files" not in attempt.flags
        self.crop = getattr(optional_hook(problem, "cropping"), "crop", None)
        self.short_names = Counter(os.path.basename(case.name) for case in problem.cases)

    def with_input(self, result: Result, case: Case) -> Result:
        text = read_text(case.input, CROPPED if self.crop else SHOWN) if case.input.exists() else ""
        if self.crop:
            with suppress(Exception):  # a user's own case need not be legal
                text = self.crop(text, result.output, read_text(case.answer, SHOWN))
        return result._replace(input=text[:SHOWN].rstrip() or "(empty)")

    def complete(self, result: Result, case: Case) -> Result:
        target = self.problem.target
        commands = [reruns.rerun(self.attempt, target, case.name)]
        if self.can_draw and result.verdict != Verdict.JE:
            commands.append(reruns.see_it(self.attempt, target, self.shortest_name(case)))
        return self.with_input(result, case)._replace(hints=(*result.hints, *commands))

    def shortest_name(self, case: Case) -> str:
        """A name that leads `explain` to this case alone."""
        short = os.path.basename(case.name)
        is_word = short[:1].isalpha() and short.replace("-", "_").isidentifier()
        if is_word and self.short_names[short] == 1 and not os.path.exists(short):
            return short
        return f"{self.problem.name}/{case.name}" if case.name.startswith("-") else case.name
