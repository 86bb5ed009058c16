"""Hands written as PHH."""

import copy

import pytest
from pokerkit import HandHistory

from holdem_referee.audit.phh_writer import CannotHoldError, write
from holdem_referee.documents import judge
from holdem_referee.histories import FORMATS, Record
from tests.histories.reading import TOURNAMENT, audit, example, only
from tests.histories.test_text_dialects import short_open

HAND = {
    "game": {"small_blind": 1, "big_blind": 2},
    "rules": {"profile": "online"},
    "button": "Ann",
    "players": [{"name": name, "stack": 100} for name in ("Ann", "Bob", 'Cy "the" \\ Kid')],
    "actions": [{"player": "Ann", "action": "raise", "amount": 6}, {"player": "Bob", "action": "call"}],
}


def written(document):
    return write(judge(document), Record(None, 0, 1))


def stacks(hand):
    return {player["name"]: player["final_stack"] for player in hand.ruling["players"]}


@pytest.mark.parametrize("format", FORMATS)
def test_history_to_phh_to_audit_gives_the_same_stacks(format):
    held = 0
    for hand in audit(example(format)):
        ruling = judge(hand.document)
        if len(ruling.boards) > 1 or ruling.hand.game.betting == "pot_limit" or ruling.hand.game.house_chips:
            continue
        text = write(ruling, hand.record)
        again = only(text)
        assert (again.outcome, stacks(again)) == ("clean", stacks(hand))
        *_, state = HandHistory.loads(text)
        assert not state.status
        held += 1
    assert held


@pytest.mark.filterwarnings("ignore:There is no reason")
@pytest.mark.parametrize(
    ("change", "antes", "blinds"),
    [
        ({"game": {"small_blind": 1, "big_blind": 2, "big_blind_ante": 2}}, [0, 2, 0], [1, 2, 0]),
        ({"posts": [{"player": "Ann", "type": "straddle", "amount": 4}]}, [0, 0, 0], [1, 2, 4]),
        ({"posts": [{"player": "Ann", "type": "live"}, {"player": "Ann", "type": "dead"}]}, [0, 0, 1], [1, 2, -2]),
        ({"players": HAND["players"][:2]}, [0, 0], [1, 2]),
    ],
)
def test_forced_bets(change, antes, blinds):
    history = HandHistory.loads(written({**HAND, "actions": [], **change}))
    assert (history.antes, history.blinds_or_straddles) == (antes, blinds)


def test_a_short_raise_stays_illegal():
    hand = copy.deepcopy(HAND)
    hand["actions"][0]["amount"] = 3
    assert only(written(hand)).rules == ["raise.minimum"]


def test_a_fault_that_phh_would_hide_is_refused():
    hand = copy.deepcopy(HAND)
    hand["actions"][1]["amount"] = 4
    with pytest.raises(CannotHoldError, match=r"call\.amount"):
        written(hand)


def test_a_hand_that_is_legal_only_by_a_sites_habit_is_refused():
    hand = short_open(TOURNAMENT, 20)
    with pytest.raises(CannotHoldError, match="what made the hand legal"):
        write(judge(hand.document), hand.record)


@pytest.mark.parametrize(
    ("game", "reason"), [({"betting": "pot_limit"}, "pot-limit"), ({"house_chips": 5}, "house"), ({"cap": 50}, "cap")]
)
def test_what_phh_has_no_field_for_is_named(game, reason):
    with pytest.raises(CannotHoldError, match=reason):
        written({**HAND, "game": HAND["game"] | game})
