"""Judge a program on every case of some problems."""

from collections.abc import Iterator

from ..cases import select
from ..grade import Grader
from ..problems import part
from ..programs import CompileError
from ..records import Fault, Problem, Progress, Result, Verdict
from . import Call, Events, option


def main(call: Call) -> Events:
    problems = call.problems(call.args.targets)
    for problem in problems:
        if not problem.cases:
            raise Fault(f"no cases in {problem.target}: expected pairs such as 1.in and 1.ans")
    if patterns := call.args.case:
        for pattern in patterns:
            if not any(select(p.cases, p.name, [pattern]) for p in problems):
                raise Fault(f"no case matches '{pattern}'")
        problems = [p._replace(cases=select(p.cases, p.name, patterns)) for p in problems]
    total = sum(len(problem.cases) for problem in problems)
    yield Progress(f"0 of {total} judged")
    results = (result for problem in problems if problem.cases for result in judge(call, problem))
    for done, result in enumerate(results, 1):
        yield result
        if call.args.fail_fast and result.verdict != Verdict.AC:
            return
        yield Progress(f"{done} of {total} judged")


def judge(call: Call, problem: Problem) -> Iterator[Result]:
    try:
        program = call.program(problem)
    except CompileError as error:
        for case in problem.cases:
            yield Result(problem.name, case.name, Verdict.CE, message=str(error))
        return
    for result in call.pool.map(Grader(call.builder, problem, program).grade, problem.cases):
        if result.verdict != Verdict.AC:
            hints = [
                "rerun:    " + call.again("run", problem.target, *option("--case", result.name))
            ]
            if result.verdict == Verdict.WA and part(problem, "drawing"):
                hints.append("see it:   " + call.again("explain", problem.target, result.name))
            result = result._replace(message="\n".join([result.message, *hints]))
        yield result
