"""The program that does one piece of large work.

It reads a pickled function on standard input, calls it with the files whose descriptors are its arguments, and writes
the pickled result to standard output.
"""

import os
import pickle
import sys
import threading
from contextlib import ExitStack

from holdem_referee import limits


def main() -> None:
    limits.read_environment()
    from holdem_referee.audit.pool import tune_gc  # Only now, when the limits are known.

    work = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_server, daemon=True).start()
    tune_gc()
    try:
        with ExitStack() as stack:
            result = work(*(stack.enter_context(os.fdopen(int(number), "r+b")) for number in sys.argv[1:]))
    except OSError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


def _exit_with_server() -> None:
    """The server holds standard input open, so it ends when the server does, however that happens."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
