"""Draw one case, with the right answer or a program's."""

from ..grade import Grader
from ..problems import hook, need
from ..records import Verdict
from ..text import read_text
from . import Call, Events


def main(call: Call) -> Events:
    problem, runner = call.problem(), call.pool.runner()
    drawing = hook(problem, "drawing")
    case, text = call.case(problem)
    if not case.answer.exists():
        reference = call.builder.helper(need(problem, "reference"))
        case = case._replace(answer=runner.output_of("reference", reference, case.input, "right"))
    output = answer = read_text(case.answer)
    if call.has_program:
        result = Grader(call.builder, problem, call.program(problem)).grade(runner, case)
        yield result
        if result.verdict in (Verdict.AC, Verdict.WA):
            output = read_text(runner.folder / "output", 1 << 23)
            yield "\nThe program's answer:"
        else:
            yield "\nThe right answer:"
    yield drawing.draw(text, output, answer)
