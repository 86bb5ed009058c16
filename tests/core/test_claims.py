"""A true result is never called impossible, whichever cards the record leaves out."""

from copy import deepcopy

from holdem_referee import adjudicate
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
