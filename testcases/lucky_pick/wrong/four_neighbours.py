"""The diagonal neighbours are left out."""

from _correct import Attempt


class Wrong(Attempt):
    around = tuple(step for step in Attempt.around if 0 in step)


Wrong.main()
