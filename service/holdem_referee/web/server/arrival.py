"""Tells from a request's first bytes where it should be handled. gunicorn still parses every request itself."""

import re
from enum import Enum, auto

SMALL_BYTES = 16 * 1024

_QUICK_ROUTES = (b"POST /v1/adjudications", b"POST /v1/seatings", b"POST /v1/rankings", b"GET /healthz")
_START_OF_A_HEAD = re.compile(rb"[ -~]*+\r?|[A-Z]++ [!-~]++ HTTP/1\.[01]\r\n(?:[^\r\n]++\r\n)*+[^\r\n]*+\r?")
_LENGTH = re.compile(rb"\r\ncontent-length:[ \t]*([0-9]{1,6})[ \t]*(?:\r\n|\Z)")


class Arrival(Enum):
    PARTIAL = auto()  # a small request, with more to come
    QUICK = auto()  # the whole of one small request, for a route that only computes
    OTHER = auto()  # large, chunked, slow to answer, malformed, or followed by another


def classify(data: bytes) -> Arrival:
    head, blank_line, body = data.partition(b"\r\n\r\n")
    if not blank_line:
        return Arrival.PARTIAL if len(data) < SMALL_BYTES and _START_OF_A_HEAD.fullmatch(data) else Arrival.OTHER
    headers = head.lower()
    declared = _LENGTH.search(headers)
    if b"\r\ntransfer-encoding" in headers or b"\r\nexpect" in headers:
        return Arrival.OTHER
    if not declared and b"\r\ncontent-length" in headers:
        return Arrival.OTHER
    missing = (int(declared[1]) if declared else 0) - len(body)
    if missing < 0 or len(data) + missing > SMALL_BYTES:
        return Arrival.OTHER
    if missing:
        return Arrival.PARTIAL
    return Arrival.QUICK if head.startswith(_QUICK_ROUTES) else Arrival.OTHER
