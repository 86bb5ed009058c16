"""The workers of a Dask cluster, in place of this machine's."""

import logging
import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

from distributed import Client, KilledWorker

from holdem_referee import limits
from holdem_referee.audit.pool import Result, Task, WorkerError, Workers
from holdem_referee.version import __version__

_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 60
_SECONDS_BETWEEN_COUNTS = 2
_SECONDS_TO_FETCH = 60


class Cluster(Workers):
    """Dask runs a task again if its worker is lost. A task writes nothing, so that is safe."""

    def __init__(self, address: str) -> None:
        super().__init__()
        # Whatever ends the run is reported once, as a WorkerError.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address = address
        self._counted = self._had_workers = time.monotonic()
        try:
            self._client: Any = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise WorkerError(f"No Dask scheduler can be reached at {address}: {error}") from None
        self._count_workers()

    @property
    def in_process(self) -> bool:
        return False

    def map(self, work: Callable[[Task], Result], tasks: Iterator[Task]) -> Iterator[Result]:
        return self._in_order(work, tasks)

    def start(self, count: int) -> None:
        """The cluster's owner starts its workers."""

    def close(self) -> None:
        self._client.close()

    def _submit(self, work: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        # Dask sends a local function by value, so a worker that lacks this package can still say so.
        def run(expected: str, call: bytes) -> bytes | str:
            try:
                from holdem_referee.audit.cluster import installation
                from holdem_referee.limits import read_environment

                read_environment()
            except ImportError:
                return "no holdem-referee that can work in a cluster"
            except ValueError as error:
                return f"a bad setting ({error})"
            return pickle.dumps(pickle.loads(call)()) if installation() == expected else installation()

        try:
            future = self._client.submit(run, installation(), pickle.dumps(partial(work, task)), pure=False)
        except Exception as error:  # Dask raises a bare Exception once its client has closed
            raise self._lost() from error
        return partial(self._result, future)

    def _result(self, future: Any) -> Any:
        while True:
            if time.monotonic() - self._counted > _SECONDS_BETWEEN_COUNTS:
                self._count_workers()
            try:
                answer = future.result(_SECONDS_TO_FETCH if future.done() else _SECONDS_BETWEEN_COUNTS)
            except TimeoutError:
                continue
            except KilledWorker:
                raise WorkerError("One task was running on several workers as they died. Is memory short?") from None
            except (CancelledError, OSError) as error:
                raise self._lost() from error
            if isinstance(answer, str):
                raise WorkerError(f"A worker has {answer}, but this machine has {installation()}.")
            return pickle.loads(answer)

    def _count_workers(self) -> None:
        """Workers may join and leave during a run."""
        if self._client.status != "running":
            raise self._lost()
        try:
            threads = sum(self._client.nthreads().values())
        except OSError as error:
            raise self._lost() from error
        self.count, self._counted = max(threads, 1), time.monotonic()
        if threads:
            self._had_workers = self._counted
        elif self._counted - self._had_workers > _SECONDS_WITHOUT_WORKERS:
            raise WorkerError(
                f"The cluster at {self._address} has had no worker for {_SECONDS_WITHOUT_WORKERS} seconds."
            )

    def _lost(self) -> WorkerError:
        return WorkerError(f"The connection to the scheduler at {self._address} was lost.")


def installation() -> str:
    """What must be alike on every machine for the report to be the same: the version, and the limits on a hand."""
    settings = [f"{name}={value}" for name, value in limits.in_force.items()]
    return f"holdem-referee {__version__} ({', '.join(settings)})"
