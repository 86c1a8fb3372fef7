"""The rival takes the last of equal steps, as a <= in place of < does."""

from _correct import Attempt


class Wrong(Attempt):
    rival_order = "RLDU"


Wrong.main()
