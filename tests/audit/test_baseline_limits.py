"""A baseline is read in pieces, and within limits."""

import json
import subprocess
from contextlib import closing

import pytest

from holdem_referee.audit.known import LISTERS, SUMMARY_KEY
from holdem_referee.reporting import json_stream
from holdem_referee.reporting.baseline import Baseline, Listed, NotABaselineError
from tests.audit.samples import COMMAND
from tests.histories.reading import EXAMPLES


def listed_in(text, piece=1000):
    with closing(Baseline()) as baseline:
        baseline.read(lambda: (text[at : at + piece] for at in range(0, len(text), piece)), SUMMARY_KEY, LISTERS)
        return list(baseline.gone())


def report(claimed="2.5", id="1", extra="0"):
    fault = f'{{"field": "won", "player": "Ann", "claimed": {claimed}, "actual": 1}}'
    ruling = f'{{"violations": [], "discrepancies": [{fault}], "metadata": {extra}}}'
    hand = f'{{"id": {id}, "outcome": "mismatched", "adjudication": {ruling}}}'
    return f'{{"hands": [{hand}], "other": {extra}, "summary": {{"share": 12.5e-1, "mismatched": 100}}}}\n'


@pytest.mark.parametrize("piece", [1, 2, 3, 7, 1000])
@pytest.mark.parametrize(
    "extra", ["-1.5E+999", "9" * 4000, "[" * 200 + "]" * 200, r'{"a\"]": [true, {}]}'], ids=range(4)
)
def test_it_reads_the_same_wherever_the_pieces_end(piece, extra):
    assert listed_in(report(extra=extra), piece) == [Listed("Hand 1", "mismatched", "Ann won 2.50, not 1")]


def test_one_that_is_cut_off_anywhere_is_refused():
    text = report().strip()
    for length in range(len(text)):
        with pytest.raises(NotABaselineError, match="not one whole JSON"):
            listed_in(text[:length])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (report(extra="9" * 5000), "too many digits"),
        (report(extra="1e" + "9" * 30), "too large an exponent"),
        (report(extra="[" * 100_000), "nested too deeply"),
        (report("1e99999999"), "more than 100 digits"),
        (report("1e-99999999"), "more than 100 digits"),
        (report(id="[[1]]"), "not a report"),
        (report(id=r'"\ud800"'), "no character"),
        (report() * 2, "not one whole JSON"),
    ],
    ids=range(8),
)
def test_what_is_past_a_limit_is_refused(text, says):
    with pytest.raises(NotABaselineError, match=says):
        listed_in(text)


def test_the_limit_is_on_one_entry_and_not_on_the_report(monkeypatch):
    monkeypatch.setattr(json_stream, "LARGEST_VALUE", 2000)
    many = {"summary": {"mismatched": 0, "by": [1] * 5000}, "hands": [{"id": None, "outcome": "clean"}] * 5000}
    assert listed_in(json.dumps(many)) == []
    with pytest.raises(NotABaselineError, match="An entry is not JSON, or has more than"):
        listed_in(report(id=json.dumps("x" * 5000)))


def test_long_ids_are_kept_short_and_apart():
    [one], [other] = (listed_in(report(id=json.dumps("x" * 5000 + end))) for end in "ab")
    assert one != other
    assert len(one.subject) < 200


def test_it_may_come_from_a_pipe():
    audit = [*COMMAND, "audit", EXAMPLES / "problems.txt"]
    first = subprocess.run([*audit, "--report", "json"], capture_output=True)
    second = subprocess.run([*audit, "--baseline", "/dev/stdin"], input=first.stdout, capture_output=True)
    assert (first.returncode, second.returncode) == (1, 0)
