"""Work that would keep rulings waiting: it runs in a process of its own, at low priority, and only so much at once."""

import os
import pickle
import subprocess
import sys
import sysconfig
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from flask import current_app, request
from werkzeug.exceptions import BadRequest, ServiceUnavailable

from holdem_referee.web.large_work.slots import RETRY_SECONDS

Result = TypeVar("Result")

SLOTS = "large_work"
# In the WSGI environment, from a server that can tell: a function that says whether the client has hung up.
CLIENT_HAS_GONE = "holdem_referee.client_has_gone"
NICENESS = 15

_TURN = threading.Lock()
_PAUSE_SECONDS = 0.002
_WATCH_SECONDS = 0.1
# Under uWSGI or mod_wsgi, `sys.executable` is the server itself.
_PYTHON = (
    sys.executable
    if Path(sys.executable).name.lower().startswith("python")
    else f"{sys.exec_prefix}/bin/python{sysconfig.get_python_version()}"
)
# By its path, because importing this package would cost the child the whole of Flask.
_COMMAND = (_PYTHON, "-P", str(Path(__file__).with_name("child.py")))


@contextmanager
def small_work() -> Iterator[None]:
    """Smaller work stays in the worker. It takes turns, with a pause before each, so a ruling waits for one at most."""
    # The lock may be older than gevent's patches, and a wait on it would then stop the whole worker.
    while not _TURN.acquire(blocking=False):
        time.sleep(_PAUSE_SECONDS)
    try:
        time.sleep(_PAUSE_SECONDS)
        yield
    finally:
        _TURN.release()


def run_in_child(work: Callable[..., Result], *files: BinaryIO) -> Result:
    """Returns `work(*files)`, or raises its OSError. Raises a 503 if every slot is taken."""
    with current_app.extensions[SLOTS].hold(), _start(files) as child:
        try:
            output = _wait_for(child, pickle.dumps(work))
        finally:
            child.kill()
    if child.returncode < 0:
        raise ServiceUnavailable("The work was stopped before it ended. Try again.", retry_after=RETRY_SECONDS)
    if child.returncode:
        raise RuntimeError(f"The child process failed with status {child.returncode}.")
    result: Result | OSError = pickle.loads(output)
    if isinstance(result, OSError):
        raise result
    return result


def _start(files: tuple[BinaryIO, ...]) -> subprocess.Popen[bytes]:
    """A new program, not a fork, because the worker has threads or an event loop."""
    descriptors = [file.fileno() for file in files]
    for descriptor in descriptors:
        # A buffered file's own seek may stay within its buffer, and the child reads from the descriptor's place.
        os.lseek(descriptor, 0, os.SEEK_SET)
    # In a group of its own, the child is spared the signals that are meant for the server.
    child = subprocess.Popen(
        [*_COMMAND, *map(str, descriptors)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=descriptors,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        process_group=0,
    )
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, child.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return child


def _wait_for(child: subprocess.Popen[bytes], work: bytes) -> bytes:
    assert child.stdin
    # The child ends when its input does, however the server ends. `communicate` would close it at once.
    lifeline, child.stdin = child.stdin, None
    client_has_gone = request.environ.get(CLIENT_HAS_GONE)
    with suppress(BrokenPipeError), lifeline:
        lifeline.write(work)
        lifeline.flush()
        while not (client_has_gone and client_has_gone()):
            with suppress(subprocess.TimeoutExpired):
                return child.communicate(timeout=_WATCH_SECONDS)[0]
        raise BadRequest("The connection closed before the answer was ready.")
    return b""
