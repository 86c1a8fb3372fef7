"""Only the neighbours can pay."""

from _correct import Attempt


class Wrong(Attempt):
    around = tuple(step for step in Attempt.around if step != (0, 0))


Wrong.main()
