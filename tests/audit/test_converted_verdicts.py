"""A hand that is converted from a history gets the verdict that the history got."""

import json
from pathlib import Path

import pytest

from tests.audit.samples import audit, hand, lines, outcomes

ROOT = Path(__file__).parents[2]
FILES = [*sorted((ROOT / "examples" / "histories").iterdir()), ROOT / "tests" / "faults" / "verdicts" / "cashout.txt"]
HOUSES = {
    "none": None,
    "example": (ROOT / "examples" / "house.toml").read_text(),
    "only a drop": "[[jackpot]]\namount = 0.1",
    "a drop finer than the blinds": "[[rake]]\npercent = 4.5\n[[jackpot]]\namount = 0.02",
}


def verdict(entry):
    ruling = entry["adjudication"]
    return entry["outcome"], entry["warning"], entry["habits"], ruling["rules"], ruling["discrepancies"]


@pytest.mark.parametrize("house", HOUSES.values(), ids=HOUSES)
def test_the_outcome_the_sites_rules_and_the_habits_are_kept(house):
    report = audit(*(path.read_bytes() for path in FILES), house=house, include=frozenset({"documents"}))
    judged = [entry for entry in report["hands"] if entry["adjudication"]]
    again = audit("\n".join(json.dumps(entry["document"]) for entry in judged), house=house)["hands"]
    assert any("cashed out for" in (entry["error"] or "") for entry in again)
    assert [verdict(entry) for entry in again] == [verdict(entry) for entry in judged]


@pytest.mark.parametrize("record", [7, "jackpot_drop", ["habits"], {"cash_outs": [{}]}, {"jackpot_drop": "x"}, None])
def test_a_users_own_record_in_the_metadata_says_nothing(record):
    assert outcomes(lines(hand(metadata={"record": record}))) == ["clean"]
