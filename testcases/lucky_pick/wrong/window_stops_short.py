"""The window lacks its last row and column, as range(-1, 1) does."""

from _correct import Attempt


class Wrong(Attempt):
    around = ((-1, -1), (-1, 0), (0, -1), (0, 0))


Wrong.main()
