"""The YAML files of an ICPC package. PyYAML reads them; a checkout may have to do without."""

import re
from pathlib import Path
from typing import Any

from ..problems.text import read_text
from ..records import Fault

UNSUPPORTED = ("interactive", "multi-pass", "submit-answer")
KIND_KEYS = ("type", "validation")
# From such a key to the next one at the same depth. It errs on the side of refusing.
KIND_TEXT = r"""(?ms)(?:^|[{,]\s*)[ \t]*["']?(?:type|validation)["']?\s*:(.*?)(?=^[ \t]*\w+:|\Z)"""


class Reader:
    """Without PyYAML every file reads as empty, and is remembered as unread."""

    def __init__(self) -> None:
        self.tables: dict[Path, dict[str, Any]] = {}
        self.unread: list[Path] = []

    def table(self, file: Path) -> dict[str, Any]:
        if file not in self.tables:
            self.tables[file] = self.parse(file) if file.is_file() else {}
        return self.tables[file]

    def parse(self, file: Path) -> dict[str, Any]:
        try:
            import yaml
        except ImportError:
            if without_comments(file).strip():
                self.unread.append(file)
            return {}
        try:
            table = yaml.safe_load(read_text(file))
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise Fault(f"{file}: not valid YAML: {error}") from None
        if not isinstance(table, dict | None):
            raise Fault(f"{file}: expected keys and values")
        return table or {}

    def kind(self, file: Path) -> list[str]:
        """The words that say what kind of problem this is, found even without PyYAML."""
        table = self.table(file)
        if file in self.unread:
            text = " ".join(re.findall(KIND_TEXT, without_comments(file)))
        else:
            text = " ".join(str(table.get(key) or "") for key in KIND_KEYS)
        return re.findall(r"\w[\w-]*", text.lower())


def without_comments(file: Path) -> str:
    return re.sub(r"(?m)(^|\s)#.*", "", read_text(file))


def refuse_unsupported(kind: list[str], file: Path) -> None:
    for word in UNSUPPORTED:
        if word in kind:
            raise Fault(f"{file}: {word} problems are not supported")
