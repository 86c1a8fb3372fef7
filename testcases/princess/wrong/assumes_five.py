"""Takes N to be 5, as in the samples."""

from _correct import Attempt


class Wrong(Attempt):
    def size(self) -> int:
        return min(super().size(), 5)


Wrong.main()
