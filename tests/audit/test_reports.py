import csv
import io
import json
from random import Random
from xml.etree import ElementTree

import pytest

from holdem_referee.audit.job import ReportTooLargeError
from holdem_referee.audit.reports import REPORTS
from holdem_referee.rules.catalogue import CATALOGUE
from tests.audit.samples import MARKUP, Page, as_read, audit, hand, lines, phh, report_of, stars
from tests.core.dealer import deal, spoil

MIXED = lines(
    hand(id="clean"),
    hand(id="short", raise_to=3),
    hand(id="wrong", claimed={"won": {"Bob": 5}}),
    hand(id="early", actions=[]),
    hand(id="broken", button="Nobody"),
    hand(id="clean"),
)


def hostile(name):
    return lines(*[hand(raise_to=3, raiser=name, id=name, metadata={"table": name, "time": name})] * 2)


def test_text_marks_the_offending_action_and_ends_with_the_totals():
    text = report_of(MIXED, report="text")
    assert "== Hand short: illegal (file-0:2)\n" in text
    assert ">>  0  Ann raises to 3\n         raise.minimum: " in text
    assert ">>     The record says Bob won 5; by the rules it is 0.\n" in text
    assert "Hand clean, file-0:6: The hand id clean is seen 2 times. First seen at file-0:1." in text
    assert text.splitlines()[-1].startswith("6 hands: 2 clean, 1 illegal, 1 mismatched, 1 incomplete, 1 unreadable.")


def test_ndjson_is_the_json_report_a_hand_a_line():
    *hands, totals = map(json.loads, report_of(MIXED, report="ndjson").splitlines())
    assert {**totals, "hands": hands} == audit(MIXED, detail="problems")


@pytest.mark.parametrize(
    ("options", "totals"),
    [
        ({}, (6, 3, 1, 1)),
        ({"detail": "all"}, (7, 3, 1, 1)),
        ({"strict": True}, (6, 4, 1, 0)),
        ({"fail_across_hands": False}, (5, 2, 1, 1)),
    ],
)
def test_junit_totals_are_those_of_its_cases(options, totals):
    suite = ElementTree.fromstring(report_of(MIXED, report="junit", **options)).find("testsuite")
    assert tuple(int(suite.get(name)) for name in ("tests", "failures", "errors", "skipped")) == totals
    assert tuple(len(suite.findall(f".//{tag}")) for tag in ("testcase", "failure", "error", "skipped")) == totals
    assert suite.find("testcase/failure").get("type") == "raise.minimum"
    assert "is seen 2 times" in suite.findtext("system-out")


def test_junit_of_a_clean_audit_still_has_a_test():
    suite = ElementTree.fromstring(report_of(phh(1) + phh(2), report="junit"))
    assert [case.get("name") for case in suite.iter("testcase")] == ["2 clean hands"]


# What the Jenkins xUnit schema (junit-10.xsd) asks of the elements that we write: the attributes that each must have,
# those that it may have, and its children.
VERDICT = (set(), {"type", "message"}, set())
JENKINS = {
    "testsuites": (set(), {"name", "time", "tests", "failures", "errors"}, {"testsuite"}),
    "testsuite": ({"name", "tests", "failures", "errors"}, {"skipped"}, {"properties", "testcase", "system-out"}),
    "properties": (set(), set(), {"property"}),
    "property": ({"name", "value"}, set(), set()),
    "testcase": ({"name"}, {"classname", "time"}, {"failure", "error", "skipped"}),
    "system-out": (set(), set(), set()),
    **dict.fromkeys(("failure", "error", "skipped"), VERDICT),
}


def test_junit_is_what_jenkins_allows():
    elements = list(ElementTree.fromstring(report_of(MIXED, "A note.", report="junit")).iter())
    assert {element.tag for element in elements} == set(JENKINS)
    for element in elements:
        required, optional, children = JENKINS[element.tag]
        assert required <= set(element.attrib) <= required | optional
        assert {child.tag for child in element} <= children


@pytest.mark.parametrize("report", REPORTS)
def test_a_report_may_reach_its_limit_but_not_pass_it(report):
    size = len(report_of(MIXED, report=report).encode("utf-8-sig" if report == "csv" else "utf-8"))
    assert report_of(MIXED, report=report, max_report_bytes=size)
    with pytest.raises(ReportTooLargeError, match=f"over {size - 1:,} bytes"):
        report_of(MIXED, report=report, max_report_bytes=size - 1)


def test_csv_has_a_row_for_each_listed_hand():
    rows = list(csv.DictReader(io.StringIO(report_of(MIXED, report="csv"))))
    assert [row["outcome"] for row in rows] == ["illegal", "mismatched", "incomplete", "unreadable", "across_hands"]
    assert (rows[0]["id"], rows[0]["rules"], rows[0]["players"]) == ("short", "raise.minimum", "Ann, Bob, Cy")
    assert rows[2]["problem"].startswith("The record ends early. Ann is to act")


def test_html_has_the_evidence_the_rules_exercised_and_the_scope_and_loads_nothing():
    page = Page(report_of(MIXED, report="html"))
    for expected in (audit(MIXED)["evidence"]["sha256"], "raise.minimum", "shuffle", "collusion", "Ann raises to 3"):
        assert expected in page.text
    assert "pot.side" in page.text.partition("Never in play")[2]
    assert all(value.startswith(("#", "data:")) for name, value in page.attributes if name in ("href", "src"))


def test_html_lists_the_worst_hands_first_and_states_each_rule_broken():
    text = Page(report_of(MIXED, report="html", detail="all")).text
    order = [text.index(f"Hand {id}") for id in ("short", "wrong", "broken", "early", "clean")]
    assert order == sorted(order)
    assert CATALOGUE["raise.minimum"].statement in text


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (phh(), "Every hand was played and paid by the rules."),
        (lines(hand(claimed=None)), "The record states no payout: 1 hand."),
        (lines(hand(id=1), hand(id=1)), "Problems found."),
        (lines(hand(), hand(actions=[])), "No problem found, but"),
        (lines(hand(actions=[])), "No hand could be checked"),
        (MIXED, "Problems found."),
    ],
)
def test_html_claims_no_more_than_was_checked(content, says):
    assert says in Page(report_of(content, report="html")).text


@pytest.mark.parametrize("report", REPORTS)
def test_every_report_accounts_for_each_of_many_spoilt_hands(report):
    rng = Random(0)
    documents = [spoil(rng, deal(rng)) | {"id": f"hand-{number}."} for number in range(100)]
    text = report_of(lines(*documents), report=report, detail="all", rake={"percent": 4.5, "cap": 2.5})
    assert [document["id"] for document in documents if document["id"] not in text] == []


@pytest.mark.parametrize("report", REPORTS)
def test_markup_in_a_name_is_shown_as_it_was_typed(report):
    text = report_of(hostile(MARKUP), report=report)
    assert MARKUP in as_read(report, text)
    if report in ("html", "junit"):
        assert "<img" not in text


@pytest.mark.parametrize("report", ["text", "junit", "csv", "html"])
def test_control_characters_in_a_name_are_spelt_out(report):
    text = as_read(report, report_of(hostile("A\x1b[2J\u202eB"), report=report))
    assert r"A\x1b[2J\u202eB" in text
    assert "\x1b" not in text


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1"])
def test_no_csv_cell_starts_a_formula(name):
    cells = as_read("csv", report_of(hostile(name), report="csv")).split("\n")
    assert any(cell.startswith("'") and name.strip() in cell for cell in cells)
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("report", REPORTS)
def test_every_report_shows_what_the_reader_assumed(report):
    left_in_the_pot = stars(won="24.48").replace("Uncalled bet ($5) returned to Ann\n", "").replace("$20.50", "$25.50")
    counted = audit(left_in_the_pot, left_in_the_pot, stars())
    (habit,) = set(counted["hands"][0]["habits"]) - set(counted["hands"][2]["habits"])
    assert (counted["summary"]["clean"], counted["summary"]["habits"][habit]) == (3, 2)
    assert habit in report_of(left_in_the_pot, report=report, detail="all")
    if report != "csv":
        assert counted["habits"][habit] in as_read(report, report_of(left_in_the_pot, report=report))
