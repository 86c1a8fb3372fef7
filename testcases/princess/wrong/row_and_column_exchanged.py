"""The bot's row and column are exchanged."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def bot(self) -> Cell:
        c, r = super().bot()
        return r, c


Wrong.main()
