"""The search keeps no set of the states that it has seen."""

import signal

from _correct import Attempt, State


class Wrong(Attempt):
    def solve(self) -> str:
        def search(state: State | None, moves: str, left: int) -> str:
            if not state or not state.food or not left:
                return moves if state and self.is_won(state) else ""
            tries = (search(self.play(state, m), moves + m, left - 1) for m in "UDLRS")
            return next(filter(None, tries), "")

        signal.alarm(60)  # so that it ends even when nothing stops it
        return next(filter(None, (search(self.start(), "", depth) for depth in range(99))))


Wrong.main()
