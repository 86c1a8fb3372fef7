"""Referee whole games, starting the program afresh for each turn."""

from random import Random
from types import ModuleType
from typing import NamedTuple

from ..commands.attempts import MOST_TLES, announce, guard_cases, load_problem, program_of
from ..grading.grader import result_of
from ..grading.hints import hints_for
from ..options import PlayOptions
from ..phrases import count
from ..problems.parts import hook
from ..problems.text import read_text
from ..records import Problem, Result, Usage, Verdict
from ..reports.console import Console
from ..reports.escaping import visible
from ..running.building import Builder
from ..running.pool import Pool, default_jobs
from ..running.programs import Program
from ..running.runner import Outcome, Runner
from .picking import pick_case


class Start(NamedTuple):
    name: str
    text: str


class Game(NamedTuple):
    result: Result
    account: str


class Referee(NamedTuple):
    problem: Problem
    rules: ModuleType
    program: Program

    def play(self, runner: Runner, start: Start) -> Game:
        settings = self.problem.settings
        turns: list[Outcome] = []

        def ask(position: str) -> str | None:
            stdin, output = runner.write("turn", position), runner.folder / "output"
            turns.append(runner.run(self.program, stdin, settings.limits, output, settings.files))
            return read_text(output, 1 << 16) if turns[-1].verdict == Verdict.AC else None

        loss, account = self.rules.play(start.text, ask)
        result = result_of(self.problem.name, start.name, turns[-1], self.program)
        result = result._replace(usage=most_used(turns))
        if loss:
            result = result._replace(
                verdict=result.verdict if result.failed else Verdict.WA,
                reason=f"{loss}: {result.reason}" if result.failed else loss,
                hints=tuple(hints_for(turns[-1], self.program, settings.files)),
            )
        return Game(result, account)


def most_used(turns: list[Outcome]) -> Usage:
    return Usage(
        cpu_s=max(turn.usage.cpu_s for turn in turns),
        wall_s=max(turn.usage.wall_s for turn in turns),
        memory_mb=max(turn.usage.memory_mb for turn in turns),
    )


def main(options: PlayOptions, console: Console) -> int:
    attempt = options.attempt
    with Pool(default_jobs(), console.note) as pool:
        problem = load_problem(options.problem, attempt, pool)
        rules = hook(problem, "game")
        guard_cases([problem], pool)
        if options.case:
            case = pick_case(problem, options.case, pool)
            starts = [Start(case.name, read_text(case.input))]
        else:
            starts = [Start(f"game-{n}", text) for n, text in enumerate(rules.starts(Random(1)), 1)]
        announce(problem, attempt, console, "refereed by game.py")
        if attempt.flags.keys() - {"time_limit", "memory_limit", "output_limit"}:
            console.note("the referee decides in play, so flags for comparing have no effect")
        program = program_of(problem, attempt, Builder(pool, console.progress))
        is_brief = console.is_live and len(starts) > 1
        games: list[Game] = []
        console.progress("playing")
        for game in pool.map(Referee(problem, rules, program).play, starts):
            games.append(game)
            console.progress(f"{len(games)} of {len(starts)} played")
            if not is_brief:
                show(game, console)
            elif sum(each.result.verdict == Verdict.TLE for each in games) == MOST_TLES:
                break
    conclude(games, len(starts), is_brief, console)
    return max(game.result.verdict.exit_status for game in games)


def show(game: Game, console: Console) -> None:
    console.result(game.result)
    console.say(game.account + "\n")


def conclude(games: list[Game], planned: int, is_brief: bool, console: Console) -> None:
    """A terminal has seen no game yet. It gets the first loss, or else the first win."""
    losses = [game for game in games if game.result.failed]
    if is_brief:
        show((losses or games)[0], console)
    if len(games) < planned:
        console.line(f"Stopped after three TLEs, with {count(planned - len(games), 'game')} left.")
    line = console.paint(
        f"{len(games) - len(losses)} of {count(len(games), 'game')} won", not losses
    )
    if losses:
        first = losses[0].result
        line += visible(f"; first loss {first.name}, {first.reason}")
    console.write([line])
