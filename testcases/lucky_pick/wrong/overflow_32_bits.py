"""Amounts wrap as 32-bit integers do."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def amount(self, word: str) -> Any:
        return (int(word) + 2**31) % 2**32 - 2**31


Wrong.main()
