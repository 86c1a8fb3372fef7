"""A list of offsets lacks one entry."""

from _correct import Attempt


class Wrong(Attempt):
    around = tuple(step for step in Attempt.around if step != (1, -1))


Wrong.main()
