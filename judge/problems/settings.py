"""The keys of problem.toml and the flags of the same names: checking them, and applying them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from ..phrases import suggest
from ..records import Assumption, Checker, Fault, Files, Settings, Tolerance, Verdict

CHOICES = {"compare": ("lines", "tokens", "exact"), "checker_style": ("testlib", "kattis")}
LIMITS = {
    "time_limit": "cpu",
    "wall_limit": "wall",
    "memory_limit": "memory",
    "output_limit": "output",
}
COMPARING = ("compare", "ignore_case", "tolerance")
FLAGS = (
    "time_limit",
    "memory_limit",
    "output_limit",
    *COMPARING,
    "checker",
    "checker_style",
    "files",
)
Table = dict[str, Any]


class Rule(NamedTuple):
    wanted: str
    accepts: Callable[[Any], bool]


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1e6


def is_text(value: Any) -> bool:
    return isinstance(value, str)


def is_list_of_texts(value: Any) -> bool:
    return isinstance(value, list) and all(map(is_text, value))


def are_file_names(value: Any) -> bool:
    if not is_list_of_texts(value) or len(value) != 2:
        return False
    plain = all("/" not in name and "\0" not in name and name not in (".", "..") for name in value)
    return plain and len(set(value)) == 2


def table_of(accepts: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, dict) and all(map(accepts, value.values()))


LIMIT = Rule("a number above 0, up to 1000000", lambda value: is_number(value) and value > 0)
SWITCH = Rule("true or false", lambda value: isinstance(value, bool))
RULES = {
    **dict.fromkeys(LIMITS, LIMIT),
    **dict.fromkeys(("ignore_case", "unique_answer", "trust_answers"), SWITCH),
    **dict.fromkeys(("checker", "solution"), Rule("a file that exists", is_text)),
    **{key: Rule(" or ".join(words), words.__contains__) for key, words in CHOICES.items()},
    "tolerance": Rule("a number from 0 to 1000000", is_number),
    "files": Rule("two different file names, with no folder", are_file_names),
    "function": Rule("a function's name", lambda value: is_text(value) and value.isidentifier()),
    "wrong": Rule(
        f"a table of file names and verdicts ({', '.join(Verdict)})",
        table_of(list(Verdict).__contains__),
    ),
    "variants": Rule("a table of file names and lists of texts", table_of(is_list_of_texts)),
    "unrecorded": Rule("a list of case patterns", is_list_of_texts),
    "assumptions": Rule("a table of case patterns and texts", table_of(is_text)),
}


def check(table: Table, origin: str, base: Path) -> None:
    for key, value in table.items():
        if key not in RULES:
            raise Fault(f"{origin}: unknown key '{key}'; {suggest(key, [*RULES, 'extends'])}")
        is_path = key in ("checker", "solution")
        if not RULES[key].accepts(value) or (is_path and not (base / value).is_file()):
            raise Fault(f"{origin}: {key} must be {RULES[key].wanted}, not {value!r}")


def amend(settings: Settings, table: Table, origin: str, base: Path = Path()) -> Settings:
    """The settings with these changes, each of them checked. Paths start from base."""
    check(table, origin, base)
    limits = {field: table[key] for key, field in LIMITS.items() if key in table}
    if "cpu" in limits:
        limits.setdefault("wall", None)  # an inherited deadline would no longer fit
    settings = settings._replace(limits=settings.limits._replace(**limits))
    settings = amend_comparison(amend_checker(settings, table, base), table)
    if settings.comparison.mode == "exact" and settings.comparison.tolerance:
        raise Fault(f"{origin}: an exact comparison cannot have a tolerance")
    return settings._replace(**judging_fields(table, base), **wrong_solution_fields(table))


def judging_fields(table: Table, base: Path) -> Table:
    fields: Table = {
        key: table[key] for key in ("unique_answer", "trust_answers", "function") if key in table
    }
    if "files" in table:
        fields["files"] = Files(*table["files"])
    if "solution" in table:
        fields["solution"] = base / table["solution"]
    if "assumptions" in table:
        pairs = table["assumptions"].items()
        fields["assumptions"] = tuple(Assumption(base, pattern, text) for pattern, text in pairs)
    return fields


def wrong_solution_fields(table: Table) -> Table:
    fields: Table = {}
    if "wrong" in table:
        fields["wrong"] = tuple((name, Verdict(word)) for name, word in table["wrong"].items())
    if "variants" in table:
        pairs = table["variants"].items()
        fields["variants"] = tuple((name, words) for name, each in pairs for words in each)
    if "unrecorded" in table:
        fields["unrecorded"] = tuple(table["unrecorded"])
    return fields


def amend_checker(settings: Settings, table: Table, base: Path) -> Settings:
    checker = settings.checker
    says_how_to_judge = any(key in table for key in ("checker", *COMPARING))
    if checker.from_package and says_how_to_judge:  # the user's word outranks the package's
        checker = Checker(headers=checker.headers)
    if "checker" in table:
        checker = checker._replace(source=base / table["checker"])
    if "checker_style" in table:
        checker = checker._replace(style=table["checker_style"])
    return settings._replace(checker=checker)


def amend_comparison(settings: Settings, table: Table) -> Settings:
    comparison = settings.comparison
    if "compare" in table:
        comparison = comparison._replace(mode=table["compare"])
        if comparison.only_ascii_case:  # a package's way of comparing gives way as a whole
            comparison = comparison._replace(ignore_case=False, only_ascii_case=False)
            if comparison.mode == "exact":
                comparison = comparison._replace(tolerance=None)
    if "ignore_case" in table:
        comparison = comparison._replace(ignore_case=table["ignore_case"], only_ascii_case=False)
    if "tolerance" in table:
        comparison = comparison._replace(
            tolerance=Tolerance(table["tolerance"], table["tolerance"])
        )
    return settings._replace(comparison=comparison)


def with_flags(settings: Settings, flags: Table) -> Settings:
    if "checker" in flags:  # what was said of the problem's own checker does not hold for this one
        checker = settings.checker._replace(style="testlib")
        settings = settings._replace(checker=checker, unique_answer=False, trust_answers=False)
    settings = amend(settings, flags, "command line")
    if "checker_style" in flags and not settings.checker.source:
        raise Fault("--checker-style needs --checker")
    return settings


def flag_notes(before: Settings, after: Settings, flags: Table) -> list[str]:
    """Where a way of comparing and a checker meet, say which of them gives way."""
    given = [f"--{key.replace('_', '-')}" for key in COMPARING if key in flags]
    if before.checker.source and not after.checker.source:
        return [f"{flag} replaces the package's checker" for flag in given[:1]]
    if after.checker_decides:
        return [f"{flag} has no effect where a checker decides" for flag in given]
    return []
