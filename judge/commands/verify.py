"""Check a problem's folder: its inputs, its answers, its generator and its wrong solutions."""

from collections.abc import Iterator
from pathlib import Path

from ..grade import Grader
from ..problems import hook, illegality, need, part
from ..process import Runner
from ..programs import CompileError
from ..records import Case, Fault, Problem, Progress, Verdict
from ..text import count, plain
from . import Call, Events


def main(call: Call) -> Events:
    if call.args.regenerate:
        for problem in call.problems(call.args.targets, complete=False):
            yield f"{problem.name}: wrote {count(regenerate(call, problem), 'file')}"
    failed = 0
    for problem in call.problems(call.args.targets):
        if not problem.cases:
            raise Fault(f"no cases in {problem.target}")
        need(problem, "reference")
        for claim, needs, check in (
            ("every input is legal", "validator", inputs),
            ("the reference agrees with every answer", "reference", answers),
            ("generated cases regenerate byte for byte", "generator", generated),
            ("every solution gets its expected verdict", "reference", solutions),
        ):
            if not part(problem, needs):
                yield f"skip  {problem.name}: it has no {needs}"
                continue
            yield Progress(f"checking {needs}")
            findings = list(check(call, problem))
            faults = list(filter(None, findings))
            yield f"{'FAIL' if faults else 'ok':<5} {problem.name}: {claim} ({len(findings)})"
            yield from (f"      {fault}" for fault in faults[:10])
            failed += len(faults)
    if failed:
        raise Fault(f"{count(failed, 'fault')} found")


# Each check yields one finding for each thing that it looks at: a fault, or nothing.


def inputs(_: Call, problem: Problem) -> Iterator[str]:
    why_illegal = illegality(problem)
    for case in problem.cases:
        fault = why_illegal(case.input.read_bytes().decode(errors="replace"))
        yield fault and f"{case.name}: {fault}"


def answers(call: Call, problem: Problem) -> Iterator[str]:
    reference = call.builder.helper(need(problem, "reference"))
    grader = Grader(call.builder, problem, reference)

    def finding(runner: Runner, case: Case) -> str:
        right = runner.output_of("reference", reference, case.input, "right")
        # The stored answer plays the output, or a checker that ignores it would never see it.
        stored = case.answer
        if problem.settings.compare != "exact":
            stored = plain(stored, runner.folder / "stored")
        verdict, reason = grader.assess(runner, case._replace(answer=right), stored)
        return "" if verdict == Verdict.AC else f"{case.name}: {reason.splitlines()[0]}"

    return call.pool.map(finding, problem.cases)


def planned(problem: Problem) -> dict[Path, bytes]:
    if not (file := part(problem, "generator")):
        return {}
    cases = hook(problem, "generator").cases()
    return {file.parent / "generated" / f"{name}.in": text.encode() for name, text in cases}


def generated(_: Call, problem: Problem) -> Iterator[str]:
    plan = planned(problem)
    stored = {
        c.input.resolve(): c.input for c in problem.cases if c.input.parent.name == "generated"
    }
    for path, data in plan.items():
        same = stored.pop(path.resolve(), None) and path.read_bytes() == data
        yield "" if same else f"generated/{path.name} is missing or differs; see --regenerate"
    yield from (f"generated/{path.name} does not come from the generator" for path in stored)


def solutions(call: Call, problem: Problem) -> Iterator[str]:
    folder, settings = need(problem, "reference").parent / "wrong", problem.settings
    expected = {folder / name: verdict for name, verdict in settings.wrong}
    for file in sorted(set(folder.glob("[!.]*.*")) - set(expected)):
        yield f"wrong/{file.name} has no verdict in problem.toml"
    if settings.solution:
        expected[settings.solution] = Verdict.AC
    cases = sorted(problem.cases, key=lambda case: case.input.stat().st_size)
    for file, wanted in expected.items():
        try:
            grader = Grader(call.builder, problem, call.builder.build(file, settings.memory_limit))
            verdicts = (result.verdict for result in call.pool.map(grader.grade, cases))
            got = next((verdict for verdict in verdicts if verdict != Verdict.AC), Verdict.AC)
        except CompileError:
            got = Verdict.CE
        yield "" if got == wanted else f"{file.name}: expected {wanted}, got {got}"


def regenerate(call: Call, problem: Problem) -> int:
    """Write the generator's cases afresh, and answers for other inputs that have none."""
    reference, runner = call.builder.helper(need(problem, "reference")), call.pool.runner()
    work = [(path, data, path.with_suffix(".ans")) for path, data in planned(problem).items()]
    work += [
        (c.input, c.input.read_bytes(), c.answer)
        for c in problem.cases
        if not c.answer.exists() and c.input.parent.name != "generated"
    ]
    written = 0
    for path, data, answer in work:
        source = runner.write("input", data.decode(errors="surrogateescape"))
        right = runner.output_of("reference", reference, source, "right").read_bytes()
        for file, content in (path, data), (answer, right):
            if not file.exists() or file.read_bytes() != content:
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(content)
                written += 1
    return written
