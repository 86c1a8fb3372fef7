"""Draw one case, with the right answer and a program's."""

from ...options import (
    Options,
    add_judging_flags,
    example_problem,
    judging_options,
    parser_for,
    problem_help,
)
from ...pool import Pool
from ...problem import Case, Problem
from ...report import announce, show
from ...runner import Runner
from ...terminal import note, say, visible
from ...text import read_text
from ..advice.failures import explained
from ..formats.targets import load_one
from ..grading import Helper, grader_for
from ..problem_files import Draw, load_function, need_file
from .picking import CASE_HELP, pick_case

DESCRIPTION = """\
Draw one case with its right answer. With -s or -c, also judge a program on it,
and draw that program's answer."""
MOST_DRAWN = 1 << 23  # characters of output


def main(arguments: list[str], pool: Pool) -> int:
    parser = parser_for(
        "explain",
        usage="PROBLEM CASE [-s FILE | -c COMMAND] [flags]",
        description=DESCRIPTION,
        example=f"{example_problem('drawing.py')} samples/2 -s attempt.py",
    )
    parser.add_argument("problem", metavar="PROBLEM", help=problem_help())
    parser.add_argument("case", metavar="CASE", help=CASE_HELP)
    add_judging_flags(parser)
    parsed = parser.parse_intermixed_args(arguments)
    options = judging_options(parsed)
    problem = load_one(parsed.problem, options, pool)
    with pool.runner() as runner:
        return explain(problem, parsed.case, options, pool, runner)


def explain(problem: Problem, name: str, options: Options, pool: Pool, runner: Runner) -> int:
    draw: Draw = load_function(problem, "drawing", "draw")
    case = pick_case(problem, name, pool.scratch.new_folder())
    if not case.answer.exists():
        case = Helper(need_file(problem, "reference"), problem, pool).answered(runner, case)
    answer = read_text(case.answer)
    if options.program is None:
        if options.flags or options.debug:
            note("without -s or -c no program runs, so the other flags have no effect")
        say(*drawing(draw, case, answer))
        return 0
    announce(problem, options.program)
    grader = grader_for(problem, options, pool)
    result = grader.grade(runner, case)
    if result.failed:
        result = explained(result, runner, grader)
    if result.verdict != "RE":  # the input is drawn, but a crash needs its very text
        result = result._replace(input=None)
    if result.failed:
        say("", "The right answer:", *drawing(draw, case, answer))
    if result.verdict in ("AC", "WA"):
        say("", "The program's answer:", *drawing(draw, case, read_text(runner.output, MOST_DRAWN)))
    say("")
    show(result)  # last, so that it stays on the screen
    return result.exit_status


def drawing(draw: Draw, case: Case, output: str) -> list[str]:
    text = draw(read_text(case.input), output, read_text(case.answer))
    return [visible(line) for line in text.split("\n")]
