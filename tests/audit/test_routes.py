import hashlib
import io

import pytest

from holdem_referee.web import create_app
from holdem_referee.web.config import Config
from holdem_referee.web.openapi.schemas.audit import AuditReportSchema
from holdem_referee.web.routes import audits
from holdem_referee.web.routes.audits import MEDIA_TYPES
from holdem_referee.web.routes.uploads import MAX_FILES
from tests.audit.samples import hand, lines, many_phh, phh, stars, zipped

ROUTES = ["/v1/audits", "/v1/conversions"]


def client_with(**settings):
    return create_app(Config(**settings)).test_client()


@pytest.fixture
def without_children(monkeypatch):
    """Under low limits all work is large, and a process for each request would only make the test slow."""
    monkeypatch.setattr(audits, "run_in_child", lambda work, *files: work(*files))


def form(content, name="monday.txt"):
    return {"file": (io.BytesIO(content.encode() if isinstance(content, str) else content), name)}


def test_a_raw_body_and_an_upload_give_one_report(client):
    text = phh(1) + phh(2, raise_to=3)
    raw = client.post("/v1/audits", data=text, content_type="application/x-www-form-urlencoded").json
    uploaded = client.post("/v1/audits", data=form(text)).json
    assert raw["evidence"]["sha256"] == hashlib.sha256(text.encode()).hexdigest()
    assert [(one["file"], one["outcome"]) for one in raw["hands"]] == [(None, "illegal")]
    assert uploaded == raw | {"hands": [raw["hands"][0] | {"file": "monday.txt"}]}


def test_a_form_takes_several_files_and_a_house_file(client):
    files = {"a.txt": stars(500), "b.zip": zipped({"c.txt": stars(500)}), "d.md": "A note."}
    parts = [form(content, name)["file"] for name, content in files.items()]
    house = '[cover]\ntester = "Oak"\n[rake]\npercent = 1'
    report = client.post("/v1/audits", data={"file": parts, "house": house}).json
    assert [(one["file"], one["outcome"]) for one in report["hands"]] == [
        ("a.txt", "mismatched"),
        ("b.zip/c.txt", "mismatched"),
    ]
    assert (report["across_hands"], report["copies"]) == ([], 1)
    assert (report["cover"], report["skipped_files"][0]["file"]) == ({"tester": "Oak"}, "d.md")
    assert AuditReportSchema().validate(report) == {}
    assert report["owed"]


@pytest.mark.parametrize("route", ROUTES)
def test_a_bad_house_file_is_pointed_at(client, route):
    response = client.post(route, data=form(phh()) | {"house": form("[[rake]]\npercent = 5\ncapp = 1")["file"]})
    assert (response.status_code, response.json["errors"][0]["pointer"]) == (422, "/house/rake/0/capp")


@pytest.mark.parametrize("wrap", [str, lambda text: zipped({"a": text})])
@pytest.mark.usefixtures("without_children")
def test_the_limits_are_for_all_the_files_together(wrap):
    def status(**settings):
        parts = [form(wrap(many_phh(3)))["file"] for _ in range(2)]
        return client_with(**settings).post("/v1/audits", data={"file": parts}).status_code

    size = 2 * len(many_phh(3))
    assert [status(max_file_bytes=size), status(max_file_bytes=size - 1)] == [200, 413]
    assert [status(max_file_hands=6), status(max_file_hands=5)] == [200, 413]


def test_a_form_has_only_so_many_files(client):
    response = client.post("/v1/audits", data={"file": [form("")["file"] for _ in range(MAX_FILES + 1)]})
    assert (response.status_code, "over 1,000 files" in response.json["detail"]) == (413, True)


@pytest.mark.parametrize(("to", "starts"), [("phh", "[1]\n"), ("gherkin", "Feature: ")])
def test_a_conversion_may_be_text(client, to, starts):
    response = client.post(f"/v1/conversions?to={to}", data=stars())
    assert (response.mimetype, response.text.startswith(starts)) == ("text/plain", True)


def test_the_report_is_what_its_schema_says(client):
    files = {"a.txt": stars(500) + stars(501) + stars(501), "b.json": lines(hand(button="?")), "c.md": "A note."}
    report = client.post("/v1/audits?detail=all&include=documents,options", data=zipped(files)).json
    assert all(report[key] for key in ("skipped_files", "across_hands", "hands"))
    assert AuditReportSchema().validate(report) == {}
    assert set(report) == set(AuditReportSchema().fields)


@pytest.mark.parametrize(("report", "media_type"), MEDIA_TYPES.items())
def test_each_report_has_its_media_type(client, report, media_type):
    response = client.post(f"/v1/audits?report={report}", data=phh(raise_to=3))
    assert (response.status_code, response.mimetype) == (200, media_type)
    assert response.content_length == len(response.data)
    assert "raise.minimum" in response.text


def test_a_converted_hand_gives_the_audits_adjudication(client):
    text, query = stars(1) + stars(9, won="18.50", rake="2"), {"profile": "tda-2024", "rake": '{"percent": 5}'}
    documents = client.post("/v1/conversions", data=text, query_string=query).json["hands"]
    audited = client.post("/v1/audits", data=text, query_string=query | {"detail": "all"}).json["hands"]
    assert [one["outcome"] for one in audited] == ["clean", "mismatched"]
    assert [client.post("/v1/adjudications", json=one).json for one in documents] == [
        one["adjudication"] for one in audited
    ]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("query", "sent", "status", "says"),
    [
        ("", {"data": "Dear diary"}, 422, "PokerStars"),
        ("", {"data": ""}, 422, "empty"),
        ("?format=xml", {"data": phh()}, 400, "format"),
        ("?rules={", {"data": phh()}, 400, "'rules'"),
        ('?rake={"percnt":5}', {"data": phh()}, 400, "percent"),
        ("", {"data": "x", "content_type": "multipart/form-data"}, 400, "boundary"),
        ("", {"data": "--b\r\n\r\nx", "content_type": "multipart/form-data; boundary=b"}, 400, "malformed"),
        ("", {"data": "--b--\r\n", "content_type": "multipart/form-data; boundary=b"}, 400, "at least one part"),
    ],
)
def test_a_bad_request_says_why(client, route, query, sent, status, says):
    response = client.post(route + query, **sent)
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert says in response.json["detail"]


def test_an_uploads_name_need_not_be_utf8(client):
    head = '--b\r\nContent-Disposition: form-data; name="file"; filename="café.txt"\r\n\r\n'.encode("cp1252")
    body = head + phh(raise_to=3).encode() + b"\r\n--b--\r\n"
    response = client.post("/v1/audits", data=body, content_type="multipart/form-data; boundary=b")
    assert response.json["hands"][0]["file"] == "caf\ufffd.txt"


def test_an_option_sent_in_the_form_is_refused_and_not_ignored(client):
    response = client.post("/v1/audits", data=form(phh()) | {"profile": "tda-2024"})
    assert response.status_code == 400
    assert "query string" in response.json["detail"]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.usefixtures("without_children")
def test_the_limits_are_exact(route):
    text = many_phh(3)
    for wrap in (str, form, lambda content: zipped({"a.phhs": content})):
        by_size = client_with(max_file_bytes=len(text))
        assert by_size.post(route, data=wrap(text)).status_code == 200
        assert by_size.post(route, data=wrap(text + "\n")).status_code == 413
    by_hands = client_with(max_file_hands=3)
    assert by_hands.post(route, data=text).status_code == 200
    assert "over 3 hands" in by_hands.post(route, data=many_phh(4)).json["detail"]


@pytest.mark.parametrize(
    ("route", "content"), [(ROUTES[0], many_phh(101)), (ROUTES[1], phh()), (ROUTES[0], "Dear diary")], ids=range(3)
)
def test_a_child_process_gives_the_same_answer(client, route, content):
    def sent():
        return {"file": [form(content)["file"], form("A note.", "b")["file"]], "house": "[rake]\npercent = 0"}

    here = client.post(route, data=sent())
    in_child = client_with(large_audit_bytes=1).post(route, data=sent())
    assert (in_child.status_code, in_child.data) == (here.status_code, here.data)
