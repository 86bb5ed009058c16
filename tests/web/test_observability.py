import json
import os
import re
import signal
import socket
from collections import Counter

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from holdem_referee.web import create_app
from holdem_referee.web.config import Config
from holdem_referee.web.logs import JsonHandler
from holdem_referee.web.openapi import examples
from holdem_referee.web.routes import hands
from tests.support.load import ADJUDICATION, HAND, connect, receive
from tests.support.server import referee, wait_until


@pytest.fixture(scope="module")
def server():
    with referee(workers=2, env={"HOLDEM_LOG_LEVEL": "debug"}) as running:
        yield running


def entries(server):
    return [json.loads(line) for line in server.log().splitlines()]


def samples(server, name):
    families = text_string_to_metric_families(requests.get(f"{server.url}/metrics").text)
    found = (sample for family in families for sample in family.samples if sample.name == name)
    return Counter({tuple(value for _, value in sorted(s.labels.items())): s.value for s in found})


def test_a_request_is_logged_under_its_id(server):
    response = requests.post(f"{server.url}/v1/adjudications", HAND, headers={"X-Request-Id": "table-7.hand-2"})
    assert response.headers["X-Request-Id"] == "table-7.hand-2"
    [entry] = [entry for entry in entries(server) if entry.get("request_id") == "table-7.hand-2"]
    assert (entry["method"], entry["path"], entry["status"]) == ("POST", "/v1/adjudications", 200)
    assert entry["duration_ms"] > 0


@pytest.mark.parametrize("offered", ["", "two words", '"},{', "x" * 129])
def test_an_unsound_id_is_replaced(client, offered):
    assert re.fullmatch(
        "[0-9a-f]{32}", client.get("/healthz", headers={"X-Request-Id": offered}).headers["X-Request-Id"]
    )


def test_no_card_or_name_is_logged(server):
    requests.post(f"{server.url}/v1/adjudications?viewer=Ann", HAND)
    requests.post(f"{server.url}/v1/adjudications", HAND.replace(b"Kd Jd", b"Kd Jx"))
    too_short = re.sub(rb"Length: \d+", b"Length: 2", ADJUDICATION).replace(b"\n  ", b"") + b"\r\n\r\n"
    with connect(server.port, too_short) as connection:
        while connection.recv(4096):
            pass
    assert any(entry["message"].startswith("Refused malformed HTTP") for entry in entries(server))
    assert not re.search(r"\b(Qs|Kd|Jd|Ann)\b", server.log())


def test_no_header_of_a_request_that_breaks_off_is_logged(server):
    with connect(server.port, b"GET /v1/rules HTTP/1.1\r\nAuthorization: Bearer sesame\r\n") as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(1) == b""
    assert "sesame" not in server.log()


def test_a_fault_of_ours_is_logged_without_its_text(client, monkeypatch, capfd):
    card = "Qs"
    monkeypatch.setattr(hands, "rank", lambda document: {}[card])
    monkeypatch.setattr(client.application.logger, "handlers", [JsonHandler()])
    response = client.post("/v1/rankings", data=b"{}")
    log = capfd.readouterr().err
    fault = json.loads(log.splitlines()[0])
    assert (fault["error"], fault["request_id"]) == ("KeyError", response.headers["X-Request-Id"])
    assert any("rank_hands" in frame for frame in fault["stack"])
    assert card not in log


def test_requests_are_not_logged_above_the_info_level(capfd):
    create_app(Config(log_level="warning")).test_client().get("/healthz")
    assert capfd.readouterr().err == ""


def test_metrics_are_summed_over_the_workers(server):
    """Each worker in turn is paused, so that the other must answer."""
    wait_until(lambda: len(server.worker_ids()) == 2)
    before = samples(server, "holdem_http_requests_total")
    for paused in server.worker_ids():
        os.kill(paused, signal.SIGSTOP)
        try:
            requests.post(f"{server.url}/v1/adjudications", json=examples.HANDS["short_raise"]["value"])
        finally:
            os.kill(paused, signal.SIGCONT)
    answered = [entry["pid"] for entry in entries(server) if entry["message"] == "request"]
    assert set(answered[-2:]) == set(server.worker_ids())
    assert (samples(server, "holdem_http_requests_total") - before)["POST", "/v1/adjudications", "200"] == 2
    assert samples(server, "holdem_violations_total") == {("raise.minimum",): 2}
    assert samples(server, "holdem_http_request_duration_seconds_count")["/v1/adjudications",] >= 2


def test_no_label_comes_from_the_request(server):
    before = samples(server, "holdem_http_requests_total")
    for line in (b"GET /odd", b"GET /v1/rules/odd", b"ODD /healthz"):
        with connect(server.port, line + b" HTTP/1.1\r\nHost: localhost\r\n\r\n") as connection:
            receive(connection)
    assert set(samples(server, "holdem_http_requests_total") - before) == {
        ("GET", "/metrics", "200"),
        ("GET", "unmatched", "404"),
        ("GET", "/v1/rules/<id>", "404"),
        ("other", "unmatched", "405"),
    }
