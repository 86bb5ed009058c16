"""A hand that was cancelled or voided is clean if everybody got everything back."""

import pytest

from holdem_referee.documents.jsonio import dump_json
from tests.audit.samples import audit, lines
from tests.audit.test_across_hands import findings, walk
from tests.histories.reading import BLINDS, only, site_text

RAISED = f"{BLINDS}; Ann: raises $4 to $6; Hand cancelled"
BACK = "Bob collected $1 from pot; Cy collected $2 from pot"


@pytest.mark.parametrize(
    ("play", "outcome"),
    [
        (f"{RAISED}; {BACK}; Ann collected $6 from pot", "clean"),
        (f"{RAISED}; {BACK}; Uncalled bet ($4) returned to Ann; Ann collected $2 from pot", "clean"),
        (f"{RAISED}; {BACK}; Ann collected $5 from pot", "mismatched"),
        (f"{RAISED}; Ann collected $9 from pot", "mismatched"),
        (f"{RAISED}; {BACK}; Ann collected $6 from pot; *** SUMMARY ***; Total pot $9 | Rake $1", "mismatched"),
        (f"{RAISED}; {BACK}", "incomplete"),
        (f"{RAISED}; {BACK}; Uncalled bet ($4) returned to Ann", "incomplete"),
        (RAISED, "incomplete"),
        (f"{BLINDS}; Ann: raises $1 to $3; Hand cancelled; {BACK}; Ann collected $3 from pot", "illegal"),
    ],
)
def test_a_cancelled_hand_is_void_and_answers_for_its_refunds(play, outcome):
    hand = only(site_text(play))
    assert (hand.outcome, hand.ruling["status"]) == (outcome, "void")
    assert only(dump_json(hand.document)).outcome == outcome


@pytest.mark.parametrize(
    ("play", "outcome"),
    [
        ("Bob: posts small blind $1; Hand cancelled; Uncalled bet ($1) returned to Bob", "clean"),
        ("Bob: posts small blind $1; Hand cancelled; Bob collected $2 from pot", "mismatched"),
        ("Bob: posts small blind $1; Hand cancelled", "incomplete"),
        ("Hand cancelled", "incomplete"),
    ],
)
def test_a_hand_that_never_began_has_no_ruling(play, outcome):
    hand = only(site_text(play))
    assert (hand.outcome, hand.ruling) == (outcome, None)
    assert "cancelled" in hand.error or "void" in hand.error


STACKS = dict.fromkeys(range(1, 5), 100)
NAMES = ("Ann", "Bob", "Cy", "Di")


def voided(number=0, button=1, kind="voided", **fields):
    document = walk(number, button, STACKS)[0]
    error = {"action": "irregularity", "kind": kind, **({"reason": "a power cut"} if kind == "voided" else {})}
    return {**document, "actions": [error], "claimed": {"won": {}}, **fields}


@pytest.mark.parametrize(
    ("claimed", "outcome"),
    [
        ({"won": {}}, "clean"),
        ({"final_stacks": dict.fromkeys(NAMES, 100)}, "clean"),
        ({"final_stacks": {"Ann": 100}}, "incomplete"),
        ({"final_stacks": {"Bob": 99}}, "mismatched"),
        ({"won": {"Cy": 3}}, "mismatched"),
        (None, "incomplete"),
    ],
)
def test_a_document_of_a_void_hand(claimed, outcome):
    report = audit(lines(voided(claimed=claimed)), detail="all")
    assert (report["hands"][0]["outcome"], report["rake"]) == (outcome, [])


@pytest.mark.parametrize(
    ("button", "stacks", "found"),
    [(1, STACKS, []), (2, STACKS, [("button", None)]), (1, STACKS | {2: 99}, [("stack_shrank", "Bob")])],
)
def test_after_a_void_hand_the_button_and_the_stacks_are_the_same(button, stacks, found):
    assert findings(lines(voided(), walk(1, button, stacks)[0])) == found


def test_a_site_may_move_the_button_after_it_cancels_a_hand():
    assert findings(lines(voided(rules={"profile": "888"}), walk(1, 2, STACKS)[0])) == []


def test_a_misplaced_button_that_voided_the_hand_is_no_finding():
    first, stacks = walk(0, 1, STACKS)
    misdeal = voided(1, 3, "misplaced_button", players=walk(1, 3, stacks)[0]["players"])
    assert findings(lines(first, misdeal, walk(2, 2, stacks)[0])) == []


def test_a_hand_may_be_dealt_again_under_its_id():
    assert findings(lines(voided(), voided(), walk(0, 1, STACKS, minute=1)[0])) == []
