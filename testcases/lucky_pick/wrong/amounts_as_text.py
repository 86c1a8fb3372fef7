"""Amounts are compared as text, so 9 beats 10."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def amount(self, word: str) -> Any:
        return word


Wrong.main()
