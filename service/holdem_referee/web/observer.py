"""Gives every request an id, a line in the log and a count in the metrics."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from holdem_referee.web import logs, metrics
from holdem_referee.web.config import Config


class Observer:
    """WSGI middleware, so that it also sees a request which somebody's hook answers or fails."""

    def __init__(self, app: WSGIApplication, config: Config) -> None:
        self.app = app
        self.logs_requests = config.log_level in ("debug", "info")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ[logs.REQUEST_ID] = logs.request_id(environ.get("HTTP_X_REQUEST_ID"))

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Callable[[bytes], object]:
            headers += (("X-Request-Id", request_id), ("X-Content-Type-Options", "nosniff"))
            self.record(environ, int(status[:3]), perf_counter() - started)
            return start_response(status, headers, exc_info)

        return self.app(environ, start)

    def record(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        route = str(environ["werkzeug.request"].url_rule or metrics.NO_ROUTE)
        metrics.count_request(environ["REQUEST_METHOD"], route, status, seconds)
        if self.logs_requests:
            details = {
                "request_id": environ[logs.REQUEST_ID],
                "method": environ["REQUEST_METHOD"],
                "path": environ.get("PATH_INFO", "")[:200],
                "status": status,
                "duration_ms": round(seconds * 1000, 3),
                "client": environ.get("REMOTE_ADDR"),
            }
            logs.write("info", "request", details)
