"""Only the digits of an amount are read."""

from typing import Any

from _correct import Attempt


class Wrong(Attempt):
    def amount(self, word: str) -> Any:
        return abs(int(word))


Wrong.main()
