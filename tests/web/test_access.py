import pytest

from holdem_referee.web import create_app
from holdem_referee.web.config import Config
from tests.support.load import HAND

ORIGIN = "https://qa.example.com"


@pytest.fixture(scope="module")
def guarded():
    return create_app(Config(tokens=("old", "new"), cors_origins=(ORIGIN,))).test_client()


@pytest.mark.parametrize("header", ["Bearer old", "Bearer new", "bearer  new"])
def test_any_listed_token_is_accepted(guarded, header):
    assert guarded.post("/v1/adjudications", data=HAND, headers={"Authorization": header}).status_code == 200


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer ne", "Bearer old,new", "Basic new", "new", "Bearer né"])
def test_any_other_is_a_401(guarded, header):
    response = guarded.post("/v1/adjudications", data=HAND, headers={"Authorization": header})
    assert (response.status_code, response.content_type) == (401, "application/problem+json")
    error = ', error="invalid_token"' if header.startswith("Bearer") else ""
    assert response.headers["WWW-Authenticate"] == f'Bearer realm="Holdem Referee"{error}'


def test_a_doubled_slash_does_not_pass_the_guard(guarded):
    assert guarded.get("/", environ_overrides={"PATH_INFO": "//v1/rules"}).status_code == 401


def test_every_documented_route_but_health_needs_a_token(guarded):
    paths = guarded.get("/openapi.json").json["paths"]
    still_open = [
        path for path, entry in paths.items() for m in entry if guarded.open(path, method=m).status_code != 401
    ]
    assert still_open == ["/healthz"]
    assert guarded.get("/docs").status_code == 200


def test_a_preflight_needs_no_token(guarded):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "Authorization"}
    response = guarded.options("/v1/adjudications", headers={"Origin": ORIGIN, **asked})
    assert response.status_code == 200
    assert response.access_control_allow_origin == ORIGIN
    assert "Authorization" in response.access_control_allow_headers


def test_a_listed_origin_can_read_errors_too(guarded):
    response = guarded.get("/v1/rules", headers={"Origin": ORIGIN})
    assert (response.status_code, response.access_control_allow_origin) == (401, ORIGIN)
    assert "Origin" in response.vary


@pytest.mark.parametrize("origin", ["https://example.com", f"{ORIGIN}.example.org", "null", "*"])
def test_another_origin_is_not_allowed(guarded, origin):
    assert guarded.get("/healthz", headers={"Origin": origin}).access_control_allow_origin is None


def test_an_origin_is_no_pattern():
    client = create_app(Config(cors_origins=("http://[::1]:3000",))).test_client()
    for origin, allowed in (("http://[::1]:3000", "http://[::1]:3000"), ("http://1:3000", None)):
        assert client.get("/healthz", headers={"Origin": origin}).access_control_allow_origin == allowed


def test_a_star_allows_every_origin():
    client = create_app(Config(cors_origins=("*",))).test_client()
    assert client.get("/healthz", headers={"Origin": ORIGIN}).access_control_allow_origin == "*"


def test_both_are_off_by_default(client):
    response = client.get("/v1/profiles", headers={"Origin": ORIGIN})
    assert (response.status_code, response.access_control_allow_origin) == (200, None)
