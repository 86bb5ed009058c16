"""Planted faults are found, and put down to their own rule. `planted.py` gives each a whole run, on any seeds."""

import pytest

from tests.conformance.planted import conform, ids, outcome, plainest
from tests.conformance.toy.adapter import Toy
from tests.conformance.toy.quirks import FAULTS


@pytest.mark.parametrize(("fault", "rule"), FAULTS.items())
def test_a_rules_plainest_hands_show_each_fault_in_it(fault, rule):
    results = conform(Toy(fault), **plainest((rule,)))
    assert ids(results, "failed") == {rule}
    example = results.having("failed")[0].example
    assert len(example.question.hand["players"]) <= 5
    assert len(example.question.actions) <= 16
    assert example.answer != Toy().answer(example.question.hand)


@pytest.mark.parametrize("fault", ["any raise will do", "no side pots", "both hole cards"])
def test_a_basic_fault_is_not_put_down_to_the_rules_whose_hands_it_spoils(fault):
    assert outcome([fault], **plainest()) == ("right", {FAULTS[fault]})


@pytest.mark.parametrize(
    ("fault", "seed", "spoilt"),
    [
        ("small bet on the turn", 2, "limit.half-bet"),
        ("open fold is a check", 3, "showdown.order"),
        ("folded chips in the main pot", 5, "pot.eligibility"),
        ("small blind is half", 8, "turn.all-in"),
        ("no kickers", 8, "run-twice.split"),
    ],
)
def test_nor_is_it_in_a_rare_variation(fault, seed, spoilt):
    assert outcome([fault], seed=seed, rules=(FAULTS[fault], spoilt), hands=120) == ("right", {FAULTS[fault]})


@pytest.mark.parametrize(
    ("fault", "fields"),
    [
        ("raise size is the blind", ["first_illegal_action"]),
        ("no option", ["first_illegal_action"]),
        ("heads-up blinds reversed", ["first_illegal_action"]),
        ("short all-in does not bring the turn back", ["first_illegal_action"]),
        ("any all-in reopens", ["next"]),
        ("pot limit leaves out the call", ["next"]),
        ("one side pot", ["pots"]),
        ("suit breaks ties", ["final_stacks"]),
        ("uncalled bet stays", ["final_stacks"]),
    ],
)
def test_some_of_the_fields_are_enough(fault, fields):
    assert outcome([fault], fields, **plainest((FAULTS[fault],))) == ("right", {FAULTS[fault]})


@pytest.mark.parametrize(
    "faults",
    [
        ("heads-up blinds reversed", "raise does not bring the turn back"),
        ("no wheel", "hole cards break every tie"),
        ("any all-in reopens", "raise a chip too low"),
        ("blind all-in keeps a turn", "short blind lowers the price"),
        ("uncontested pot goes to the best cards", "everyone is eligible", "odd chips to one player"),
    ],
)
def test_one_fault_does_not_hide_another(faults):
    rules = tuple(FAULTS[fault] for fault in faults)
    assert outcome(faults, **plainest(rules)) == ("right", set(rules))


def test_a_failure_that_is_itself_excused_excuses_no_other():
    assert outcome(["rake rounds up", "no side pots"], **plainest()) == ("right", {"pot.rake", "pot.side"})


def test_blinds_in_the_wrong_seats_are_not_taken_for_a_fault_in_the_turns():
    plan = plainest(("blinds.position", "check.facing-bet"))
    assert outcome(["button posts the small blind"], **plan) == ("right", {"blinds.position"})


def test_a_rule_that_another_fault_may_explain_is_not_passed():
    results = conform(Toy("no side pots"), **plainest(("pot.side", "pot.eligibility")))
    assert ids(results, "failed") == {"pot.side"}
    assert "pot.side" in results.having("not_covered")[0].reason


def test_a_refusal_by_an_engine_that_has_lost_its_place_shows_nothing():
    engine = Toy("raise does not bring the turn back", fields=["first_illegal_action"])
    results = conform(engine, **plainest(("turn.order", "raise.reopen")))
    assert (ids(results, "failed"), ids(results, "not_covered")) == ({"turn.order"}, {"raise.reopen"})
    assert results.having("not_covered")[0].sides[1].hands < 4


def test_the_example_is_as_small_as_the_fault_allows():
    (rule,) = conform(Toy("any all-in reopens"), **plainest(("raise.reopen",))).having("failed")
    hand = rule.example.question.hand
    assert (len(hand["players"]), len(hand["actions"])) == (3, 3)
    assert set(hand["game"]) == {"betting", "small_blind", "big_blind"}
