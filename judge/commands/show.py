"""Print a problem's rules, its starter file or its solution."""

from ..problems import need
from ..records import Fault
from ..text import read_text
from . import Call, Events


def main(call: Call) -> Events:
    problem = call.problem()
    if call.args.starter:
        yield need(problem, "starter").read_bytes()
    elif not call.args.ours:
        yield read_text(need(problem, "README")).partition("\n## Why ")[0].rstrip()
    elif problem.settings.solution:
        yield problem.settings.solution.read_bytes()
    else:
        raise Fault(f"{problem.name} has no solution of its own")
