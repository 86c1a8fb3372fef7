"""Moves are ranked by the alphabet."""

from _correct import Attempt


class Wrong(Attempt):
    player_order = "DLRSU"


Wrong.main()
