"""Pairing each input with its answer, and telling what is left over."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from ..phrases import some_of
from ..records import Case
from .folders import natural


class Layout(NamedTuple):
    """One way to name a case's files. Letter case is ignored."""

    input: str  # a pattern
    answers: tuple[str, ...]  # where the answer may be, best first; filled from the pattern
    name: str | None = None  # by default, the input's path without its ending
    is_sure: bool = False  # such a file is certainly an input, so a missing answer is a fault


def beside(*folders: str) -> tuple[str, ...]:
    """An answer in a sibling folder, with the ending of an answer or that of its input."""
    return tuple(
        f"{{0}}{folder}/{{1}}{end}" for folder in folders for end in (".ans", ".out", "{2}")
    )


POLYGON = Layout(r"((?:.*/)?\d+)", ("{}.a",), is_sure=True)
LAYOUTS = (
    Layout(r"(.*)\.in", ("{}.ans", "{}.out"), is_sure=True),
    Layout(r"(.*/)?input/(input([^/]*))\.txt", ("{0}output/output{2}.txt",), "{0}{1}", True),
    Layout(r"(.*/)?input(\d+)\.txt", ("{}output{}.txt",), is_sure=True),
    POLYGON,
    Layout(r"(.*)\.in\.txt", ("{}.ans.txt", "{}.out.txt", "{}.ans", "{}.out"), "{}"),
    Layout(r"(.*)\.in", ("{}.ans.txt", "{}.out.txt")),
    Layout(r"(.*)\.in\.(\d+[a-z]?|[a-z])", ("{}.ans.{}", "{}.out.{}"), "{}.{}"),
    Layout(r"(.*/)?in([-_]?\d+)(\.txt|)", ("{}ans{}{}", "{}out{}{}")),
    Layout(r"(.*/)?input([-_]?\d+)(\.txt|)", ("{}answer{}{}", "{}output{}{}")),
    Layout(
        r"(.*/)?(?:in|input|inputs)/(.+?)(\.in|\.txt|)",
        beside("ans", "out", "output", "outputs"),
        "{0}{1}",
    ),
)
SURE_ANSWER = r".*\.ans|(.*/)?(output\d+\.txt|\d+\.a|[^/]*\d\.out)"
CASE_WORD = r"(?i)(?<![a-z])(in|inp|inputs?|out|outputs?|ans|answers?|exp|expected)(?![a-z])"
PLAIN_FILE = r"(?i)(.*/)?[^./]*|.*\.(txt|dat|gz|bak|\d+|in\w*|out\w*|ans\w*|exp\w*)"


class Reading(NamedTuple):
    """A file, taken as an input in one layout."""

    layout: Layout
    name: str
    wanted: list[str]
    found: list[str]


class Pairing(NamedTuple):
    cases: list[Case]
    faults: list[str]
    notes: list[str]


class Index:
    """The names of a folder's files."""

    def __init__(self, names: list[str]) -> None:
        self.names = set(names)
        self.by_lower = {name.lower(): name for name in names}
        self.has_polygon_answers = any(
            name.endswith(".a") and re.fullmatch(r"(.*/)?\d+\.a", name) for name in self.by_lower
        )

    def find(self, name: str) -> str | None:
        return name if name in self.names else self.by_lower.get(name.lower())

    def reading(self, file: str) -> Reading | None:
        """The first layout in which the file has an answer, else one in which it needs one."""
        lacking = None
        for layout in LAYOUTS:
            match = re.fullmatch(f"(?is){layout.input}", file)
            if layout is POLYGON and not (self.has_polygon_answers or "/tests/" in f"/{file}"):
                continue  # a file called 7 is no case just for that
            if not match:
                continue
            parts = match.groups("")
            wanted = [answer.format(*parts) for answer in layout.answers]
            name = (
                layout.name.format(*parts) if layout.name else re.sub(r"(?i)\.(in|txt)$", "", file)
            )
            reading = Reading(layout, name, wanted, [*filter(None, map(self.find, wanted))])
            if reading.found:
                return reading
            if layout.is_sure:
                lacking = lacking or reading
        return lacking


def pair_up(root: Path, names: list[str], shown: Path) -> Pairing:
    """The cases among the files below root. Messages call that folder `shown`."""
    names = sorted(names, key=natural)
    index = Index(names)
    readings: dict[str, Reading] = {}
    for name in names:
        if not name.endswith((".ans", ".out")) and (reading := index.reading(name)):
            readings[name] = reading
    case_names = unique_names(readings)
    cases, used, outranked = [], set(readings), set()
    for file, reading in readings.items():
        answer, *others = reading.found or reading.wanted
        fault = fault_of(root, file, reading, shown)
        cases.append(Case(case_names[file], root / file, root / answer, fault))
        used.add(answer)
        outranked.update(others)
    left = [name for name in names if name not in used and not is_program(root / name)]
    orphans = [
        name
        for name in left
        if re.fullmatch(SURE_ANSWER, name.lower())
        and name not in outranked
        and not os.access(root / name, os.X_OK)
    ]
    return Pairing(
        cases,
        faults=[f"{shown / name}: an expected file with no input" for name in orphans],
        notes=unjudged_note(sorted(set(left) - set(orphans), key=natural), shown),
    )


def unique_names(readings: dict[str, Reading]) -> dict[str, str]:
    """Of inputs that would share a name, the surest keeps it, and the others use their path."""
    names, taken = {}, set()
    for file in sorted(readings, key=lambda file: not readings[file].layout.is_sure):
        names[file] = file if readings[file].name in taken else readings[file].name
        taken.add(names[file])
    return names


def fault_of(root: Path, file: str, reading: Reading, shown: Path) -> str:
    if not reading.found:
        return f"{shown / file}: the expected file {' or '.join(reading.wanted)} is missing"
    for name in file, reading.found[0]:
        path = os.path.join(root, name)
        if not (os.path.isfile(path) and os.access(path, os.R_OK)):
            return f"{shown / name}: not a file that can be read"
    return ""


def is_program(path: Path) -> bool:
    """Such as a.out. On some disks every file is executable, so the mode alone does not tell."""
    if not path.is_file() or not os.access(path, os.X_OK | os.R_OK):
        return False
    with path.open("rb") as file:
        start = file.read(64)
    return start.startswith(b"#!") or b"\0" in start


def unjudged_note(names: list[str], shown: Path) -> list[str]:
    """A note on those of the files that look like a part of a case."""
    alike = [
        name for name in names if re.search(CASE_WORD, name) and re.fullmatch(PLAIN_FILE, name)
    ]
    return [f"in {shown}, not judged as part of any case: {some_of(alike, 6)}"] if alike else []
