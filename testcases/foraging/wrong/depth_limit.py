"""The search gives up after a fixed number of moves."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    most_moves = int(VARIANT or 60)


Wrong.main()
