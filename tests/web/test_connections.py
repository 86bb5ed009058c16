"""What only the real server shows: slow, broken and oversized requests."""

import http.client
import json
import re
import select
import socket
import time
from contextlib import closing, suppress

import pytest

from tests.support.load import ADJUDICATION, HAND, connect, post, receive, receive_problem, stalled
from tests.support.server import referee, wait_until

CHUNKED = b"POST /v1/adjudications HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.fixture(scope="module")
def impatient():
    with referee(workers=1, env={"HOLDEM_CLIENT_TIMEOUT": "0.5", "HOLDEM_KEEPALIVE_TIMEOUT": "2"}) as server:
        yield server


@pytest.fixture(scope="module")
def patient():
    with referee(workers=1, env={"HOLDEM_CLIENT_TIMEOUT": "600"}) as server:
        yield server


@pytest.mark.parametrize("where", ["body", "upload"])
def test_a_stalled_body_gets_a_408_and_is_closed(impatient, where):
    with stalled(impatient.port, 1, where) as [connection]:
        problem = receive_problem(connection)
        assert connection.recv(1) == b""
    assert problem["status"] == 408
    assert "body" in problem["detail"]


def test_a_connection_that_is_silent_or_stalls_in_its_headers_is_closed(impatient):
    with connect(impatient.port) as silent, stalled(impatient.port, 1, "headers") as [halted]:
        assert silent.recv(1) == halted.recv(1) == b""


def test_a_trickle_is_a_stall(impatient):
    with connect(impatient.port, ADJUDICATION[:-200]) as connection:
        for byte in ADJUDICATION[-200:]:
            if select.select([connection], [], [], 0.05)[0]:
                break
            with suppress(ConnectionError):
                connection.sendall(bytes([byte]))
        assert receive_problem(connection)["status"] == 408


def test_a_pause_between_requests_is_no_stall(impatient):
    with connect(impatient.port, ADJUDICATION) as connection:
        assert receive(connection)[0] == 200
        time.sleep(0.7)
        connection.sendall(ADJUDICATION)
        assert receive(connection)[0] == 200


@pytest.mark.parametrize(
    "request_", [ADJUDICATION, post("/v1/adjudications", HAND.ljust(100_000))], ids=["small", "large"]
)
def test_stalled_and_silent_clients_keep_nobody_waiting(patient, request_):
    silent = [connect(patient.port) for _ in range(20)]
    with (
        stalled(patient.port, 20, "headers") as heads,
        stalled(patient.port, 20, "body") as bodies,
        stalled(patient.port, 100, "upload") as uploads,
    ):
        with connect(patient.port, request_) as connection:
            assert receive(connection)[0] == 200
        assert select.select([*silent, *heads, *bodies, *uploads], [], [], 0)[0] == []
    for connection in silent:
        connection.close()


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(256 * 1024, 200), (256 * 1024 + 1, 413), (20_000_000, 413)])
def test_a_client_that_sends_everything_first_hears_the_answer_and_can_go_on(patient, chunked, size, status):
    body = HAND.ljust(size)
    with closing(http.client.HTTPConnection("127.0.0.1", patient.port, timeout=30)) as connection:
        for content, expected in ((iter([body[:100], body[100:]]) if chunked else body, status), (HAND, 200)):
            connection.request("POST", "/v1/adjudications", content)
            response = connection.getresponse()
            assert response.status == expected
            assert json.load(response)["status"] == ("complete" if expected == 200 else expected)


def test_a_client_that_wants_the_connection_closed_still_hears_its_413(patient):
    with connect(patient.port, post("/v1/adjudications", bytes(20_000_000), "Connection: close")) as connection:
        assert receive_problem(connection)["status"] == 413


def test_a_declared_size_is_refused_before_the_body_comes(patient):
    with connect(patient.port, post("/v1/adjudications", b" " * 300_000)[:200]) as connection:
        assert receive_problem(connection)["status"] == 413


def test_a_422_keeps_the_connection(patient):
    with connect(patient.port, post("/v1/adjudications", b"{}")) as connection:
        assert receive_problem(connection)["status"] == 422
        connection.sendall(ADJUDICATION)
        assert receive(connection)[0] == 200


@pytest.mark.parametrize("sent", [post("/v1/adjudications", HAND + b"  ")[:-1], CHUNKED + b"ff\r\n{"])
def test_a_body_that_breaks_off_is_not_judged(patient, sent):
    with connect(patient.port, sent) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert receive_problem(connection)["status"] == 400


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"hello\r\n\r\n", 400),
        ("POST /v1/adjudications?viewer=Zoë HTTP/1.1\r\n\r\n".encode(), 400),
        (ADJUDICATION.replace(b"Host", b"Transfer-Encoding: chunked\r\nHost"), 400),
        (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nbad header\r\n\r\n", 400),
        (b"POST /v1/rankings HTTP/1.1\r\nHost: localhost\r\nContent-Length: -1\r\n\r\n", 400),
        (CHUNKED.replace(b"chunked", b"zip"), 501),
        (b"GET /healthz HTTP/1.1\r\n\r\n", 400),
        (ADJUDICATION.replace(b"Host: localhost\r\n", b""), 400),
        (ADJUDICATION.replace(b"Host", b"Host: other\r\nHost"), 400),
        (CHUNKED + b"xyz\r\n", 400),
        (b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n", 414),
        (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nExpect: more\r\n\r\n", 417),
        (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"a" * 9000 + b"\r\n\r\n", 431),
    ],
    ids=[
        "line",
        "not ASCII",
        "two lengths",
        "header",
        "length",
        "coding",
        "no host",
        "no host for a ruling",
        "two hosts",
        "chunk",
        "url",
        "expect",
        "cookie",
    ],
)
def test_broken_http_is_refused(patient, sent, status):
    with connect(patient.port, sent) as connection:
        assert receive(connection)[0] == status


def test_a_client_that_stops_reading_is_dropped():
    script = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with (
        referee(workers=1, env={"HOLDEM_CLIENT_TIMEOUT": "0.2"}) as server,
        connect(server.port, script * 50) as deaf,
    ):
        wait_until(lambda: is_dropped(deaf))
        with connect(server.port, b"GET /v1/profiles HTTP/1.1\r\nHost: [::1]:80\r\n\r\n") as connection:
            assert receive(connection)[0] == 200


def is_dropped(connection):
    """The server's close is queued behind what we have not read, so only a write can tell."""
    try:
        connection.sendall(b"\r\n")
    except ConnectionError:
        return True
    return False


def test_a_client_that_reads_late_gets_whole_answers_and_keeps_nobody_waiting(patient):
    script = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with connect(patient.port, script * 20) as connection, connection.makefile("rb") as answers:
        assert patient.answers()
        for _ in range(20):
            assert answers.readline() == b"HTTP/1.1 200 OK\r\n"
            length = int(http.client.parse_headers(answers)["Content-Length"])
            assert len(answers.read(length)) == length > 1_000_000


def test_pipelined_requests_are_answered_in_order(patient):
    """With more of them than one read takes, and a stray line break after each body."""
    pair = ADJUDICATION + b"\r\n" + post("/v1/rankings", b"{}")
    with connect(patient.port, pair * 40 + HEALTH) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert re.findall(rb"HTTP/1.1 (\d+)", connection.makefile("rb").read()) == [b"200", b"422"] * 40 + [b"200"]


@pytest.mark.parametrize(
    "sent",
    [ADJUDICATION, CHUNKED + b"%x\r\n%b\r\n0\r\n\r\n" % (len(HAND), HAND), ADJUDICATION + b"\r\n"],
    ids=["plain", "chunked", "line break after"],
)
def test_a_request_may_be_split_anywhere(patient, sent):
    with connect(patient.port) as connection, connect(patient.port) as other:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for split in (*range(1, 130), *range(len(sent) - 8, len(sent))):
            connection.sendall(sent[:split])
            other.sendall(HEALTH)  # Once this is answered, the server has seen the first part.
            receive(other)
            connection.sendall(sent[split:])
            assert json.loads(receive(connection)[2])["winners"] == ["Ann"], split


def expecting(request):
    return request.partition(b"\r\n\r\n")[0] + b"\r\nExpect: 100-continue\r\n\r\n"


def test_a_client_that_asks_is_told_to_continue(patient):
    with connect(patient.port) as connection:
        for _ in range(2):
            connection.sendall(expecting(ADJUDICATION))
            assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
            connection.sendall(HAND)
            assert receive(connection)[0] == 200


def test_head_options_and_a_wrong_method_keep_the_connection(patient):
    with closing(http.client.HTTPConnection("127.0.0.1", patient.port, timeout=30)) as connection:
        for method, path, status, has_body in [
            ("HEAD", "/healthz", 200, False),
            ("HEAD", "/v1/adjudications", 405, False),
            ("OPTIONS", "/v1/adjudications", 200, False),
            ("DELETE", "/v1/adjudications", 405, True),
            ("GET", "/healthz", 200, True),
        ]:
            connection.request(method, path)
            response = connection.getresponse()
            assert (response.status, bool(response.read()), response.will_close) == (status, has_body, False)


def test_http_1_0_is_answered_and_closed(patient):
    with connect(patient.port, ADJUDICATION.replace(b"1.1\r\nHost: localhost", b"1.0")) as connection:
        assert receive(connection)[0] == 200
        assert connection.recv(1) == b""
