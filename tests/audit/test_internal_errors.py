"""A bug that one hand meets costs that hand alone, and the run does not pass."""

import json

import pytest

from holdem_referee.audit import convert, hands, index_rows
from holdem_referee.audit.isolation import INTERNAL_ERROR
from holdem_referee.audit.reports import REPORTS
from holdem_referee.histories.formats import native
from tests.audit.samples import hand, lines, run, write

pytestmark = pytest.mark.usefixtures("in_empty_folder")

HISTORY = lines(hand(id=1), hand(id=2, raiser="Jinx"), hand(id=3))
READING, JUDGING = (native, "read"), (hands, "judge")


@pytest.fixture
def bug(request, monkeypatch):
    """In the function that the parameter names, for the hand that Jinx plays."""
    owner, name = request.param
    if owner is index_rows and not owner.__file__.endswith(".py"):
        pytest.skip("one compiled module calls another directly, past any patch")
    sound = getattr(owner, name)

    def faulty(*arguments):
        if "Jinx" in repr([vars(one) if isinstance(one, hands.AuditedHand) else one for one in arguments]):
            raise KeyError("/a/private/path")
        return sound(*arguments)

    monkeypatch.setattr(owner, name, faulty)


@pytest.mark.parametrize("bug", [READING, JUDGING, (index_rows, "identity_of")], indirect=True)
def test_an_audit_goes_on(bug, client):
    result = run("audit", write("a.jsonl", HISTORY), "--report=json")
    response = client.post("/v1/audits", data=HISTORY)
    assert (result.exit_code, response.status_code) == (1, 200)
    for report in (json.loads(result.stdout), response.json):
        (failed,) = report["hands"]
        assert (report["summary"]["hands"], report["summary"]["clean"]) == (3, 2)
        assert (failed["outcome"], failed["line"]) == ("unreadable", 2)
        assert f"{INTERNAL_ERROR} (KeyError at " in failed["error"]
        assert "/" not in failed["error"]


@pytest.mark.parametrize("bug", [READING, JUDGING, (convert, "dump_json")], indirect=True)
def test_a_conversion_goes_on(bug, client):
    result = run("convert", write("a.jsonl", HISTORY))
    response = client.post("/v1/conversions", data=HISTORY)
    assert (result.exit_code, response.status_code) == (1, 200)
    for converted in (json.loads(result.stdout), response.json):
        assert [one["id"] for one in converted["hands"]] == [1, 3]
        assert [(one["outcome"], one["line"]) for one in converted["skipped"]] == [("unreadable", 2)]


@pytest.mark.parametrize("bug", [JUDGING], indirect=True)
@pytest.mark.parametrize("report", REPORTS)
def test_every_report_names_it(bug, report):
    result = run("audit", write("a.jsonl", HISTORY), "--report", report)
    assert (result.exit_code, INTERNAL_ERROR in result.stdout) == (1, True)


@pytest.mark.parametrize("bug", [JUDGING], indirect=True)
def test_no_baseline_excuses_it(bug):
    run("audit", write("a.jsonl", HISTORY), "--report=json", "-o", "baseline.json")
    assert run("audit", "a.jsonl", "--baseline", "baseline.json").exit_code == 1
