"""Assumes that no game needs more than two moves an open cell."""

from _correct import Attempt


class Wrong(Attempt):
    most_moves = 60


Wrong.main()
