"""The summary that opens the HTML report, and the totals of rake that it gives."""

import json
import re
from datetime import UTC, datetime
from typing import get_args

import pytest

from holdem_referee.audit.causes import FINDING_TITLES
from holdem_referee.audit.findings import FindingKind
from tests.audit.samples import Page, hand, lines, report_of, run, stars, write

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def summary_of(content, **options):
    html = report_of(content, report="html", **options)
    return " ".join(Page(html.partition('<h1 class="details">')[0]).text.split())


def totals(*arguments):
    report = json.loads(run("audit", *arguments, "--report=json").stdout)
    return [(one["currency"], one["against"], one["hands"], one["taken"], one["due"]) for one in report["rake_totals"]]


def test_it_has_the_date_and_a_place_to_sign():
    before = datetime.now(UTC).date()
    summary = summary_of(stars())
    assert any(f"audited on {day}" in summary for day in (before, datetime.now(UTC).date()))
    assert re.search("Tested by ?Signature ?Date ?Approved by ?Signature ?Date", summary)


def test_faults_are_counted_by_cause_and_a_wrong_rake_is_called_one():
    summary = summary_of(stars(1) + stars(7), rake={"percent": 1})
    assert re.search(r"The rake or a fee is wrong ?2\b", summary)
    assert "The payout is wrong" not in summary


def test_a_wrong_winner_is_not_called_a_wrong_rake():
    summary = summary_of(lines(hand(claimed={"won": {"Bob": 5}})))
    assert "The payout is wrong" in summary
    assert "The rake or a fee is wrong" not in summary


def test_rake_taken_stands_against_rake_due_and_the_difference_is_owed():
    assert totals(write("a.txt", stars()), "--rake", '{"percent": 1}') == [("USD", "stated", 1, 1.02, 0.2)]
    summary = summary_of(stars(), rake={"percent": 1})
    assert "0.82 too much" in summary
    assert re.search(r"USD ?0\.82 ?1 ?0 ?0", summary)


def test_rake_with_no_schedule_is_totalled_but_not_called_due():
    assert totals(write("a.txt", stars())) == [("USD", None, 1, 1.02, None)]
    assert "not checked" in summary_of(stars())


@pytest.mark.parametrize("options", [[], ["--rake", '{"percent": 5}']])
def test_a_copy_adds_no_rake(options):
    assert totals(write("a.txt", stars()), write("b.txt", stars()), *options) == totals("a.txt", *options)


def test_only_the_first_hands_of_a_cause_print_their_play():
    html = report_of("".join(stars(7 * number) for number in range(1, 6)), report="html", rake={"percent": 1})
    assert (html.count("<details open>"), html.count("<details>")) == (2, 3)


def test_every_kind_of_finding_has_a_title():
    assert set(FINDING_TITLES) == set(get_args(FindingKind))
