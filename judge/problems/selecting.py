"""Choosing the cases to judge."""

from fnmatch import fnmatchcase

from ..records import Case, Fault, Problem, Settings


def matching(problem: Problem, pattern: str) -> list[Case]:
    """The cases that a pattern names exactly, or else matches, in whole or after any slash."""
    own = pattern.removeprefix(f"{problem.name}/")  # as the report prints it
    named = [case for case in problem.cases if case.name in (pattern, own)]

    def matches(case: Case) -> bool:
        names = case.name, case.name + case.input.suffix
        return any(fnmatchcase(f"/{name}", f"*/{own}") for name in names)

    return named or [case for case in problem.cases if matches(case)]


def select(problems: list[Problem], patterns: list[str]) -> list[Problem]:
    """The problems with only the cases asked for. A fault among those stops the run."""
    if not patterns:
        return [whole(problem) for problem in problems]
    for pattern in patterns:
        if not any(matching(problem, pattern) for problem in problems):
            raise Fault(f"no case matches '{pattern}'")
    selected = []
    for problem in problems:
        names = {case.name for pattern in patterns for case in matching(problem, pattern)}
        if names:
            selected.append(only(problem, [case for case in problem.cases if case.name in names]))
    return selected


def whole(problem: Problem) -> Problem:
    if faults := faults_of(problem):
        raise Fault(faults[0])
    if not problem.cases:
        advice = "\n".join(["expected pairs such as 1.in and 1.ans", *problem.notes])
        raise Fault(f"no cases in {problem.target}: {advice}")
    return problem


def only(problem: Problem, cases: list[Case]) -> Problem:
    """The problem with just these cases. A fault elsewhere in its folder becomes a note."""
    for case in cases:
        if case.fault:
            raise Fault(case.fault)
    faults = faults_of(problem)
    if len(faults) > 3:
        faults[3:] = [f"{len(faults) - 3} more cases of {problem.name} are incomplete"]
    return problem._replace(cases=cases, notes=(*problem.notes, *faults), faults=())


def faults_of(problem: Problem) -> list[str]:
    return [*(case.fault for case in problem.cases if case.fault), *problem.faults]


def assumption_of(case: Case, settings: Settings) -> str:
    """What a case takes for granted beyond the statement, or nothing."""
    path = case.input.resolve().with_suffix("")
    texts = [
        each.text
        for each in settings.assumptions
        if path.is_relative_to(each.folder)
        and fnmatchcase(path.relative_to(each.folder).as_posix(), each.pattern)
    ]
    return "; ".join(dict.fromkeys(texts))
