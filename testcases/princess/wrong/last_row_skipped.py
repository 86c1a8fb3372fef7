"""The search stops one row short."""

from _correct import Attempt, Cell


class Wrong(Attempt):
    def cells(self) -> list[Cell]:
        return super().cells()[: -self.size()]


Wrong.main()
