"""Comparing with <= makes the rival take the last of equal steps."""

from _correct import Attempt


class Wrong(Attempt):
    rival_order = "RLDU"


Wrong.main()
