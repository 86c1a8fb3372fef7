"""All that the harness asks of the extras during a run.

Each function imports its own part, so that a run loads only what it uses.
"""

from ..grade import Grader
from ..options import Options
from ..pool import Pool
from ..problem import Problem
from ..result import LikelyMistake, Result
from ..runner import Runner


def load(target: str, options: Options, pool: Pool) -> list[Problem]:
    """The problems in a target that is more than a folder of cases."""
    from .formats import targets

    return targets.load(target, options, pool)


def grader_for(problem: Problem, options: Options, pool: Pool) -> Grader:
    """A grader for a program in any language. This raises CompileError."""
    from . import grading

    return grading.grader_for(problem, options, pool)


def advise(failure: Result, runner: Runner, grader: Grader, options: Options) -> Result:
    """The failure with hints, and with commands to paste."""
    from .advice import failures

    return failures.advised(failure, runner, grader, options)


def review(results: list[Result]) -> list[LikelyMistake]:
    """The known mistakes that the program behaves like, best first."""
    from .advice import mistakes

    return mistakes.likely_mistakes(results)
