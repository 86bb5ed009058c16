import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
import requests

from tests.support.load import HAND, connect, receive_problem
from tests.support.proxy import NGINX, kill_each_under_load, proxied_replicas

ORIGIN = "https://qa.example.com"

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


@pytest.fixture(scope="module")
def deployment():
    with proxied_replicas({"HOLDEM_CORS_ORIGINS": ORIGIN, "HOLDEM_TRUSTED_PROXIES": "1"}) as running:
        yield running


def test_no_request_is_lost_while_each_replica_is_killed_and_restarted(deployment):
    nginx, replicas = deployment
    counts = kill_each_under_load(nginx, replicas, connections=8, requests_a_phase=100)
    assert set(counts) == {200}
    assert counts[200] >= 500
    assert all(f"127.0.0.1:{replica.port}" in nginx.log() for replica in replicas), "nginx met no dead replica"


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("route", "size", "limit"),
    [("adjudications", 300_000, "256 KiB"), ("adjudications", 17 << 20, "256 KiB"), ("audits", 17 << 20, "16 MiB")],
)
def test_too_large_a_body_gets_a_problem_that_an_allowed_page_can_read(deployment, chunked, route, size, limit):
    nginx, _ = deployment
    for origin, allowed in ((ORIGIN, ORIGIN), ("https://example.org", None)):
        body = iter([HAND.ljust(size)]) if chunked else HAND.ljust(size)
        response = requests.post(f"{nginx.url}/v1/{route}", body, headers={"Origin": origin})
        assert (response.status_code, response.headers["Content-Type"]) == (413, "application/problem+json")
        assert response.headers.get("Access-Control-Allow-Origin") == allowed
        assert limit in response.json()["detail"]


@pytest.mark.parametrize(
    "sent",
    [
        b"hello\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\n\r\n",
        b"TRACE / HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"a" * 9000 + b"\r\n\r\n",
        b"POST /v1/rankings HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: zip\r\n\r\n",
    ],
    ids=["line", "no host", "method", "cookie", "coding"],
)
def test_what_nginx_refuses_gets_a_problem_document(deployment, sent):
    nginx, _ = deployment
    with connect(nginx.port, sent) as connection:
        assert receive_problem(connection)["status"] == 400


def test_a_page_can_read_why_nginx_refused_a_long_url(deployment):
    response = requests.get(f"{deployment[0].url}/{'a' * 9000}")
    assert (response.json()["status"], response.headers["Access-Control-Allow-Origin"]) == (400, "*")


def test_a_replica_logs_the_address_that_nginx_saw_and_not_one_that_the_client_claims(deployment):
    nginx, replicas = deployment
    with closing(HTTPConnection("127.0.0.1", nginx.port, source_address=("127.0.0.7", 0))) as connection:
        claims = {"X-Request-Id": "from-afar", "X-Forwarded-For": "192.0.2.1", "X-Forwarded-Prefix": "/other"}
        connection.request("GET", "/openapi.json", headers=claims)
        assert b'"/other"' not in connection.getresponse().read()
    [line] = [line for replica in replicas for line in replica.log().splitlines() if "from-afar" in line]
    assert json.loads(line)["client"] == "127.0.0.7"


def test_metrics_are_not_passed_on(deployment):
    nginx, _ = deployment
    assert requests.get(f"{nginx.url}/metrics").json()["status"] == 404


def test_with_no_replica_the_answer_is_a_503(deployment):
    nginx, replicas = deployment
    for replica in replicas:
        replica.kill()
    responses = [requests.post(f"{nginx.url}/v1/adjudications", body) for body in (HAND, HAND.ljust(17 << 20))]
    for replica in replicas:
        replica.start()
    for response in responses:
        assert (response.status_code, response.json()["status"], response.headers["Retry-After"]) == (503, 503, "1")
        assert response.headers["Access-Control-Allow-Origin"] == "*"
