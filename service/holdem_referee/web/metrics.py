"""Prometheus metrics. Every label takes its values from a fixed set, never from a request.

A server's workers count together if PROMETHEUS_MULTIPROC_DIR names a folder, which `holdem-referee serve` sees to.
Losing that folder loses counts, but fails no request.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from http import HTTPMethod

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
NO_ROUTE = "unmatched"

_METHODS = frozenset(method.value for method in HTTPMethod)
_OURS = CollectorRegistry()
_REQUESTS = Counter("holdem_http_requests", "Requests answered.", ["method", "route", "status"], registry=_OURS)
_VIOLATIONS = Counter("holdem_violations", "Violations in adjudicated hands.", ["rule"], registry=_OURS)
_AUDITED = Counter("holdem_audited_hands", "Hands in audited files.", ["outcome"], registry=_OURS)
_DURATION = Histogram(
    "holdem_http_request_duration_seconds",
    "From a request's headers to the start of its response.",
    ["route"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0, 120.0),
    registry=_OURS,
)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    with suppress(OSError):
        requests, duration = _series(method if method in _METHODS else "other", route, status)
        requests.inc()
        duration.observe(seconds)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _DURATION.labels(route)


def count_violation(rule: str) -> None:
    with suppress(OSError):
        _VIOLATIONS.labels(rule).inc()


def count_audit(hands_by_outcome: Mapping[str, int]) -> None:
    with suppress(OSError):
        for outcome, hands in hands_by_outcome.items():
            _AUDITED.labels(outcome).inc(hands)


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_OURS)
    every_worker = CollectorRegistry()
    MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
    return generate_latest(every_worker)
