"""A true result is never called impossible, whichever cards are left out, nor one that is within its tolerance."""

from copy import deepcopy

import pytest

from holdem_referee import adjudicate
from holdem_referee.documents.reading import read_hand
from holdem_referee.money import ONE
from holdem_referee.rules.replay import replay
from tests.core.samples import for_each, legal_hand


@for_each(legal_hand, 400)
def test_a_true_claim_stays_possible_when_cards_are_left_out(hand, rng):
    players = adjudicate(hand)["players"]
    hand = deepcopy(hand)
    hand["claimed"] = {
        "won": {player["name"]: player["won"] for player in players},
        "final_stacks": {player["name"]: player["final_stack"] for player in players},
    }
    for player in hand["players"]:
        if rng.random() < 0.4:
            del player["cards"]
    if rng.random() < 0.3:
        rng.choice(hand.get("boards") or [hand["board"]])[4] = "??"
    ruling = adjudicate(hand)
    assert ruling["discrepancies"] == []


@pytest.mark.parametrize("field", ["won", "final_stacks"])
@pytest.mark.parametrize(("off", "found"), [(-2, 1), (-1, 0), (1, 0), (2, 1)])
def test_a_payout_may_be_off_by_the_tolerance(field, off, found):
    true = {"won": 10, "final_stacks": 105}[field]
    hand = heads_up([{"player": "Ann", "action": "fold"}], {field: {"Bob": true + off}})
    assert len(replay(hand).discrepancies) == found


@pytest.mark.parametrize(("won", "found"), [({"Ann": 201}, 0), ({"Ann": 202}, 1), ({"Ann": 101, "Bob": 101}, 0)])
def test_the_tolerance_holds_while_the_showdown_waits(won, found):
    hand = heads_up([{"player": "Ann", "action": "all_in"}, {"player": "Bob", "action": "call"}], {"won": won})
    assert len(replay(hand).discrepancies) == found


def heads_up(actions, claimed):
    """At 5/10 with stacks of 100, and with a tolerance of one chip."""
    players = [{"name": name, "stack": 100} for name in ("Ann", "Bob")]
    game = {"small_blind": 5, "big_blind": 10}
    hand = read_hand({"game": game, "button": "Ann", "players": players, "actions": actions, "claimed": claimed})
    hand.claimed.tolerance = ONE
    return hand
