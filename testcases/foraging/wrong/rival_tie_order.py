"""The rival does not break ties in the order up, down, left, right."""

from _correct import VARIANT, Attempt


class Wrong(Attempt):
    rival_order = VARIANT or "URDL"


Wrong.main()
