"""The search goes depth first, as pop() in place of popleft() does."""

from collections import deque

from _correct import Attempt, State


class Wrong(Attempt):
    def take(self, queue: deque[tuple[State, str]]) -> tuple[State, str]:
        return queue.pop()


Wrong.main()
