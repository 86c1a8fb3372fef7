"""Puts the bot in the centre, as the first problem of the series does."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def bot(self) -> Cell:
        return self.size() // 2, self.size() // 2


Wrong.main()
