"""Faults that no case aims at: random hands find them, and the run says what it can of each."""

import json

import pytest

from holdem_referee.conformance.comparison import compare
from holdem_referee.conformance.question import Question
from holdem_referee.conformance.reports import REPORTS
from holdem_referee.documents.house import House
from tests.conformance.planted import SOME_RANDOM, conform, ids, plainest
from tests.conformance.toy.adapter import Toy


class Skimming(Toy):
    """Keeps a chip of the first player's in the hands that `when` picks."""

    def __init__(self, when, **options):
        super().__init__(**options)
        self.when = when

    def answer(self, message):
        answer = super().answer(message)
        if "final_stacks" in answer and self.when(message, answer):
            answer["final_stacks"][message["players"][0]["name"]] -= 1
        return answer


def bet_on_the_last_two_streets(hand, answer):
    streets = {action["street"] for action in hand["actions"] if action["action"] == "bet"}
    return {"turn", "river"} <= streets and answer["showdown_order"]


def rake_with_an_ante(hand, answer):
    return {"rake", "ante"} <= hand["game"].keys()


def test_a_difference_that_no_rule_explains_fails_the_run_and_accuses_none():
    assert not conform(Skimming(bet_on_the_last_two_streets), **plainest()).fails
    results = conform(Skimming(bet_on_the_last_two_streets), hands=SOME_RANDOM)
    assert (results.fails, ids(results, "failed")) == (True, set())
    problem = results.problems[0]
    assert (problem.kind, problem.rules, len(problem.example.question.hand["players"])) == ("difference", [], 3)
    for kind, write in REPORTS.items():
        assert b"The final stacks are Ann" in write(results) or problem.example.message.encode() in write(results), kind
    assert json.loads(REPORTS["json"](results))["unexplained"][0]["gherkin"]
    assert b"keeps every rule" not in REPORTS["html"](results)


def test_no_rule_is_passed_while_a_hand_that_turns_on_it_went_wrong():
    results = conform(Skimming(rake_with_an_ante), hands=SOME_RANDOM)
    assert {"ante.each", "pot.rake"} <= set(results.problems[0].rules) <= ids(results, "not_covered")
    assert {"raise.minimum", "hand.wheel", "straddle.action"} <= ids(results, "passed")


def test_a_wrong_payout_of_a_hand_with_no_pot_is_reported():
    results = conform(Skimming(lambda hand, answer: not answer["pots"]), **plainest(("blinds.dead-small",)))
    assert ids(results, "failed") == {"blinds.dead-small"}


def test_a_tie_that_is_paid_wrongly_keeps_the_split_from_passing_whichever_rule_fails():
    results = conform(Toy("hole cards break every tie"), **plainest(("hand.kicker", "pot.split")))
    assert (ids(results, "failed"), ids(results, "not_covered")) == ({"hand.kicker"}, {"pot.split"})


def test_a_rule_fails_in_a_hand_that_turns_on_it_alone():
    class Odd(Toy):
        def answer(self, message):
            answer = super().answer(message)
            bet = ((answer.get("next") or {}).get("options") or {}).get("bet")
            if bet and message["game"]["betting"] == "no_limit" and 1 < bet["max"] / bet["min"] < 20:
                bet["min"] += 1
            return answer

    assert not conform(Odd(), **plainest()).fails
    assert ids(conform(Odd(), hands=SOME_RANDOM), "failed") == {"bet.minimum"}


def test_the_failed_rules_are_the_same_for_every_seed():
    engine, plan = Toy("no kickers", "one side pot", "odd chip by suit"), {"hands": plainest()["hands"] + 40}
    first, second = (conform(engine, seed=seed, **plan) for seed in (1, 2))
    assert ids(first, "failed") == ids(second, "failed") == {"hand.kicker", "pot.side", "pot.odd-chip"}
    assert [rule.hands for rule in first.rules] != [rule.hands for rule in second.rules]


@pytest.mark.parametrize(
    ("fault", "rule", "settings"),
    [
        ("cap too high", "limit.cap", {"max_raises": 4}),
        ("heads-up blinds reversed", "blinds.heads-up", {"button_big_blind_heads_up": True}),
        ("odd chip to the last", "pot.odd-chip", {"odd_chip": "any"}),
        ("table ante first", "ante.big-blind", {"big_blind_ante_first": True}),
        ("showdown from the button", "showdown.order", {"showdown_order": False}),
    ],
)
def test_the_house_setting_that_would_excuse_a_failure_is_named_and_does(fault, rule, settings):
    results = conform(Toy(fault), **plainest((rule,)))
    excuse = results.having("failed")[0].excused_by
    assert (excuse.settings, excuse.hands) == (settings, excuse.of)
    for kind in ("text", "junit", "html"):
        assert f"A house file with {next(iter(settings))} = ".encode() in REPORTS[kind](results)
    assert not conform(Toy(fault), house=House(settings), **plainest((rule,))).fails


def test_no_setting_is_named_for_a_plain_fault_and_none_hides_one():
    plan = plainest(("pot.odd-chip",))
    assert conform(Toy("odd chips vanish"), **plan).having("failed")[0].excused_by is None
    assert conform(Toy("odd chips vanish"), house=House({"odd_chip": "any"}), **plan).fails


@pytest.mark.parametrize(("amount", "faulted"), [(10, False), (11, True)])
def test_an_engine_may_play_a_raise_to_the_bet_as_a_call(amount, faulted):
    players = [{"name": name, "seat": seat, "stack": 100} for seat, name in enumerate(("Ann", "Bob", "Cy"), 1)]
    action = {"player": "Ann", "action": "raise", "street": "preflop", "amount": amount, "added": amount}
    question = Question(
        {"game": {"small_blind": 5, "big_blind": 10}, "button": 1, "players": players, "actions": [action]}
    )
    assert question.violation.rule == "raise.minimum"
    assert any(compare(question, {"first_illegal_action": None}).values()) == faulted
