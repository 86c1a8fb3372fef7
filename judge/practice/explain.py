"""Draw one case, with the right answer and a program's."""

from ..commands.answers import Reference
from ..commands.attempts import announce, guard_cases, load_problem, program_of
from ..grading.grader import Grader
from ..options import ExplainOptions
from ..problems.parts import hook, need
from ..problems.text import read_text
from ..records import Verdict
from ..reports.console import Console
from ..running.building import Builder
from ..running.pool import Pool
from .picking import pick_case

MOST_DRAWN = 1 << 23  # characters of output


def main(options: ExplainOptions, console: Console) -> int:
    attempt = options.attempt
    with Pool(1, console.note) as pool:
        builder = Builder(pool, console.progress)
        problem = load_problem(options.problem, attempt, pool)
        draw = hook(problem, "drawing").draw
        guard_cases([problem], pool)
        case, grader = pick_case(problem, options.case, pool), Grader(builder, problem)
        if not case.answer.exists():
            reference = Reference(builder, grader, need(problem, "reference"))
            with pool.runner() as runner:
                case = case._replace(answer=reference.answer(runner, case))
        text, answer = read_text(case.input), read_text(case.answer)
        if not attempt.is_given:
            if attempt.flags or attempt.debug:
                console.note("without -s or -c no program runs, so the other flags have no effect")
            console.say(draw(text, answer, answer))
            return 0
        announce(problem, attempt, console)
        program = program_of(problem, attempt, builder)
        with pool.runner() as runner:
            graded = grader.grade(runner, program, case)
        console.result(graded.result)
        if graded.result.verdict in (Verdict.AC, Verdict.WA):
            console.say("\nThe program's answer:")
            console.say(draw(text, read_text(graded.output, MOST_DRAWN), answer))
        if graded.result.failed:
            console.say("\nThe right answer:")
            console.say(draw(text, answer, answer))
        return graded.result.verdict.exit_status
