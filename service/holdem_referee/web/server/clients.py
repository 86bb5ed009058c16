"""What gunicorn's gevent worker leaves to the app: giving up on slow clients, and taking turns between fast ones."""

import io
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any
from weakref import WeakSet
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import BadRequest, HTTPException, RequestTimeout

from holdem_referee.web.config import KIB, Config
from holdem_referee.web.large_work import CLIENT_HAS_GONE

_PIECE_BYTES = 64 * KIB
_BODY = "holdem_referee.body"


class Clients:
    """WSGI middleware, and the two gunicorn hooks that go with it."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.idle: WeakSet[socket.socket] = WeakSet()

    def serve(self, app: WSGIApplication, environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        connection = environ["gunicorn.socket"]
        self.idle.discard(connection)
        connection.settimeout(self.config.client_timeout)
        environ["wsgi.input"] = environ[_BODY] = Body(environ, self.config)
        if environ["SERVER_PROTOCOL"] == "HTTP/1.1":
            environ[CLIENT_HAS_GONE] = partial(_has_gone, connection)
        content = app(environ, start_response)
        _hold_packets(connection, True)
        try:
            # The time-out is for a whole write, and a slow reader may take longer over a large one.
            for data in content:
                for start in range(0, len(data), _PIECE_BYTES):
                    yield data[start : start + _PIECE_BYTES]
        finally:
            if hasattr(content, "close"):
                content.close()
            _hold_packets(connection, False)

    def post_request(self, worker: Any, request: Any, environ: WSGIEnvironment, response: Any) -> None:
        if body := environ.pop(_BODY, None):
            body.discard()
            environ["gunicorn.socket"].settimeout(None)  # gunicorn's `keepalive` takes over.
            self.idle.add(environ["gunicorn.socket"])
        _let_others_go()

    def post_worker_init(self, worker: Any) -> None:
        gevent.spawn(self._close_idle_at_the_end, worker)

    def _close_idle_at_the_end(self, worker: Any) -> None:
        """A stopping worker would wait for idle connections as it does for requests."""
        while True:
            stopping = not worker.alive
            gevent.sleep(1)  # Time for a request that is already on its way.
            for connection in list(self.idle) if stopping else ():
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RD)


class Body(io.RawIOBase):
    """A request's body, whose failures are HTTP errors.

    It starts with the client time-out in hand. Waiting spends that, and bytes earn it back at the minimum rate.
    """

    def __init__(self, environ: WSGIEnvironment, config: Config) -> None:
        self.stream, self.config = environ["wsgi.input"], config
        self.seconds_left = config.client_timeout
        chunked = "HTTP_TRANSFER_ENCODING" in environ
        self.bytes_left = int(environ.get("CONTENT_LENGTH") or (sys.maxsize if chunked else 0))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not (size := min(len(buffer), self.bytes_left, _PIECE_BYTES)):
            return 0
        deadline = monotonic() + self.seconds_left + size / self.config.min_upload_rate
        try:
            data = self._read(size, deadline)
        except HTTPException:
            self.bytes_left = 0
            raise
        self.seconds_left = min(deadline - monotonic(), self.config.client_timeout)
        self.bytes_left -= len(data)
        buffer[: len(data)] = data
        if len(data) == _PIECE_BYTES:
            _let_others_go()
        return len(data)

    def _read(self, size: int, deadline: float) -> bytes:
        try:
            with gevent.Timeout(max(deadline - monotonic(), 0), TimeoutError):
                data: bytes = self.stream.read(size)
        except TimeoutError:
            raise RequestTimeout("The body stopped arriving, or came too slowly.") from None
        except (ParseException, OSError):
            raise BadRequest("The body broke off, or its chunked encoding is malformed.") from None
        return data

    def discard(self) -> None:
        """Closing on bytes that are still coming would destroy the answer, such as a 413, before the client read it."""
        deadline = monotonic() + self.config.client_timeout
        with suppress(HTTPException):
            while self.bytes_left and monotonic() < deadline and self.read(_PIECE_BYTES):
                pass


def _let_others_go() -> None:
    """gevent switches only at a wait, and a fast client never makes it wait. `sleep(0)` would not look for others."""
    gevent.idle(priority=gevent.get_hub().loop.MAXPRI)  # for one turn of the loop, however busy that is


def _hold_packets(connection: socket.socket, hold: bool) -> None:
    """gunicorn writes a response's head and body apart, which would cost two packets and wake the client twice."""
    if sys.platform == "linux":
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, hold)


def _has_gone(connection: socket.socket) -> bool:
    """A client that has only finished sending looks the same as one that has hung up, until it is sent something."""
    try:
        with gevent.Timeout(0.001, False):
            if not connection.recv(1, socket.MSG_PEEK):
                connection.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
    except OSError:
        return True
    return False
