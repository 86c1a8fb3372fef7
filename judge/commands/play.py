"""Referee whole games, starting the program afresh for each turn."""

from random import Random

from ..problems import hook
from ..process import Outcome
from ..records import Progress, Result, Verdict
from ..text import read_text
from . import Call, Events


def main(call: Call) -> Events:
    problem, runner = call.problem(), call.pool.runner()
    game, program = hook(problem, "game"), call.program(problem)
    if call.args.case:
        case, text = call.case(problem)
        starts = {case.name: text}
    else:
        starts = {f"game-{n}": text for n, text in enumerate(game.starts(Random(1)), 1)}
    turns: list[Outcome] = []

    def ask(position: str) -> str | None:
        turns.append(runner.run(program, runner.write("turn", position), problem.settings))
        return read_text(turns[-1].output, 1 << 16) if turns[-1].verdict == Verdict.AC else None

    for name, text in starts.items():
        yield Progress("playing")
        turns.clear()
        loss, account = game.play(text, ask)
        verdict = Verdict.WA if loss and turns[-1].verdict == Verdict.AC else turns[-1].verdict
        cpu, wall, memory = map(max, zip(*(turn.usage for turn in turns)))
        message = f"{loss}\n{turns[-1].message}".strip()
        yield Result(problem.name, name, verdict, cpu, wall, memory, message)
        yield account + "\n"
