import gzip
import json

import pytest

from holdem_referee.web import create_app
from holdem_referee.web.config import Config
from holdem_referee.web.routes import hands
from tests.support.load import HAND


def problem(response, status):
    assert response.status_code == status
    assert response.content_type == "application/problem+json"
    assert response.json["status"] == status
    assert {"type", "title", "detail"} <= response.json.keys()
    return response.json


@pytest.mark.parametrize("route", ["/v1/adjudications", "/v1/rankings"])
@pytest.mark.parametrize(
    "body",
    [b"", b"{", b'{"a": 1, "a": 2}', b'{"a": NaN}', b'{"a": "\\ud800"}', b"[" * 100_000, b"\xff\xfe\xfd"],
    ids=["empty", "cut short", "repeated key", "NaN", "lone surrogate", "deep", "not text"],
)
def test_what_is_not_json_is_a_400(client, route, body):
    problem(client.post(route, data=body), 400)


def test_a_syntax_error_has_its_line_and_column(client):
    assert "line 2, column 8" in problem(client.post("/v1/adjudications", data=b'{\n"game":}'), 400)["detail"]


def test_a_compressed_body_is_named_as_such(client):
    response = client.post("/v1/adjudications", data=gzip.compress(HAND), headers={"Content-Encoding": "gzip"})
    assert "compressed" in problem(response, 415)["detail"]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("veiwer=Ann", "Did you mean 'viewer'?"),
        ("x=1", "include, viewer"),
        ("viewer=Ann&viewer=Bob", "more than once"),
        ("viewer=Dan", "Dan"),
        ("viewer=", "viewer"),
        ("viewer=%ff%00", "viewer"),
        ("include=everything", "options"),
    ],
)
def test_a_bad_query_is_a_400(client, query, words):
    assert words in problem(client.post(f"/v1/adjudications?{query}", data=HAND), 400)["detail"]


@pytest.mark.parametrize(
    ("method", "path"), [("POST", "rankings"), ("GET", "rules"), ("GET", "rules/pot.side"), ("GET", "profiles")]
)
def test_a_route_with_no_parameters_refuses_one(client, method, path):
    assert "'viewer'" in problem(client.open(f"/v1/{path}?viewer=Ann", method=method), 400)["detail"]


def test_a_422_points_at_every_fault(client):
    hand = json.loads(HAND)
    hand["players"][0]["cards"] = "1x Ks"
    hand["actions"][0]["amount"] = -6
    refusal = problem(client.post("/v1/adjudications", json=hand), 422)
    assert {fault["pointer"] for fault in refusal["errors"]} == {"/players/0/cards", "/actions/0/amount"}
    assert refusal["errors"][0]["detail"] in refusal["detail"]


@pytest.mark.parametrize("body", [b"null", b"[]", b'"hand"', b"7"])
def test_json_that_is_no_object_is_a_422(client, body):
    assert problem(client.post("/v1/adjudications", data=body), 422)["errors"][0]["pointer"] == ""


def test_the_size_limit_is_exact():
    client = create_app(Config(max_hand_bytes=2048)).test_client()
    assert client.post("/v1/adjudications", data=HAND.ljust(2048)).status_code == 200
    assert "2 KiB" in problem(client.post("/v1/adjudications", data=HAND.ljust(2049)), 413)["detail"]


@pytest.mark.parametrize("path", ["/v2/adjudications", "/v1//rules", "/v1/rules/", "/docs/other.js", "/%ff%00"])
def test_an_unknown_path_is_a_404(client, path):
    assert "/docs" in problem(client.get(path), 404)["detail"]


def test_an_unknown_rule_suggests_the_nearest(client):
    assert "'raise.minimum'" in problem(client.get("/v1/rules/raise.minimun"), 404)["detail"]


def test_a_405_says_what_is_allowed(client):
    response = client.get("/v1/adjudications")
    assert "POST" in problem(response, 405)["detail"]
    assert "POST" in response.allow


def test_a_fault_of_ours_is_a_500_that_tells_nothing(client, monkeypatch):
    monkeypatch.setattr(hands, "rank", lambda document: {}["As"])
    response = client.post("/v1/rankings", data=b"{}")
    assert "As" not in problem(response, 500)["detail"]
    assert response.headers["X-Request-Id"]
