"""The rival breaks ties clockwise."""

from _correct import Attempt


class Wrong(Attempt):
    rival_order = "URDL"


Wrong.main()
