"""The player never stays."""

from _correct import Attempt


class Wrong(Attempt):
    player_order = "UDLR"


Wrong.main()
