"""Referee whole games, starting the program afresh for each turn."""

from functools import partial
from random import Random
from typing import NamedTuple

from ...grade import Grader
from ...options import (
    Options,
    add_judging_flags,
    example_problem,
    judging_options,
    parser_for,
    problem_help,
)
from ...pool import Pool
from ...problem import Case, Fault, Problem
from ...report import MOST_TLES, announce, show
from ...result import Result
from ...runner import Runner
from ...settings import COMPARING
from ...terminal import count, is_terminal, note, paint, progress, say, visible
from ...text import CHUNK, read_text
from ..advice.crashes import with_crash
from ..formats.targets import load_one
from ..grading import grader_for
from ..problem_files import Play, Starts, load_function
from .picking import CASE_HELP, pick_case

DESCRIPTION = """\
Referee whole games, starting the program afresh for each turn, as the site
does. With no CASE, the problem's own set of games is played."""


class Start(NamedTuple):
    name: str
    input: str


class Game(NamedTuple):
    result: Result  # of the last turn, with the most time and memory that any turn took
    account: str  # the referee's


def main(arguments: list[str], pool: Pool) -> int:
    parser = parser_for(
        "play",
        usage="PROBLEM [CASE] [-s FILE | -c COMMAND] [flags]",
        description=DESCRIPTION,
        example=f"{example_problem('game.py')} -s attempt.py",
    )
    parser.add_argument("problem", metavar="PROBLEM", help=f"{problem_help()}; it needs a game")
    parser.add_argument("case", nargs="?", metavar="CASE", help=CASE_HELP)
    add_judging_flags(parser)
    parsed = parser.parse_intermixed_args(arguments)
    options = judging_options(parsed)
    return play_all(load_one(parsed.problem, options, pool), parsed.case, options, pool)


def play_all(problem: Problem, case_name: str | None, options: Options, pool: Pool) -> int:
    referee: Play = load_function(problem, "game", "play")
    starts = starts_of(problem, case_name, pool)
    announce(problem, options.program, way="refereed by game.py")
    if options.flags.keys() & {*COMPARING, "checker", "checker_style"}:
        note("the referee decides in play, so flags for comparing have no effect")
    grader = grader_for(problem, options, pool)
    is_brief = is_terminal()
    games: list[Game] = []
    for game in pool.map(partial(play, grader, referee), starts):
        games.append(game)
        if not is_brief:
            show_game(game)
        elif sum(each.result.verdict == "TLE" for each in games) == MOST_TLES:
            break
        progress(f"{len(games)} of {len(starts)} played")
    conclude(games, len(starts), is_brief)
    return max(game.result.exit_status for game in games)


def starts_of(problem: Problem, case_name: str | None, pool: Pool) -> list[Start]:
    if case_name:
        case = pick_case(problem, case_name, pool.scratch.new_folder())
        return [Start(case.name, read_text(case.input))]
    make_inputs: Starts = load_function(problem, "game", "starts")
    inputs = list(make_inputs(Random(1)))
    if not inputs:
        raise Fault(f"the game.py of {problem.name} starts no game")
    return [Start(f"game-{number}", input) for number, input in enumerate(inputs, 1)]


def play(grader: Grader, referee: Play, runner: Runner, start: Start) -> Game:
    case = Case(start.name, runner.scratch / "turn", runner.scratch / "no answer")
    turns: list[Result] = []

    def ask(position: str) -> str | None:
        case.input.write_text(position, "utf-8")
        turns.append(grader.run(runner, case))
        return None if turns[-1].failed else read_text(runner.output, CHUNK)

    loss, account = referee(start.input, ask)
    grader.check_unchanged(case)
    if not turns:
        raise Fault(f"the game.py of {grader.problem.name} never asked the program for a move")
    last = with_crash(turns[-1], grader.program)
    last.run.cpu_s = max(turn.run.cpu_s for turn in turns)
    last.run.memory_mb = max(turn.run.memory_mb for turn in turns)
    if last.failed:
        last = last._replace(reason=f"{loss}: {last.reason}")
    elif loss:
        last = last._replace(verdict="WA", reason=loss)
    return Game(last, account)


def show_game(game: Game) -> None:
    show(game.result)
    say(*map(visible, game.account.split("\n")), "")


def conclude(games: list[Game], planned: int, is_brief: bool) -> None:
    losses = [game for game in games if game.result.failed]
    if is_brief:  # no game has been shown yet
        show_game(losses[0] if losses else games[0])
    if len(games) < planned:
        say(f"Stopped after three TLEs, with {count(planned - len(games), 'game')} left.")
    line = paint(f"{len(games) - len(losses)} of {count(len(games), 'game')} won", not losses)
    if losses:
        first = losses[0].result
        line += visible(f"; first loss {first.case.name}, {first.reason}")
    say(line)
