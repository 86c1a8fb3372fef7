"""The packages of ICPC and Kattis: the legacy format, 2023-07 and 2025-09."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from ...problem import Fault, Table, checked, is_number
from ...terminal import note
from ...text import read_text
from .package import Package

CASES = r"(?i)data/(sample|secret)/"
IGNORED = (
    r".*\.files/.*|data/(invalid|valid)_\w+/.*"
    r"|(attachments|generators|submissions|include|\w*statement|\w*_validators?|\w*_visualizer)/.*"
)
DEFAULT_VALIDATOR = Path(__file__).with_name("default_validator.py")
DEFAULT_LIMITS = {"memory": 2048, "validation_time": 60}  # the format's usual ones
LIMITS = {"time_limit": "time_limit", "memory": "memory_limit", "output": "output_limit"}
TIME_FILES = {
    ".timelimit": r"(?s)\s*(.*?)\s*",
    "domjudge-problem.ini": r"(?ms).*^\s*timelimit\s*=\W*([\d.]+).*",
}
UNSUPPORTED = "interactive", "multi-pass", "submit-answer"
KNOWN_KINDS = "pass-fail", "default", "custom"
# From such a key to the next one at the same depth. It errs on the side of refusing.
KIND_TEXT = r"""(?ms)(?:^|[{,]\s*)[ \t]*["']?(?:type|validation)["']?\s*:(.*?)(?=^[ \t]*\w+:|\Z)"""
NOT_APPLIED = "languages", "constants", "grading", "scoring", "args", "static_validation_score"
ARGUMENT_KEYS = "output_validator_args", "output_validator_flags"
TOLERANCES = "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"


def read(folder: Path, files: list[str]) -> Package:
    yaml_of = cache(read_yaml)
    table = yaml_of(folder / "problem.yaml")
    validator = own_validator(folder, table, kind_of(table, folder))
    unused = [f"{name}/" for name in ("include", "graders") if (folder / name).is_dir()]
    if unused := unused + ["the files in NAME.files/"] * (".files/" in str(files)):
        note(f"{folder.name}: not applied: {', '.join(unused)}")

    def arguments(case: Path) -> tuple[str, ...]:
        """For the validator: the package's, then those of the nearest file that has some."""
        inside = case.relative_to(folder) if folder in case.parents else Path("data/secret/_.in")
        nearest = [inside.with_suffix(".yaml")]
        for group in inside.parents[:-1]:
            nearest += group / "test_group.yaml", group / "testdata.yaml"
        tables = (yaml_of(folder / name) for name in nearest)
        given = (each[key] for each in tables for key in ARGUMENT_KEYS if key in each)
        words = *words_of(table.get("validator_flags")), *words_of(next(given, None))
        if refusal := constant_in(str(words), table):
            raise Fault(refusal)
        if not validator:
            tolerance_in(words)
        return words

    settings = limits_of(folder, table) | {"home": folder, "checker_style": "kattis"}
    if not validator:
        return Package(settings | default_validator(arguments(Path())), CASES, IGNORED, arguments)
    code = "".join(read_text(path) for path in (validator, *validator.rglob("*")) if path.is_file())
    return Package(
        settings | {"checker": validator}, CASES, IGNORED, arguments, constant_in(code, table)
    )


def kind_of(table: Table, folder: Path) -> list[str]:
    kind = re.findall(
        r"\w[\w-]*", f"{table.get('type') or ''} {table.get('validation') or ''}".lower()
    )
    for word in kind:
        if word in UNSUPPORTED:
            raise Fault(f"{folder}/problem.yaml: {word} problems are not supported")
        if word not in KNOWN_KINDS:
            note(f"{folder.name}: '{word}' is not applied: each case passes or fails")
    return kind


def read_yaml(file: Path) -> Table:
    """A checkout may lack PyYAML. Then only the keys that decide on a refusal are looked for."""
    text = read_text(file) if file.is_file() else ""
    bare = re.sub(r"(?m)(^|\s)#.*", "", text)
    if not bare.strip():
        return {}
    try:
        import yaml
    except ImportError:
        note(
            f"any limits and validator arguments in {file.name} are not applied, since PyYAML is "
            "missing; to get it: python -m pip install PyYAML"
        )
        found = dict(
            re.findall(r"(?ms)^(problem_format_version|constants):\W*(.*?)(?=^\w|\Z)", bare)
        )
        return found | {"type": " ".join(re.findall(KIND_TEXT, bare))}
    try:
        table = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise Fault(f"{file}: not valid YAML: {error}") from None
    if not isinstance(table, dict):
        raise Fault(f"{file}: expected keys and values")
    if unused := [key for key in NOT_APPLIED if table.get(key)]:
        note(f"{file.name}: not applied: {', '.join(unused)}")
    return table


def limits_of(folder: Path, table: Table) -> Table:
    file, limits = folder / "problem.yaml", table.get("limits") or {}
    if not isinstance(limits, dict):
        raise Fault(f"{file}: limits must hold keys and values, not {limits!r}")
    origins = [file] * file.is_file()
    limits = DEFAULT_LIMITS | limits if origins else {"validation_time": 60}
    seconds = limits.pop("validation_time")
    if not is_number(seconds):
        raise Fault(f"{file}: validation_time must be a number, not {seconds!r}")
    if others := [str(key) for key in limits if key not in LIMITS]:
        note(f"{file.name}: these limits are not applied: {', '.join(others)}")
    settings = checked({LIMITS[key]: limits[key] for key in limits if key in LIMITS}, file)
    for name, pattern in TIME_FILES.items():
        file = folder / name
        if (
            "time_limit" not in settings
            and file.is_file()
            and (match := re.fullmatch(pattern, read_text(file)))
        ):
            settings |= checked({"time_limit": as_number(match[1])}, file)
            origins.append(file)
    return settings | {"checker_limit": seconds, "origins": origins}


def own_validator(folder: Path, table: Table, kind: list[str]) -> Path | None:
    current, legacy = folder / "output_validator", folder / "output_validators"
    if current.is_dir():
        return current
    is_legacy = not str(table.get("problem_format_version")).startswith("20")
    if "custom" in kind or (legacy.is_dir() and not is_legacy):
        programs = list(legacy.glob("[!.]*"))
        return programs[0] if len(programs) == 1 else legacy
    if legacy.is_dir():
        note(f"{folder.name}: output_validators/ is not used, since validation is not custom")
    return None


def constant_in(text: str, table: Table) -> str:
    """A refusal, if the text uses one of the package's constants."""
    for name in re.findall(r"\{\{(\w+)(?:\.\w+)?\}\}", text):
        if re.search(rf"\b{name}\W?:", str(table.get("constants"))):
            return f"the package's validator uses {{{{{name}}}}}, and constants are not substituted"
    return ""


def tolerance_in(arguments: tuple[str, ...]) -> float | None:
    """The widest margin among the default validator's arguments, which are checked too."""
    words, margins = iter(arguments), []
    for word in words:
        if word in TOLERANCES:
            margins.append(as_number(next(words, "")))
            if not is_number(margins[-1]):
                raise Fault(f"the validator argument {word} needs a number, not {margins[-1]!r}")
        elif word not in ("case_sensitive", "space_change_sensitive"):
            note(f"the validator argument {word} is not known, and not applied")
    return max(margins, default=None)


def default_validator(arguments: tuple[str, ...]) -> Table:
    """Its settings; and the nearest comparison of ours, for when a flag replaces it."""
    return {
        "checker": DEFAULT_VALIDATOR,
        "trust_answers": True,
        "way": " ".join(["judged by the default validator", *arguments]),
        "compare": "tokens",
        "ignore_case": "case_sensitive" not in arguments,
        "tolerance": tolerance_in(arguments),
    }


def words_of(value: Any) -> list[str]:
    return [str(word) for word in value] if isinstance(value, list) else str(value or "").split()


def as_number(text: str) -> Any:
    """The number, or else the text as it is, for the message that refuses it."""
    try:
        return float(text)
    except ValueError:
        return text
