"""Runs a function over batches on several cores, in order and with few batches in hand."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from itertools import chain, islice
from typing import TypeVar

Batch = TypeVar("Batch")
Result = TypeVar("Result")

_BATCHES_PER_WORKER = 3
_OBJECTS_BETWEEN_SWEEPS = 100_000
# Python refuses a larger pool there.
_MOST_WORKERS_ON_WINDOWS = 61


class WorkerLostError(RuntimeError):
    """A worker process died."""


def tune_gc() -> None:
    """For a process that does nothing but audit: a batch's objects are freed with it, so sweeping them is wasted."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_order(work: Callable[[Batch], Result], batches: Iterator[Batch], jobs: int) -> Generator[Result, None, None]:
    """`map(work, batches)` on up to `jobs` processes. One job, or one batch, runs in this process."""
    first = list(islice(batches, min(jobs, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else jobs))
    if len(first) < 2:
        yield from map(work, chain(first, batches))
    else:
        yield from _map_on_workers(work, chain(first, batches), len(first))


def _map_on_workers(work: Callable[[Batch], Result], batches: Iterator[Batch], workers: int) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # A forked worker starts with everything imported. Only on Linux is it safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" and hasattr(os, "fork") else "spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_follow_parent)
    try:
        pending = deque(pool.submit(work, batch) for batch in islice(batches, workers * _BATCHES_PER_WORKER))
        while pending:
            result = pending.popleft().result()
            pending.extend(pool.submit(work, batch) for batch in islice(batches, 1))
            yield result
    except BrokenProcessPool as error:
        raise WorkerLostError("a worker process was killed; if memory is short, try fewer jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this worker when the parent ends, however that happens."""
    import multiprocessing

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    tune_gc()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
