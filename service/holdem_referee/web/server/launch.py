"""Runs the app under gunicorn's gevent worker, on which a stalled client costs nothing but its connection."""

import contextlib
import errno
import gc
import os
import re
import resource
import shutil
import socket
import sys
import tempfile
import time
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.http.errors import ParseException

from holdem_referee.web import create_app, logs
from holdem_referee.web.config import Config
from holdem_referee.web.server.clients import Clients

# For the metrics and the workers' heartbeats, which a full or busy disk must not stop.
MEMORY_FOLDER = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
MAX_CONNECTIONS = 2048  # for each worker
PORT_WAIT_SECONDS = 2


class CannotListenError(Exception):
    """Its text is for the operator."""


class DiscreetLogger(Logger):  # type: ignore[misc]
    """gunicorn's messages quote requests, and after a wrong Content-Length the bytes at fault are a hand's cards."""

    def access(self, *args: object) -> None:
        """The app logs its own requests."""

    def warning(self, msg: str, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), ParseException):
            msg, args = "Refused malformed HTTP: %s", (type(error).__name__,)
        super().warning(msg, *args, **kwargs)

    def exception(self, msg: str, *args: object, **kwargs: object) -> None:
        super().exception(msg.replace(" %s", ""), **kwargs)


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, config: Config) -> None:
        self.config = config
        self.clients = Clients(config)
        self.listener = _listen(config.bind).detach()
        self.metrics_folder = tempfile.mkdtemp(prefix="holdem-metrics-", dir=MEMORY_FOLDER)
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = self.metrics_folder
        super().__init__()

    def load_config(self) -> None:
        settings = {
            "bind": f"fd://{self.listener}",
            "workers": self.config.workers,
            "worker_class": "gevent",
            "worker_connections": _room_for_connections(),
            "worker_tmp_dir": MEMORY_FOLDER,
            "keepalive": self.config.keepalive_timeout,
            "graceful_timeout": self.config.shutdown_timeout,
            # Workers share what the factory made, and a fault in it shows once.
            "preload_app": True,
            # It would be made under the home folder, which a container's user may not have.
            "control_socket_disable": True,
            # HOLDEM_TRUSTED_PROXIES alone says whose headers to believe.
            "forwarded_allow_ips": "",
            "limit_request_line": 8190,
            "logger_class": DiscreetLogger,
            "logconfig_dict": _logging_config(self.config.log_level),
            "post_worker_init": self.clients.post_worker_init,
            "post_request": self.clients.post_request,
            "on_exit": lambda arbiter: shutil.rmtree(self.metrics_folder, ignore_errors=True),
            "proc_name": "holdem-referee",
        }
        for name, value in settings.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        app = create_app(self.config)
        gc.freeze()  # No request then waits while the collector walks what lasts as long as the server.
        return partial(self.clients.serve, app)


def _logging_config(level: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`: gunicorn's messages and ours take the same form."""
    level = "INFO" if level == "debug" else level.upper()  # Libraries' debug messages quote requests, tokens and all.
    return {
        "formatters": {},
        "handlers": {"json": {"()": logs.JsonHandler}},
        "root": {"level": level, "handlers": ["json"]},
        "loggers": {"gunicorn.error": {"level": level, "handlers": ["json"], "propagate": False}},
    }


def _listen(address: str) -> socket.socket:
    """Fails at once, where gunicorn would log the same failure for five seconds."""
    match = re.fullmatch(r"(\[[0-9A-Fa-f:.]+\]|[\w.-]*):([0-9]{1,5})", address)
    if not match or int(match[2]) > 65535:
        raise CannotListenError(f"--bind or HOLDEM_BIND must be HOST:PORT, such as 127.0.0.1:8000, not {address!r}.")
    try:
        return _bind(match[1], int(match[2]))
    except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
        reason = getattr(error, "strerror", None) or error
        raise CannotListenError(f"Cannot listen on {address}: {reason}. Choose another with --bind.") from None


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if host.startswith("[") else socket.AF_INET
    deadline = time.monotonic() + PORT_WAIT_SECONDS
    with socket.socket(family) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        while True:
            try:
                listener.bind((host.strip("[]"), port))
                break
            except OSError as error:
                # The workers of a server that was just stopped may hold the port for a moment.
                if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
                    raise
                time.sleep(0.1)
        listener.listen(MAX_CONNECTIONS)
        return listener.dup()


def _room_for_connections() -> int:
    """A worker that runs out of file descriptors dies, so connections get at most half of them."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MAX_CONNECTIONS if hard == resource.RLIM_INFINITY else min(hard, 2 * MAX_CONNECTIONS)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted // 2
    with contextlib.suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    return soft // 2
