"""Several runs at once, and the scratch folders that they need."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir, mkdtemp
from typing import TypeVar

from .errors import NO_ROOM, no_room_for_scratch
from .runner import Runner
from .stamps import CurrentFolder, UserFiles

Item = TypeVar("Item")
Value = TypeVar("Value")


class Scratch:
    """The temporary folder of one call."""

    def __init__(self) -> None:
        self.temporary = TemporaryDirectory(prefix="gridjudge-", ignore_cleanup_errors=True)
        # Deep enough that no problem.toml above applies to what is unpacked here.
        self.root = Path(mkdtemp(dir=self.temporary.name)).resolve()
        # By the clock that dates files, which lags the system's own.
        self.started = os.path.getmtime(self.root)

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.root))


class Pool:
    """The runners of one call."""

    def __init__(self, jobs: int, scratch: Scratch, at_end: ExitStack) -> None:
        self.jobs = jobs
        self.scratch = scratch
        self.at_end = at_end
        self.user_files = UserFiles()
        self.idle = [self.start_runner()]  # its launcher starts up while the cases are found

    def start_runner(self) -> Runner:
        runner = Runner(self.scratch.new_folder())
        self.at_end.callback(runner.stop)
        return runner

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        """Lend a runner that nobody else is using."""
        try:
            runner = self.idle.pop()
        except IndexError:  # a test before the pop would race with other threads
            runner = self.start_runner()
        try:
            yield runner
        finally:
            self.idle.append(runner)

    def call(self, work: Callable[[Runner, Item], Value], item: Item) -> Value:
        with self.runner() as runner:
            return work(runner, item)

    def map(self, work: Callable[[Runner, Item], Value], items: Sequence[Item]) -> Iterator[Value]:
        """The value of the work on each item, in order, and as one job at a time would give them.

        Programs share the current folder. So the first runs alone, and the rest run together only
        for as long as nothing is written there.
        """
        call = partial(self.call, work)
        done = 0
        if self.jobs > 1 and len(items) > 1:
            folder = CurrentFolder(self.user_files)
            yield call(items[0])
            given_together = yield from self.together(call, items[1:], folder)
            done = 1 + given_together
            if done < len(items):
                self.jobs = 1
        for item in items[done:]:
            yield call(item)

    def together(
        self, call: Callable[[Item], Value], items: Sequence[Item], folder: CurrentFolder
    ) -> Generator[Value, None, int]:
        """Give values until the folder changes, and return how many were given."""
        from concurrent.futures import ThreadPoolExecutor  # slow to load

        if folder.has_changed():
            return 0
        # Not in a `with`: after an interrupt, that would wait for the programs that are running.
        threads = ThreadPoolExecutor(self.jobs)
        for given, value in enumerate(threads.map(call, items)):
            if folder.has_changed():
                threads.shutdown(cancel_futures=True)
                return given
            yield value
        return len(items)


@contextmanager
def open_pool(jobs: int) -> Iterator[Pool]:
    """Leaving the `with` ends every program, and then removes the scratch files."""
    try:
        scratch = Scratch()
        with scratch.temporary, ExitStack() as at_end:
            yield Pool(jobs, scratch, at_end)
    except OSError as error:
        if error.errno in NO_ROOM:  # any other file is written under errors.writing_to
            raise no_room_for_scratch(Path(gettempdir()), error.errno) from None
        raise
