"""The list of neighbours lacks one diagonal."""

from _correct import VARIANT, Attempt

DIAGONALS = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}
MISSING = DIAGONALS[VARIANT or "down-left"]


class Wrong(Attempt):
    around = tuple(step for step in Attempt.around if step != MISSING)


Wrong.main()
