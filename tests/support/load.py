"""Load for a server on loopback, from a client light enough to share a small machine with it."""

import contextlib
import json
import re
import selectors
import socket
import time
from collections import Counter
from pathlib import Path

HAND = (Path(__file__).parents[2] / "examples" / "hand.json").read_bytes()
LOST = "lost"

_LENGTH = re.compile(rb"\r\ncontent-length: *(\d+)", re.IGNORECASE)


def post(path, body, *headers):
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", "Content-Type: application/json", *headers]
    return "\r\n".join([*lines, f"Content-Length: {len(body)}", "", ""]).encode() + body


ADJUDICATION = post("/v1/adjudications", HAND)


def connect(port, sending=b""):
    connection = socket.create_connection(("127.0.0.1", port), timeout=30)
    connection.sendall(sending)
    return connection


def receive(connection):
    """Reads one response that has a Content-Length. Returns its status, its head in lower case and its body."""
    data = b""
    while True:
        if not (piece := connection.recv(1 << 16)):
            raise ConnectionError(f"closed after {data!r}")
        data += piece
        head, complete, body = data.partition(b"\r\n\r\n")
        if complete and len(body) >= int(_LENGTH.search(head)[1]):
            return int(head[9:12]), head.lower(), body


def receive_problem(connection):
    status, head, body = receive(connection)
    problem = json.loads(body)
    assert b"content-type: application/problem+json" in head
    assert problem["status"] == status
    return problem


def sustain(port, request, connections, going_on, counts=None, times=None):
    """Keeps `request` in flight on each connection while `going_on()`. Counts each status, and LOST for no answer.

    The seconds that each answer took are added to the list `times`.
    """
    counts = Counter() if counts is None else counts
    with selectors.DefaultSelector() as selector:
        for _ in range(connections):
            selector.register(connect(port, request), selectors.EVENT_READ, time.perf_counter())
        while selector.get_map():
            if not (ready := selector.select(30)):
                raise TimeoutError("The server answered nothing for 30 seconds.")
            if times is not None:
                times += (time.perf_counter() - key.data for key, _ in ready)
            for key, _ in ready:
                _answer_and_ask_again(selector, key.fileobj, port, request if going_on() else None, counts)
    return counts


def _answer_and_ask_again(selector, connection, port, request, counts):
    try:
        status, head, _ = receive(connection)
    except OSError:
        status, head = LOST, b"connection: close"
    counts[status] += 1
    if request and b"connection: close" not in head:
        selector.modify(connection, selectors.EVENT_READ, time.perf_counter())
        connection.sendall(request)
        return
    selector.unregister(connection)
    connection.close()
    if request:
        selector.register(connect(port, request), selectors.EVENT_READ, time.perf_counter())


@contextlib.contextmanager
def stalled(port, count, where):
    """Connections that fall silent part of the way through the "headers", a small "body" or a large "upload"."""
    upload = post("/v1/adjudications", HAND.ljust(100_000))
    sent = {"headers": ADJUDICATION[:50], "body": ADJUDICATION[:-50], "upload": upload[:1000]}[where]
    with contextlib.ExitStack() as stack:
        yield [stack.enter_context(connect(port, sent)) for _ in range(count)]
