"""Amounts are held in 32 bits."""

from typing import Any

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    def amount(self, word: str) -> Any:
        if VARIANT == "raises" and not -(2**31) <= int(word) < 2**31:
            raise OverflowError(word)
        return (int(word) + 2**31) % 2**32 - 2**31


Wrong.main()
