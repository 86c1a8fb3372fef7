"""From a target to its problems: pairing inputs with answers, and choosing cases."""

import os
import re
from collections import deque
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from .problem import SUITE, Case, Fault, Problem, bundled, settings_of, suggest
from .terminal import note, some_of

# An input's path; where its answer may be, best first; and the case's name. {0}, {1} and {2} are
# the groups of the first. Letter case is ignored.
LAYOUTS = (
    (r"(.*)\.in", "{0}.ans {0}.out", "{0}"),
    (r"(.*/)?input/(input([^/]*))\.txt", "{0}output/output{2}.txt", "{0}{1}"),
    (r"((?:.*/)?\d+)", "{0}.a", "{0}"),
    (r"((.*/)?input([-_]?\d+))(\.txt)?", "{1}output{2}{3} {1}answer{2}{3}", "{0}"),
    (r"(.*)\.in(\.txt)?", "{0}.ans.txt {0}.out.txt {0}.ans {0}.out", "{0}"),
    (r"(.*)\.in(\.\d+[a-z]?|\.[a-z]|\d+)", "{0}.ans{1} {0}.out{1}", "{0}{1}"),
    (r"((.*/)?in([-_]?\d+))(\.txt)?", "{1}ans{2}{3} {1}out{2}{3}", "{0}"),
    (
        r"(.*/)?in(?:puts?)?/(.+?)(\.in|\.txt)?",
        "{0}ans/{1}.ans {0}ans/{1}.out {0}ans/{1}{2} {0}out/{1}.ans {0}out/{1}.out {0}out/{1}{2} "
        "{0}output/{1}.ans {0}output/{1}.out {0}output/{1}{2} "
        "{0}outputs/{1}.ans {0}outputs/{1}.out {0}outputs/{1}{2}",
        "{0}{1}",
    ),
    (r"((.*[-_.])input([-_]?\d+))\.txt", "{1}output{2}.txt", "{0}"),
)
# Beside other cases, these two are more likely a program's scratch files.
LONE_PAIR = (r"((.*/)?input)\.txt", "{1}output.txt", "{0}")
# Such a file is certainly half of a case, so it is a fault if the other half is missing.
SURE_INPUT = r"(?is).*\.in|(.*/)?(input/input[^/]*\.txt|input\d+\.txt|tests/(.*/)?\d+)"
SURE_ANSWER = r"(?is).*\.ans|(.*/)?(output\d+\.txt|\d+\.a|[^/]*\d\.out)"
LOOKS_LIKE_A_CASE = (
    r"(?is)(?!(.*/)?a\.out$)(?=.*(?<![a-z])(inp?|inputs?|out(puts?)?|ans(wers?)?|exp(ected)?)(?![a-z]))"
    r"((.*/)?[^./]*|.*\.(txt|dat|gz|bak|\d+|in\w*|out\w*|ans\w*|exp\w*))"
)
# Hidden files, but for those of the editor plug-in CPH, and what macOS and Python leave behind.
IGNORED = r"(?s)\._.*|\.(?!(.*\.)?(cph|prob)$).*|__MACOSX|__pycache__"
# Signs of another tool's files, or of further problems, among the files below a target.
OTHER_FORMAT = (
    r"(?i)/data/(\./)?(sample|secret)/|/(problem\.(yaml|xml)|info\.toml)$|/\./.*/problem\.toml$"
    r"|(?<!/behaviour)\.(json|prob)$"
)

Pairs = dict[str, tuple[str, str]]  # for each input that has an answer: the case's name, and that


def path_of(target: str) -> Path:
    """A bundled problem's name wins over a folder. `./name` is always a path."""
    path = SUITE / target if target in bundled() else Path(os.path.abspath(target))
    if not target or not path.exists():
        raise Fault(
            f"'{target}' is not a problem, a folder or a file; {suggest(target, bundled())}"
        )
    return path


def load(target: str) -> Problem | None:
    """The problem in a folder of cases. None if the target is, or holds, anything more."""
    root = path_of(target)
    if not root.is_dir() or (root.parent / "problem.xml").exists():
        return None
    problem = Problem(name=root.resolve().name, target=target, root=root, **settings_of(root))
    files = files_in(root)
    is_other = any(re.search(OTHER_FORMAT, f"{root}/./{file}") for file in files)
    if is_other or problem.extra.keys() & {"extends", "files"}:
        return None
    return with_cases(problem, files)


def files_in(root: Path) -> list[str]:
    """Links to folders wait until last, so each real folder is listed once, under its own name."""
    files, seen, queue = [], set(), deque([""])
    while queue:
        prefix = queue.popleft()
        folder = (root / prefix).resolve()
        if folder in seen:
            note(f"{root / prefix} leads to a folder that was already seen")
            continue
        seen.add(folder)
        for entry in os.scandir(folder):
            if re.fullmatch(IGNORED, entry.name):
                continue
            if entry.is_dir():
                add = queue.append if entry.is_symlink() else queue.appendleft
                add(f"{prefix}{entry.name}/")
            else:
                files.append(prefix + entry.name)
    return sorted(files, key=natural)


def natural(name: object) -> str:
    """A key that sorts 2 before 10. The name itself breaks a tie, as between 01 and 1."""
    padded = re.sub("[0-9]+", lambda number: f"\0{number[0]:0>20}", f"{name}".casefold())
    return f"{padded}\0\0{name}"


def pairs_in(files: list[str], *layouts: tuple[str, str, str]) -> Pairs:
    exact, by_lower = set(files), {file.lower(): file for file in files}
    pairs: Pairs = {}
    for pattern, answers, name in layouts or LAYOUTS:
        for match in filter(None, map(re.compile(f"(?is){pattern}").fullmatch, files)):
            parts = match.groups("")
            for template in answers.split():
                wanted = template.format(*parts)
                if answer := wanted if wanted in exact else by_lower.get(wanted.lower()):
                    pairs.setdefault(match[0], (name.format(*parts), answer))
    return pairs


def with_cases(problem: Problem, files: list[str]) -> Problem:
    """The problem with the cases among these files, and a fault or a note for what is left."""
    root, faults, unjudged = problem.root, [], []
    pairs = pairs_in(files) or pairs_in(files, LONE_PAIR)
    answers = {answer for _, answer in pairs.values()}
    sure_input = SURE_INPUT + r"|(.*/)?\d+" * any(answer.endswith(".a") for answer in answers)
    for file in files:
        path, shown = f"{root}/{file}", f"{problem.target}/{file}"
        if file in pairs or file in answers:
            if not os.path.isfile(path):
                faults.append(f"{shown}: not a file that can be read")
        elif re.fullmatch(sure_input, file):
            faults.append(f"{shown}: its expected file is missing")
            name = re.sub(r"(?i)\.(in|txt)$|(?<![^/])input/(?=input)", "", file)
            pairs[file] = name, f"{name}.ans"
        # Beside NAME.ans, NAME.out is no orphan. Nor is a program.
        elif re.fullmatch(SURE_ANSWER, file) and not (
            f"{file[:-3]}in" in pairs or os.access(path, os.X_OK)
        ):
            faults.append(f"{shown}: an expected file with no input")
        elif re.fullmatch(LOOKS_LIKE_A_CASE, file):
            unjudged.append(file)
    if unjudged:
        note(f"in {problem.target}, not judged as part of any case: {some_of(unjudged)}")
    cases: dict[str, Case] = {}
    for file, (name, answer) in pairs.items():
        name = file if name in cases else name  # the earlier layout keeps a shared name
        cases[name] = Case(name, root / file, root / answer)
    in_order = sorted(cases.values(), key=lambda case: natural(case.input))
    return problem._replace(cases=in_order, faults=faults)


def matching(problem: Problem, pattern: str) -> list[Case]:
    """The cases that a pattern names exactly, or else matches, in whole or after any slash."""
    own = pattern.removeprefix(f"{problem.name}/")  # as the report prints it
    return [case for case in problem.cases if case.name in (pattern, own)] or [
        case
        for case in problem.cases
        if any(fnmatchcase(f"/{case.name}{end}", f"*/{own}") for end in ("", case.input.suffix))
    ]


def select(problems: list[Problem], patterns: list[str]) -> Iterator[Problem]:
    """The problems with only the cases asked for. A fault among the rest is then only a note."""
    chosen = set()
    for pattern in patterns:
        found = {case for problem in problems for case in matching(problem, pattern)}
        if not found:
            raise Fault(f"no case matches '{pattern}'")
        chosen |= found
    for problem in problems:
        if cases := [case for case in problem.cases if case in chosen]:
            if problem.faults:
                note(some_of(problem.faults))
            yield problem._replace(cases=cases)


def whole(problem: Problem) -> Problem:
    if problem.faults:
        raise Fault(problem.faults[0])
    if not problem.cases:
        raise Fault(f"no cases in {problem.target}: expected pairs such as 1.in and 1.ans")
    return problem
