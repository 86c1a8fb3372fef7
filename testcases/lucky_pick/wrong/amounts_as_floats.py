"""Amounts are read as doubles, which blur past 2^53."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def amount(self, word: str) -> Any:
        return float(word)


Wrong.main()
