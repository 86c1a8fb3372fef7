"""The packages of ICPC and Kattis: the legacy format, 2023-07 and 2025-09."""

import re
from pathlib import Path
from typing import Any

from ..phrases import count, some_of
from ..problems.origins import Package
from ..problems.settings import amend, is_number
from ..problems.text import read_text
from ..records import Checker, Comparison, Fault, Settings, Tolerance
from .icpc_yaml import Reader, refuse_unsupported

CASES = r"(?i:data/(sample|secret))/.*"
FURNITURE = (
    r".*\.files/.*|data/(invalid|valid)_\w+/.*"
    r"|(attachments|generators|submissions|include|\w*statement|\w*_validators?|\w*_visualizer)/.*"
)
LIMITS = {"time_limit": "time_limit", "memory": "memory_limit", "output": "output_limit"}
TIME_FILES = {
    ".timelimit": r"(?s)\s*(.*?)\s*",
    "domjudge-problem.ini": r"(?ms).*^\s*timelimit\s*=\W*([\d.]+).*",
}
KNOWN_KINDS = ("pass-fail", "scoring", "default", "custom", "score")
NOT_APPLIED = ("languages", "constants", "grading", "scoring")
NOT_APPLIED_TO_CASES = ("args", "static_validation_score")
TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


def read(folder: Path, files: list[str]) -> Package:
    return Description(folder).package(files)


class Description:
    """Gathers a package's settings, and a note for each that is not applied."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, folder / "problem.yaml"
        self.yaml = Reader()
        self.kind = self.yaml.kind(self.file)
        refuse_unsupported(self.kind, self.file)
        self.table = self.yaml.table(self.file)
        self.notes: list[str] = []

    def package(self, files: list[str]) -> Package:
        origins = (self.file,) if self.file.is_file() else ()
        common = self.with_limits(
            Settings(checker=self.validator(), origins=origins, home=self.folder)
        )
        usual = self.arguments(Path("data/secret/any.in"))
        own = {}
        for name in files:
            if name.endswith(".in") and re.fullmatch(CASES, name):
                arguments = self.arguments(Path(name))
                if arguments != usual:
                    own[name] = self.with_arguments(common, arguments)
        if own:
            self.notes.append(f"{count(len(own), 'case')} with validator arguments of their own")
        settings = self.with_arguments(common, usual)
        self.note_the_rest(files)
        return Package(settings, CASES, FURNITURE, tuple(dict.fromkeys(self.notes)), own)

    def with_limits(self, settings: Settings) -> Settings:
        limits = self.table.get("limits") or {}
        if not isinstance(limits, dict):
            raise Fault(f"{self.file}: limits must hold keys and values, not {limits!r}")
        if others := [str(key) for key in limits if key not in LIMITS]:
            self.notes.append(f"these limits are not applied: {', '.join(others)}")
        table = {LIMITS[key]: value for key, value in limits.items() if key in LIMITS}
        settings = amend(settings, table, str(self.file))
        if "time_limit" in table:
            return settings
        for name, pattern in TIME_FILES.items():
            file = self.folder / name
            if file.is_file() and (match := re.fullmatch(pattern, read_text(file))):
                settings = amend(settings, {"time_limit": as_number(match[1])}, str(file))
                return settings._replace(origins=(*settings.origins, file))
        return settings

    def validator(self) -> Checker:
        current, legacy = self.folder / "output_validator", self.folder / "output_validators"
        if current.is_dir():
            return Checker(current, "kattis", from_package=True)
        is_legacy = not str(self.table.get("problem_format_version", "")).startswith("20")
        if self.file in self.yaml.unread:
            is_legacy = "problem_format_version" not in read_text(self.file)
        if "custom" in self.kind or (legacy.is_dir() and not is_legacy):
            programs = list(legacy.glob("[!.]*"))
            return Checker(
                programs[0] if len(programs) == 1 else legacy, "kattis", from_package=True
            )
        if legacy.is_dir():
            self.notes.append("output_validators/ is not used, since validation is not custom")
        return Checker()

    def arguments(self, case: Path) -> list[str]:
        """For the validator: the package's, then those of the nearest file that has some."""
        files = [case.with_suffix(".yaml")]
        for group in case.parents[:-1]:
            files += [group / "test_group.yaml", group / "testdata.yaml"]
        tables = [self.yaml.table(self.folder / file) for file in files]
        for key in NOT_APPLIED_TO_CASES:
            if any(table.get(key) for table in tables):
                self.notes.append(f"the setting {key} of its cases is not applied")
        keys = ("output_validator_args", "output_validator_flags")
        given = [table[key] for table in tables for key in keys if key in table]
        return words_of(self.table.get("validator_flags")) + words_of(given[0] if given else None)

    def with_arguments(self, settings: Settings, arguments: list[str]) -> Settings:
        if settings.checker.source:
            return settings._replace(checker=settings.checker._replace(arguments=tuple(arguments)))
        return settings._replace(comparison=self.comparison(arguments))

    def comparison(self, arguments: list[str]) -> Comparison:
        """What the format's default validator does with these arguments."""
        margins: dict[str, float] = {}
        words = iter(arguments)
        for word in words:
            if word in TOLERANCES:
                margin = as_number(next(words, ""))
                if not is_number(margin):
                    raise Fault(f"{self.folder}: {word} needs a number, not {margin!r}")
                margins |= dict.fromkeys(TOLERANCES[word], margin)
            elif word not in ("case_sensitive", "space_change_sensitive"):
                self.notes.append(f"the validator argument {word} is not known, and not applied")
        tolerance = Tolerance(margins.get("absolute", 0), margins.get("relative", 0), True)
        return Comparison(
            mode="spaces" if "space_change_sensitive" in arguments else "tokens",
            ignore_case="case_sensitive" not in arguments,
            only_ascii_case=True,
            tolerance=tolerance if margins else None,
        )

    def note_the_rest(self, files: list[str]) -> None:
        if {"score", "scoring"} & set(self.kind):
            self.notes.append("scoring is not applied: each case passes or fails")
        if unknown := [word for word in self.kind if word not in KNOWN_KINDS]:
            self.notes.append(f"its type or validation is not known: {' '.join(unknown)}")
        unused = [key for key in NOT_APPLIED if self.table.get(key)]
        unused += [f"{name}/" for name in ("include", "graders") if (self.folder / name).is_dir()]
        if any(".files/" in name for name in files):
            unused.append("the files in NAME.files/")
        if unused:
            self.notes.append(f"not applied: {', '.join(unused)}")
        if self.yaml.unread:
            names = some_of([str(file.relative_to(self.folder)) for file in self.yaml.unread])
            self.notes.append(
                f"any limits and validator arguments in {names} are not applied, since PyYAML is "
                "missing; to get it: python -m pip install PyYAML"
            )


def words_of(value: Any) -> list[str]:
    if isinstance(value, list):
        return [str(word) for word in value]
    return str(value or "").split()


def as_number(text: str) -> Any:
    """The number, or else the text as it is, for the message that refuses it."""
    try:
        return float(text)
    except ValueError:
        return text
