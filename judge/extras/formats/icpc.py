"""The packages of ICPC and Kattis: the legacy format, 2023-07 and 2025-09."""

import re
from functools import cache
from pathlib import Path

from ...problem import CheckerSetup, Fault, Problem
from ...settings import Table, checked, is_number, with_settings
from ...terminal import note, some_of
from ...text import read_text
from .package import Package, described_by

CASES = r"(?i)data/(sample|secret)/"
IGNORED = (
    r".*\.files/.*|data/(invalid|valid)_\w+/.*"
    r"|(attachments|generators|submissions|include|\w*statement|\w*_validators?|\w*_visualizer)/.*"
)
HYPHENATED = r"(.*/)?-.*"
DEFAULT_VALIDATOR = Path(__file__).with_name("default_validator.py")
USUAL_MEMORY_MB = 2048  # the format names these two as the usual defaults
USUAL_VALIDATION_SECONDS = 60
LIMITS = {"time_limit": "time_limit", "memory": "memory_limit", "output": "output_limit"}
TIME_FILES = {
    ".timelimit": r"(?s)\s*(.*?)\s*",  # such as: 2.5
    "domjudge-problem.ini": r"(?ms).*^\s*timelimit\s*=\W*([\d.]+).*",  # such as: timelimit='2'
}
GROUP_FILES = "test_group.yaml", "testdata.yaml"  # the settings of a group of cases
UNSUPPORTED = "interactive", "multi-pass", "submit-answer"
KNOWN_KINDS = "pass-fail", "default", "custom"
NOT_APPLIED = "languages", "constants", "grading", "scoring", "args", "static_validation_score"
ARGUMENT_KEYS = "output_validator_args", "output_validator_flags"
TOLERANCES = "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"
ANY_CASE = Path("data/secret/_.in")  # stands for an input from outside the package


def read(problem: Problem, folder: Path, files: list[str]) -> Package:
    table = read_yaml(folder / "problem.yaml")
    validator = own_validator(folder, table, kind_of(table, folder))
    note_unused(folder, files)
    problem = with_limits(problem, folder, table)
    arguments = ValidatorArguments(folder, table, is_default=validator is None)
    setup = CheckerSetup(
        is_default_validator=validator is None,
        time_limit=validation_seconds(folder, table),
        arguments=arguments.of(folder / ANY_CASE),
    )
    problem = problem._replace(home=folder, checker_style="kattis", checker_setup=setup)
    ignored = ignored_in(folder, table, files)
    if validator is None:
        return Package(with_default_validator(problem), CASES, ignored, arguments.of)
    code = "".join(read_text(path) for path in (validator, *validator.rglob("*")) if path.is_file())
    refusal = constant_in(code, table)
    return Package(problem._replace(checker=validator), CASES, ignored, arguments.of, refusal)


def ignored_in(folder: Path, table: Table, files: list[str]) -> str:
    if not version_of(table).startswith("2025"):
        return IGNORED
    if hyphenated := [file for file in files if re.fullmatch(HYPHENATED, file)]:
        note(f"{folder.name}: the format leaves out names that start with -: {some_of(hyphenated)}")
    return f"{IGNORED}|{HYPHENATED}"


def note_unused(folder: Path, files: list[str]) -> None:
    unused = [f"{name}/" for name in ("include", "graders") if (folder / name).is_dir()]
    if any(".files/" in file for file in files):
        unused.append("the files in NAME.files/")
    if unused:
        note(f"{folder.name}: not applied: {', '.join(unused)}")


def kind_of(table: Table, folder: Path) -> list[str]:
    """The words of `type` and `validation`, each of which may be a text or a list."""
    text = f"{table.get('type') or ''} {table.get('validation') or ''}"
    kind = re.findall(r"\w[\w-]*", text.lower())
    for word in kind:
        if word in UNSUPPORTED:
            raise Fault(f"{folder}/problem.yaml: {word} problems are not supported")
        if word not in KNOWN_KINDS:
            note(f"{folder.name}: '{word}' is not applied: each case passes or fails")
    return kind


def read_yaml(file: Path) -> Table:
    text = read_text(file) if file.is_file() else ""
    if not re.sub("#.*", "", text).strip():  # nothing but comments
        return {}
    try:
        import yaml
    except ImportError:
        advice = "python3 -m pip install PyYAML, or on Debian and Ubuntu apt install python3-yaml"
        raise Fault(f"{file} cannot be read without PyYAML; to get it:\n{advice}") from None
    try:
        table = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise Fault(f"{file}: not valid YAML: {error}") from None
    if not isinstance(table, dict):
        raise Fault(f"{file}: expected keys and values")
    if unused := [key for key in NOT_APPLIED if table.get(key)]:
        note(f"{file.name}: not applied: {', '.join(unused)}")
    return table


def limits_in(table: Table, file: Path) -> Table:
    limits = table.get("limits") or {}
    if not isinstance(limits, dict):
        raise Fault(f"{file}: limits must hold keys and values, not {limits!r}")
    return limits


def with_limits(problem: Problem, folder: Path, table: Table) -> Problem:
    file = folder / "problem.yaml"
    limits = limits_in(table, file)
    if others := [str(key) for key in limits if key not in (*LIMITS, "validation_time")]:
        note(f"{file.name}: these limits are not applied: {', '.join(others)}")
    if file.is_file():
        problem = with_settings(described_by(problem, file), {"memory_limit": USUAL_MEMORY_MB})
    stated = {LIMITS[key]: value for key, value in limits.items() if key in LIMITS}
    problem = with_settings(problem, checked(stated, file))
    return problem if "time_limit" in stated else with_time_file(problem, folder)


def with_time_file(problem: Problem, folder: Path) -> Problem:
    for name, pattern in TIME_FILES.items():
        file = folder / name
        if file.is_file() and (match := re.fullmatch(pattern, read_text(file))):
            problem = problem._replace(origins=(*problem.origins, file))
            return with_settings(problem, checked({"time_limit": as_number(match[1])}, file))
    return problem


def validation_seconds(folder: Path, table: Table) -> float:
    file = folder / "problem.yaml"
    seconds = limits_in(table, file).get("validation_time", USUAL_VALIDATION_SECONDS)
    if not is_number(seconds):
        raise Fault(f"{file}: validation_time must be a number, not {seconds!r}")
    return float(seconds)


def own_validator(folder: Path, table: Table, kind: list[str]) -> Path | None:
    current = folder / "output_validator"
    legacy = folder / "output_validators"
    if has_files(current):
        return current
    if "custom" in kind or (has_files(legacy) and version_of(table) != "legacy"):
        programs = list(legacy.glob("[!.]*"))
        return programs[0] if len(programs) == 1 else legacy
    if has_files(legacy):
        note(f"{folder.name}: output_validators/ is not used, since validation is not custom")
    return None


def has_files(folder: Path) -> bool:
    """A hidden file, such as .gitkeep, only keeps an empty folder in being."""
    return any(path.is_file() for path in folder.rglob("[!.]*"))


def version_of(table: Table) -> str:
    version = str(table.get("problem_format_version"))
    return version if version.startswith("20") else "legacy"


def constant_in(text: str, table: Table) -> str:
    """A refusal, if the text uses one of the package's constants, as in {{most}}."""
    constants = table.get("constants")
    for name in re.findall(r"\{\{(\w+)(?:\.\w+)?\}\}", text):
        if isinstance(constants, dict) and name in constants:
            use = "{{" + name + "}}"
            return f"the package's validator uses {use}, and constants are not substituted"
    return ""


class ValidatorArguments:
    """For each case: the package's arguments, then those of the nearest file that has some."""

    def __init__(self, folder: Path, table: Table, is_default: bool) -> None:
        self.folder = folder
        self.table = table
        self.is_default = is_default
        self.read_yaml = cache(read_yaml)  # the cases of a group share their files

    def of(self, input: Path) -> tuple[str, ...]:
        own = words_of(self.table, "validator_flags", self.folder / "problem.yaml")
        words = *own, *self.nearest(input)
        if refusal := constant_in(" ".join(words), self.table):
            raise Fault(refusal)
        if self.is_default:
            tolerance_in(words)  # refuses a bad one
        return words

    def nearest(self, input: Path) -> list[str]:
        inside = input.relative_to(self.folder) if self.folder in input.parents else ANY_CASE
        files = [inside.with_suffix(".yaml")]
        for group in inside.parents[:-1]:
            files += [group / name for name in GROUP_FILES]
        for file in files:
            table = self.read_yaml(self.folder / file)
            for key in ARGUMENT_KEYS:
                if key in table:
                    return words_of(table, key, self.folder / file)
        return []


def words_of(table: Table, key: str, file: Path) -> list[str]:
    value = table.get(key)
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, dict | list) for item in items):
        advice = "write the arguments as one text, such as: float_tolerance 1e-6"
        raise Fault(f"{file}: {key} is not supported as a map or with nested values; {advice}")
    if isinstance(value, list):
        return [str(word) for word in value]
    return str(value or "").split()


def tolerance_in(arguments: tuple[str, ...]) -> float | None:
    """The widest margin among the default validator's arguments, which are checked too."""
    words = iter(arguments)
    margins = []
    for word in words:
        if word in TOLERANCES:
            margin = as_number(next(words, ""))
            if not is_number(margin):
                raise Fault(f"the validator argument {word} needs a number, not {margin!r}")
            margins.append(float(margin))
        elif word not in ("case_sensitive", "space_change_sensitive"):
            note(f"the validator argument {word} is not known, and not applied")
    return max(margins, default=None)


def with_default_validator(problem: Problem) -> Problem:
    """The nearest comparison of ours is set too, for when a flag replaces the validator."""
    arguments = problem.checker_setup.arguments
    return problem._replace(
        checker=DEFAULT_VALIDATOR,
        trust_answers=True,
        compare="tokens",
        ignore_case="case_sensitive" not in arguments,
        tolerance=tolerance_in(arguments),
    )


def as_number(text: str) -> float | str:
    """The number, or else the text as it is, for the message that refuses it."""
    try:
        return float(text)
    except ValueError:
        return text
