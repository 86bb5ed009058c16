"""Runs a function over tasks on several cores, in order and with few tasks in hand."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from holdem_referee import limits

if TYPE_CHECKING:
    from concurrent.futures import Executor

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_PER_WORKER = 3
_OBJECTS_BETWEEN_SWEEPS = 100_000
# Python refuses a larger pool there.
_MOST_WORKERS_ON_WINDOWS = 61


class WorkerError(RuntimeError):
    """The workers cannot finish the run. The message says why."""


class Workers:
    """Up to `count` processes on this machine. They are started only when there is work for more than one."""

    def __init__(self, count: int = 1) -> None:
        self.count = min(count, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else count
        self._pool: Executor | None = None
        self._started = 0

    @property
    def in_process(self) -> bool:
        """Whether every task runs in this process."""
        return self.count == 1

    def map(self, work: Callable[[Task], Result], tasks: Iterator[Task]) -> Iterator[Result]:
        """`map(work, tasks)`. Making the next task may itself use these workers."""
        first = list(islice(tasks, self.count))
        tasks = chain(first, tasks)
        if len(first) > 1:
            self.start(len(first))
        return self._in_order(work, tasks) if self._pool else map(work, tasks)

    def start(self, count: int) -> None:
        """Sees that at least that many processes are running."""
        import multiprocessing
        from concurrent.futures.process import ProcessPoolExecutor

        if count > self._started:
            if self._pool:
                self._pool.shutdown()
            # A forked worker starts with everything imported. Only on Linux is it safe.
            context = multiprocessing.get_context(
                "fork" if sys.platform == "linux" and hasattr(os, "fork") else "spawn"
            )
            self._pool = ProcessPoolExecutor(count, context, _follow_parent, (limits.in_force,))
            self._started = count

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _submit(self, work: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        """Starts a task, and returns a function that waits for its result."""
        assert self._pool
        return self._pool.submit(work, task).result

    def _in_order(self, work: Callable[[Task], Result], tasks: Iterator[Task]) -> Iterator[Result]:
        from concurrent.futures import BrokenExecutor

        pending: deque[Callable[[], Result]] = deque()
        try:
            for task in tasks:
                pending.append(self._submit(work, task))
                while len(pending) >= self.count * _TASKS_PER_WORKER:
                    yield pending.popleft()()
            while pending:
                yield pending.popleft()()
        except BrokenExecutor as error:
            raise WorkerError("a worker process was killed; if memory is short, try fewer jobs") from error


IN_PROCESS = Workers(1)


def tune_gc() -> None:
    """For a process that does nothing but audit: a batch's objects are freed with it, so sweeping them is wasted."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _follow_parent(chosen_limits: dict[str, int]) -> None:
    """Leaves Ctrl-C to the parent, and ends this worker when the parent ends, however that happens."""
    import multiprocessing

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # A spawned worker has not loaded the documents' code yet, which reads these once.
    limits.in_force.update(chosen_limits)
    tune_gc()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
