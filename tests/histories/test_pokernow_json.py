"""PokerNow's JSON export."""

import json

import pytest

from tests.histories.reading import audit, clean, edited, example, only

EXPORT = example("pokernow_json")
FIRST = json.dumps(json.loads(EXPORT)["hands"][0])
SECOND = json.dumps(json.loads(EXPORT)["hands"][1])


def test_it_gives_what_the_log_gives_in_cents():
    hands = audit(EXPORT)
    assert [hand.won for hand in hands] == [{"Ann @ a1B2c3D4e5": 0.65}, {"Cy @ m1N2p3Q4r5": 7.5}]
    assert [hand.record.site_id for hand in hands] == [hand.record.site_id for hand in audit(example("pokernow"))]
    assert clean(edited(FIRST, '"cents": true', '"cents": false')).won == {"Ann @ a1B2c3D4e5": 65}


def test_joined_exports_keep_their_own_tables():
    tables = [hand.record.table for hand in audit(EXPORT + edited(EXPORT, "pglExampleGame0123456789a", "other"))]
    assert tables == ["PokerNow pglExampleGame0123456789a"] * 2 + ["PokerNow other"] * 2


def test_only_the_smallest_bet_is_exported_as_a_call():
    assert clean(FIRST).document["actions"][-2]["action"] == "bet"
    assert only(edited(FIRST, '"seat": 1, "value": 10}', '"seat": 1, "value": 20}')).outcome == "illegal"


@pytest.mark.parametrize(
    ("old", "new", "outcome"),
    [
        ('"th"', '"plo"', "unsupported"),
        ('"doubleBoard": null', '"doubleBoard": true', "incomplete"),
        ('{"type": 15}', '{"type": 99}', "clean"),
        ('{"type": 15}', '{"type": 99, "seat": 1, "value": 5}', "unreadable"),
        ('"type": 11, "seat": 1', '"type": 11, "seat": 2', "unreadable"),
        ('"Jh", "8s", "6s"]', '"Ts", "8s", "6s"]', "unreadable"),
    ],
)
def test_what_else_a_hand_may_hold(old, new, outcome):
    assert only(edited(SECOND, old, new)).outcome == outcome
