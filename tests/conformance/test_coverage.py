"""A right engine fails nothing, and passes only what its answers showed on both sides."""

import pytest

from holdem_referee.rules.catalogue import CATALOGUE
from tests.conformance.planted import SOME_RANDOM, conform, ids, plainest
from tests.conformance.toy.adapter import FIELDS, Toy
from tests.conformance.toy.quirks import CONVENTIONS, FAULTS

PAYOUTS = {rule for rule in FAULTS.values() if rule.startswith(("pot.", "hand.", "run-twice."))} - {"hand.over"}
WAGERS = {"raise.minimum", "bet.minimum", "raise.reopen", "limit.pot", "limit.cap", "limit.fixed", "check.facing-bet"}


def statuses(results):
    return {rule.id: rule.status for rule in results.rules}


def test_a_right_engine_passes_every_rule_that_can_be_planted_on_both_sides():
    results = conform(Toy(), hands=SOME_RANDOM)
    assert (ids(results, "passed"), ids(results, "failed")) == (set(FAULTS.values()), set())
    assert all(side.hands for rule in results.having("passed") for side in rule.sides)


@pytest.mark.parametrize(
    "fields", [FIELDS, ["first_illegal_action"], ["next"], ["pots"], ["final_stacks"]], ids="+".join
)
def test_conventions_are_not_faults(fields):
    results = conform(
        Toy(*CONVENTIONS, fields=fields), **(plainest() if fields is not FIELDS else {"hands": SOME_RANDOM})
    )
    assert ids(results, "passed")
    assert not results.fails


@pytest.mark.parametrize(
    ("engine", "unseen"),
    [
        (Toy(fields=["first_illegal_action", "next"]), PAYOUTS | {"showdown.order"}),
        (Toy(fields=["pots", "showdown_order", "final_stacks"]), WAGERS | {"turn.order"}),
        (Toy(fields=["pots"]), PAYOUTS - {"pot.side"}),
        (Toy("no options", fields=["next"]), WAGERS | {"call.amount", "blinds.short"}),
        (Toy(fields=[]), set(FAULTS.values())),
    ],
)
def test_what_the_answers_leave_out_is_not_covered(engine, unseen):
    results = conform(engine, **plainest(tuple(unseen)))
    assert unseen == ids(results, "not_covered")
    assert all("that takes `" in rule.reason for rule in results.rules)


@pytest.mark.parametrize(("faults", "status"), [((), "passed"), (("any all-in reopens",), "failed")])
def test_an_engine_may_offer_a_raise_without_its_size(faults, status):
    engine, plan = Toy("no sizes", *faults, fields=["next"]), plainest(("raise.reopen", "raise.minimum"))
    assert statuses(conform(engine, through_json=True, **plan)) == {
        "raise.reopen": status,
        "raise.minimum": "not_covered",
    }


def test_one_side_is_not_enough():
    (rule,) = conform(Toy(players=[2, 3]), rules=("pot.odd-chip",), hands=10).rules
    assert (rule.status, [bool(side.hands) for side in rule.sides]) == ("not_covered", [True, False])


def test_a_run_that_ends_before_a_rules_hands_do_does_not_pass_it():
    (rule,) = conform(Toy("no steel wheel"), rules=("hand.wheel",), hands=2).rules
    assert (rule.status, rule.reason) == ("not_covered", "the run ended before all of its hands were played")


def test_hands_that_the_engine_declines_count_for_nothing():
    class NoRake(Toy):
        def answer(self, message):
            return {"unsupported": "no rake"} if "rake" in message.get("game", ()) else super().answer(message)

    results = conform(NoRake("rake has no cap"), **plainest(("pot.rake",)))
    assert (list(results.unsupported), statuses(results)) == (["no rake"], {"pot.rake": "not_covered"})


@pytest.mark.parametrize(
    ("games", "own"),
    [
        (["holdem"], set()),
        (["short_deck"], {"hand.short-deck"}),
        (["omaha_hi_lo"], {"hand.omaha", "hand.low", "pot.hi-lo"}),
    ],
)
def test_an_engine_is_tested_in_the_games_that_it_declares(games, own):
    class Strict(Toy):
        def answer(self, message):
            assert "hello" in message or message["game"].get("variant", "holdem") in games
            return super().answer(message)

    results = conform(Strict(games=games), hands=300)
    assert not results.fails
    assert ids(results, "passed") & {"hand.short-deck", "hand.omaha", "hand.low", "pot.hi-lo"} == own
    assert {"raise.reopen", "pot.side", "pot.split", "pot.odd-chip", "hand.kicker"} <= ids(results, "passed")


def test_an_engine_that_no_deck_can_deal_to_gets_no_hands():
    assert conform(Toy(games=["omaha"], hole_cards=[6], players=[9, 9]), rules=(), hands=5).hands == 0


def test_the_dealers_errors_cannot_be_tested_in_an_engine():
    rules = tuple(rule.id for rule in CATALOGUE.values() if rule.topic == CATALOGUE["deal.exposed-card"].topic)
    results = conform(Toy(), rules=rules)
    assert ids(results, "not_covered") == set(rules)
    assert {rule.reason for rule in results.rules} == {"an engine cannot be tested on it through an adapter"}


def test_only_the_rules_asked_for_are_reported():
    results = conform(Toy("no wheel"), hands=40, rules=("hand.wheel", "limit.cap", "raise.barred"))
    assert statuses(results) == {"hand.wheel": "failed", "limit.cap": "passed", "raise.barred": "not_covered"}


def test_mistakes_of_wording_and_set_up_are_sent_on_request():
    rules = ("bet.facing-bet", "deck.unique", "straddle.amount")
    assert ids(conform(Toy(), hands=12, rules=rules), "failed") == set(rules)
