"""Staying is tried before the other moves."""

from _correct import Attempt


class Wrong(Attempt):
    player_order = "SUDLR"


Wrong.main()
