"""One of the two positions is counted from 1, the other from 0."""

from _correct import VARIANT, Attempt, Cell


class Wrong(Attempt):
    def bot(self) -> Cell:
        r, c = super().bot()
        return (r + 1, c + 1) if "adds-one" in VARIANT else (r - 1, c - 1)


Wrong.main()
