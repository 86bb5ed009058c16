"""A real `holdem-referee serve` on a loopback port."""

import contextlib
import http.client
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = (sys.executable, "-m", "holdem_referee")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition):
    """The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited a minute in vain"
        time.sleep(0.02)


class Daemon:
    """A program that listens on `port`, in a process group of its own, with its output kept in a file."""

    def __init__(self, arguments, port, env=None, patience=60):
        """`patience` is the seconds that it may take to start."""
        self.patience = patience
        self.arguments = [str(argument) for argument in arguments]
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HOLDEM_")}
        self.env = inherited | (env or {})
        self.folder = tempfile.TemporaryDirectory()
        self.log_file = Path(self.folder.name, "log")
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        if self.process:
            self.process.send_signal(signal.SIGINT)  # so that it removes its files
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(3)
            self.kill()
        self.folder.cleanup()

    def start(self):
        # Compiling the package anew would be a third of every start.
        env = {"TMPDIR": self.folder.name} | self.env | {"PYTHONDONTWRITEBYTECODE": ""}
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                self.arguments, cwd=self.folder.name, env=env, stdout=log, stderr=log, start_new_session=True
            )
        deadline = time.monotonic() + self.patience
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{' '.join(self.arguments)} did not start:\n{self.log()}")
            time.sleep(0.05)

    def kill(self):
        """Ends the program and its workers with no warning."""
        self.signal_all(signal.SIGKILL)
        self.process.wait()

    def signal_all(self, number):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def answers(self):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)) as connection:
            try:
                connection.request("GET", "/healthz")
                return connection.getresponse().status == 200
            except OSError:
                return False

    def log(self):
        return self.log_file.read_text(errors="replace")

    def worker_ids(self):
        return [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", self.log())]


def referee(workers=2, env=None, command=COMMAND):
    """The service as a Daemon, for a test that needs its log or its process."""
    port = free_port()
    return Daemon([*command, "serve", "--bind", f"127.0.0.1:{port}", "--workers", workers], port, env)


@contextlib.contextmanager
def running_server(workers=2, env=None):
    """Yields the base URL. `env` adds to the environment, as in {"HOLDEM_MAX_FILE_BYTES": "1KiB"}."""
    with referee(workers, env) as server:
        yield server.url
