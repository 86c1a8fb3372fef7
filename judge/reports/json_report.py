"""The report of `run` as one JSON object."""

import json

from ..records import Result, Summary
from .details import message_of


def as_json(summary: Summary) -> str:
    report: dict[str, object] = {
        "cases": [case_of(result) for result in summary.results],
        "likely_mistakes": [
            {
                "problem": valid(mistake.problem),
                "mistake": valid(mistake.file),
                "text": valid(mistake.text),
            }
            for mistake in summary.mistakes
        ],
    }
    if summary.error:
        report["error"] = valid(summary.error)
    return json.dumps(report, indent=1)


def case_of(result: Result) -> dict[str, object]:
    return {
        "problem": valid(result.problem),
        "name": valid(result.name),
        "verdict": result.verdict,
        **{field: round(value, 4) for field, value in result.usage._asdict().items()},
        "message": message_of(result),
        "stderr": valid(result.stderr),
    }


def valid(text: str) -> str:
    """A stray byte is not valid in JSON, so it becomes an escape."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")
