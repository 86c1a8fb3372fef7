"""Reads one digit of N."""

from _correct import Attempt


class Wrong(Attempt):
    def size(self) -> int:
        return int(self.lines[0][0])


Wrong.main()
