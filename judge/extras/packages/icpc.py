"""The packages of ICPC and Kattis: the legacy format, 2023-07 and 2025-09."""

import re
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
TOLERANCES = "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"


def read(folder: Path, files: list[str]) -> Package:
    file = folder / "problem.yaml"
    table = read_yaml(file)
    kind = re.findall(
        r"\w[\w-]*", f"{table.get('type') or ''} {table.get('validation') or ''}".lower()
    )
    for word in kind:
        if word in UNSUPPORTED:
            raise Fault(f"{file}: {word} problems are not supported")
        if word not in KNOWN_KINDS:
            note(f"{file}: '{word}' is not applied: each case passes or fails")
    unused = [f"{name}/" for name in ("include", "graders") if (folder / name).is_dir()]
    unused += ["the files in NAME.files/"] * any(".files/" in name for name in files)
    if unused:
        note(f"{folder.name}: not applied: {', '.join(unused)}")
    validator = own_validator(folder, table, kind)
    tables: dict[Path, Table] = {}

    def arguments(case: Path) -> tuple[str, ...]:
        """For the validator: the package's, then those of the nearest file that has some."""
        inside = case.relative_to(folder) if folder in case.parents else Path("data/secret/_.in")
        nearest = [inside.with_suffix(".yaml")]
        for group in inside.parents[:-1]:
            nearest += group / "test_group.yaml", group / "testdata.yaml"
        tables.update({name: read_yaml(folder / name) for name in set(nearest) - tables.keys()})
        keys = "output_validator_args", "output_validator_flags"
        given = (tables[name][key] for name in nearest for key in keys if key in tables[name])
        words = words_of(table.get("validator_flags")) + words_of(next(given, None))
        if constant := constant_in(" ".join(words), table):
            raise Fault(constant)
        if not validator:
            check_default_arguments(words, folder)
        return tuple(words)

    settings = limits_of(folder, table) | {
        "home": folder,
        "checker": validator,
        "checker_style": "kattis",
    }
    if not validator:
        return Package(
            settings | default_comparison(arguments(Path())), CASES, IGNORED, "", arguments
        )
    code = "".join(read_text(path) for path in (validator, *validator.rglob("*")) if path.is_file())
    return Package(settings, CASES, IGNORED, "", arguments, refusal=constant_in(code, table))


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
    constants = table.get("constants") or {}
    names = re.findall(r"(\w+)\s*:", constants) if isinstance(constants, str) else constants
    for name in re.findall(r"\{\{(\w+)(?:\.\w+)?\}\}", text):
        if name in names:
            return f"the package's validator uses {{{{{name}}}}}, and constants are not substituted"
    return ""


def check_default_arguments(arguments: list[str], folder: Path) -> None:
    words = iter(arguments)
    for word in words:
        if word in TOLERANCES:
            if not is_number(margin := as_number(next(words, ""))):
                raise Fault(f"{folder}: {word} needs a number, not {margin!r}")
        elif word not in ("case_sensitive", "space_change_sensitive"):
            note(f"{folder.name}: the validator argument {word} is not known, and not applied")


def default_comparison(arguments: tuple[str, ...]) -> Table:
    """The default validator; and the nearest comparison of ours, for when a flag replaces it."""
    margins = [float(value) for word, value in zip(arguments, arguments[1:]) if word in TOLERANCES]
    return {
        "checker": DEFAULT_VALIDATOR,
        "trust_answers": True,
        "way": " ".join(["judged by the default validator", *arguments]),
        "compare": "tokens",
        "ignore_case": "case_sensitive" not in arguments,
        "tolerance": max(margins, default=None),
    }


def words_of(value: Any) -> list[str]:
    return [str(word) for word in value] if isinstance(value, list) else str(value or "").split()


def as_number(text: str) -> Any:
    """The number, or else the text as it is, for the message that refuses it."""
    try:
        return float(text)
    except ValueError:
        return text
