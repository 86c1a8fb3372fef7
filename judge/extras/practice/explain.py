"""Draw one case, with the right answer and a program's."""

from argparse import Namespace

from ...report import announce, body, show, title
from ...runner import Pool, Runner
from ...terminal import note, say, visible
from ...text import read_text
from ..grading import grader_for, grader_of
from ..languages.table import build_helper
from ..parts import hook, need
from ..targets import load_one
from .advice import explained
from .picking import pick_case

MOST_DRAWN = 1 << 23  # characters of output


def main(args: Namespace, pool: Pool) -> int:
    runner = Runner(pool.folder())
    pool.callback(runner.stop)
    problem = load_one(args.problem, args, pool)
    drawing, case = hook(problem, "drawing"), pick_case(problem, args.case, pool.folder())
    if not case.answer.exists():
        reference = build_helper(need(problem, "reference"), pool)
        case = grader_of(problem, pool).answered(runner, reference, case)
    answer = read_text(case.answer)

    def draw(output: str, *heading: str) -> None:
        say(
            *heading, *map(visible, drawing.draw(read_text(case.input), output, answer).split("\n"))
        )

    if args.program is None:
        if args.flags or args.files or args.debug:
            note("without -s or -c no program runs, so the other flags have no effect")
        draw(answer)
        return 0
    announce(problem, args.program)
    grader = grader_for(problem, args, pool)
    result = grader.grade(runner, case)
    if result.failed:
        result = explained(result, runner, grader)
        del result.details["input"]  # it is about to be drawn
    show(result, body(result), title(result))
    if result.verdict in ("AC", "WA"):
        draw(read_text(runner.output, MOST_DRAWN), "", "The program's answer:")
    if result.failed:
        draw(answer, "", "The right answer:")
    return result.exit_status
