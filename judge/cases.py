"""Finding pairs of input and answer in a folder, a zip or a JSON file."""

import os
import re
import shutil
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from .records import Case, Fault
from .text import read_text

MAX_UNPACKED_MB, MAX_MEMBERS = 512, 50000

# The path of an input, and the paths where its answer may be, best first; letter case is ignored.
LAYOUTS = (
    (r"(.*)\.in", ("{}.ans", "{}.out")),
    (r"(.*/)?input/input([^/]*)\.txt", ("{}output/output{}.txt",)),
    (r"(.*/)?input(\d+)\.txt", ("{}output{}.txt",)),
    (r"((?:.*/)?\d+)", ("{}.a",)),
)
ANSWER = r".*\.ans|(.*/)?(output\d+\.txt|\d+\.a|[^/]*\d\.out)"


def natural(name: str) -> tuple[list[str | int], str]:
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def is_litter(name: str) -> bool:
    hidden = name.startswith(".") and not name.endswith((".cph", ".prob"))  # CPH hides its files
    return hidden or name.startswith("._") or name in ("__MACOSX", "__pycache__")


def walk(root: Path) -> tuple[list[str], list[Path]]:
    """The files below root, as relative paths, and the folders that are problems of their own."""
    files: list[str] = []
    problems, queue = [], [("", {os.path.realpath(root)})]
    for prefix, above in queue:
        for entry in os.scandir(root / prefix):
            if is_litter(entry.name):
                continue
            if not entry.is_dir():
                files.append(prefix + entry.name)
            elif os.path.exists(os.path.join(entry, "problem.toml")):
                problems.append(root / prefix / entry.name)
            elif (real := os.path.realpath(entry)) not in above:  # links may form a loop
                queue.append((f"{prefix}{entry.name}/", above | {real}))
    package = [file for file in files if re.match("(?i)data/(sample|secret)/", file)]
    return package or files, sorted(problems)


def pair_up(root: Path, files: list[str], complete: bool = True) -> list[Case]:
    """The cases among these files. Unless told otherwise, half a case is a fault."""
    by_case = {file: file for file in files}
    by_lower = {file.lower(): file for file in files}
    polygon = any(re.fullmatch(r"(.*/)?\d+\.a", file) for file in by_lower)
    cases, used = {}, set()
    for file in sorted(files, key=natural):
        for pattern, templates in LAYOUTS:
            if not (match := re.fullmatch(pattern, file, re.IGNORECASE | re.DOTALL)):
                continue
            wanted = [template.format(*match.groups("")) for template in templates]
            found = [hit for w in wanted if (hit := by_case.get(w) or by_lower.get(w.lower()))]
            if file.rpartition("/")[2].isdigit() and not (polygon or "/tests/" in f"/{file}"):
                break  # a file called 7 is no case just for that
            if complete and not found:
                raise Fault(f"{root / file}: the expected file {' or '.join(wanted)} is missing")
            name = re.sub(r"(?i)\.(in|txt)$|(?:^|(?<=/))input/(?=input)", "", file)
            case = Case(file if name in cases else name, root / file, root / (found or wanted)[0])
            for path in case.input, case.answer:
                if complete and not (os.path.isfile(path) and os.access(path, os.R_OK)):
                    raise Fault(f"{path}: not a file that can be read")
            cases[case.name] = case
            used.update(found)
            break
    for file in sorted(set(files) - used):
        if re.fullmatch(ANSWER, file.lower()) and not os.access(root / file, os.X_OK):
            raise Fault(f"{root / file}: an expected file with no input")
    return list(cases.values())


def select(cases: list[Case], problem: str, patterns: list[str]) -> list[Case]:
    """The cases that a pattern names exactly, or else matches, in whole or after any slash."""
    chosen: set[str] = set()
    for pattern in patterns:
        own = pattern.removeprefix(f"{problem}/")  # as the report prints it
        chosen |= {case.name for case in cases if case.name in (pattern, own)} or {
            case.name
            for case in cases
            for name in (case.name, case.name + case.input.suffix)
            if fnmatchcase(f"/{name}", f"*/{own}")
        }
    return [case for case in cases if case.name in chosen]


def unzip(archive: Path, folder: Path) -> Path:
    """Unpack into an empty folder, and return the folder that holds the contents."""
    import zipfile

    try:
        with zipfile.ZipFile(archive) as bundle:
            members = bundle.infolist()
            size = sum(member.file_size for member in members)  # zipfile holds each to its word
            if size > MAX_UNPACKED_MB << 20 or len(members) > MAX_MEMBERS:
                raise ValueError(f"over the limit of {MAX_UNPACKED_MB} MB or {MAX_MEMBERS} files")
            for member in members:
                name = member.filename.replace("\\", "/")
                if not member.flag_bits & 0x800:  # macOS writes UTF-8 names without saying so
                    guess = name.encode("cp437", "replace").decode(errors="replace")
                    name = name if "\ufffd" in guess else guess
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError(f"{name} is not deflated")  # the others unpack without bound
                if name.startswith("/") or ".." in name.split("/"):
                    raise ValueError(f"{name} points outside the archive")
                if not name.endswith("/") and not any(map(is_litter, Path(name).parts)):
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    with bundle.open(member) as source, (folder / name).open("xb") as target:
                        shutil.copyfileobj(source, target)
    except Exception as error:  # a damaged archive raises many kinds
        raise Fault(f"{archive}: cannot unpack: {error}") from None
    top = list(folder.iterdir())
    wrapped = len(top) == 1 and top[0].is_dir() and top[0].name.lower() not in ("data", "tests")
    return top[0] if wrapped else folder


def from_json(file: Path, folder: Path) -> tuple[list[Case], dict[str, Any]]:
    """The cases and limits of a Competitive Companion or CPH file, written to an empty folder."""
    import json

    try:
        data = json.loads(read_text(file))
    except ValueError as error:
        raise Fault(f"{file}: not valid JSON: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("tests"), list):
        raise Fault(f'{file}: has no "tests" list')
    if data.get("interactive"):
        raise Fault(f"{file}: interactive problems are not supported")
    cases = []
    for number, test in enumerate(data["tests"], 1):
        cases.append(Case(str(number), folder / f"{number}.in", folder / f"{number}.ans"))
        for key, path in ("input", cases[-1].input), ("output", cases[-1].answer):
            if not isinstance(test, dict) or not isinstance(test.get(key), str):
                raise Fault(f'{file}: the "{key}" text of test {number} is missing')
            path.write_bytes(test[key].encode(errors="replace"))
    limits = {}
    for key, setting, unit in ("timeLimit", "time_limit", 1000), ("memoryLimit", "memory_limit", 1):
        if value := data.get(key):
            if type(value) not in (int, float):
                raise Fault(f'{file}: "{key}" must be a number, not {value!r}')
            limits[setting] = value / unit
    return cases, limits
