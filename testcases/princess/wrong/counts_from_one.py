"""Takes the position as counted from 1."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def bot(self) -> Cell:
        r, c = super().bot()
        return r - 1, c - 1


Wrong.main()
