"""Referee whole games, starting the program afresh for each turn."""

from argparse import Namespace
from functools import partial
from random import Random
from typing import Any

from ...problem import Case
from ...report import MOST_TLES, announce, body, show, title
from ...runner import Pool, Result, Runner
from ...terminal import is_terminal, note, paint, progress, say, visible
from ...text import read_text
from ..grading import FullGrader, grader_for
from ..parts import count, hook
from ..targets import load_one
from .crashes import with_crash
from .picking import pick_case

Game = tuple[Result, str]  # and the referee's account


def main(args: Namespace, pool: Pool) -> int:
    problem = load_one(args.problem, args, pool)._replace(way="refereed by game.py")
    rules = hook(problem, "game")
    if args.case:
        case = pick_case(problem, args.case, pool.folder())
        starts = [(case.name, read_text(case.input))]
    else:
        starts = [
            (f"game-{number}", text) for number, text in enumerate(rules.starts(Random(1)), 1)
        ]
    announce(problem, args.program)
    if any("limit" not in key for key in args.flags):
        note("the referee decides in play, so flags for comparing have no effect")
    is_brief = is_terminal() and len(starts) > 1
    games: list[Game] = []
    for game in pool.map(partial(play, grader_for(problem, args, pool), rules), starts):
        games.append(game)
        if not is_brief:
            show_game(*game)
        elif sum(result.verdict == "TLE" for result, _ in games) == MOST_TLES:
            break
        progress(f"{len(games)} of {len(starts)} played")
    conclude(games, len(starts), is_brief)
    return max(result.exit_status for result, _ in games)


def play(grader: FullGrader, rules: Any, runner: Runner, start: tuple[str, str]) -> Game:
    """The result is that of the last turn, with the most time and memory that any took."""
    (name, text), stdin = start, runner.scratch / "turn"
    turns: list[Result] = []

    def ask(position: str) -> str | None:
        stdin.write_text(position, "utf-8")
        turns.append(grader.run(runner, stdin))
        return None if turns[-1].failed else read_text(runner.output, 1 << 16)

    loss, account = rules.play(text, ask)
    grader.pool.check_unchanged(grader.program.source)
    last = with_crash(turns[-1], grader.program)
    result = last._replace(
        verdict="WA" if loss and not last.failed else last.verdict,
        reason=f"{loss}: {last.reason}" if last.failed else loss,
        case=Case(name, stdin, stdin),
        cpu_s=max(turn.cpu_s for turn in turns),
        memory_mb=max(turn.memory_mb for turn in turns),
    )
    return result, account


def show_game(result: Result, account: str) -> None:
    show(result, body(result), title(result))
    say(*map(visible, account.split("\n")), "")


def conclude(games: list[Game], planned: int, is_brief: bool) -> None:
    """A terminal has seen no game yet. It gets the first loss, or else the first win."""
    losses = [game for game in games if game[0].failed]
    if is_brief:
        show_game(*(losses or games)[0])
    if len(games) < planned:
        say(f"Stopped after three TLEs, with {count(planned - len(games), 'game')} left.")
    line = paint(f"{len(games) - len(losses)} of {count(len(games), 'game')} won", not losses)
    for first, _ in losses[:1]:
        line += visible(f"; first loss {first.case.name}, {first.reason}")
    say(line)
