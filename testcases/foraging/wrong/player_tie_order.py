"""Moves are not tried in the order U, D, L, R, S."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    player_order = VARIANT or "DLRSU"


Wrong.main()
