"""Reads one digit each of the bot's row and column."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def bot(self) -> Cell:
        return int(self.lines[1][0]), int(self.lines[1][-1])


Wrong.main()
