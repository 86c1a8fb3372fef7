"""The runners of one call, their threads, and every temporary file."""

import os
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from ..records import Fault
from ..signals import uninterrupted
from .runner import Runner
from .vault import Vault
from .workspace import remove_tree

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Item = TypeVar("Item")
Value = TypeVar("Value")
Other = TypeVar("Other")


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


class Pool:
    """Leaving the `with` block ends every program, mends the case files and removes the rest."""

    def __init__(self, jobs: int, note: Callable[[str], None]) -> None:
        self.jobs, self.note = jobs, note
        self.executors: dict[str, ThreadPoolExecutor] = {}
        self.runners: list[Runner] = []
        self.idle: list[Runner] = []
        self.lock = threading.Lock()
        self.closed = False

    def __enter__(self) -> Self:
        self.root = Path(tempfile.mkdtemp(prefix="gridjudge-")).resolve()
        try:
            wanted = os.environ.get("TMPDIR")
            if wanted and not self.root.is_relative_to(os.path.realpath(wanted)):
                self.note(
                    f"TMPDIR, {wanted}, is full or cannot be written; using {self.root.parent}"
                )
            self.vault = Vault(self.root / "vault")
            (self.root / "scratch").mkdir()  # deep enough that no problem.toml above applies
            with self.runner():  # it starts up while the cases are found
                return self
        except BaseException:
            remove_tree(self.root)
            raise

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            with self.lock:
                self.closed = True
            for runner in self.runners:
                runner.stop()
            for executor in self.executors.values():
                executor.shutdown(cancel_futures=True)
            for runner in self.runners:
                runner.wait()
            notes = self.vault.restore()
            with suppress(OSError):  # on a full disk, it may have something left to write
                self.vault.store.close()
            remove_tree(self.root)
        for note in notes:
            self.note(note)

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.root / "scratch"))

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        """Lend a runner that nobody else is using."""
        with self.lock:
            if self.closed:
                raise Fault("the run has ended")
            if not self.idle:
                self.runners.append(Runner(self.folder()))
                self.idle.append(self.runners[-1])
            runner = self.idle.pop()
        try:
            yield runner
        finally:
            self.idle.append(runner)

    def executor(self, purpose: str, threads: int) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor  # a tenth of a one-case run

        if purpose not in self.executors:
            self.executors[purpose] = ThreadPoolExecutor(threads)
        return self.executors[purpose]

    def map(
        self, work: Callable[[Runner, Item], Value], items: Iterable[Item]
    ) -> Generator[Value, None, None]:
        """Work on the items in parallel, and give the values in order."""

        def task(item: Item) -> Value:
            with self.runner() as runner:
                return work(runner, item)

        # A list is queued whole. Other items cost time to make, and may never be needed.
        ahead = len(items) if isinstance(items, list) else self.jobs
        if min(self.jobs, ahead) <= 1:
            yield from map(task, items)
            return
        workers = self.executor("cases", self.jobs)
        futures: deque[Future[Value]] = deque()
        try:
            for item in items:
                futures.append(workers.submit(task, item))
                if len(futures) > ahead:
                    yield futures.popleft().result()
            while futures:
                yield futures.popleft().result()
        finally:
            for future in futures:
                future.cancel()

    def both(self, main: Callable[[], Value], side: Callable[[], Other]) -> tuple[Value, Other]:
        """Do two steps of a build at once."""
        future = self.executor("builds", 2).submit(side)
        return main(), future.result()
