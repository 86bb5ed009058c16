import re
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from holdem_referee import adjudicate
from holdem_referee.conformance.boundaries import BOUNDARIES
from holdem_referee.conformance.canonical import WORDING_RULES, canonical
from holdem_referee.conformance.generator import EVERYTHING, generate
from holdem_referee.conformance.generator.hands import PLAINEST, HandGenerator
from holdem_referee.conformance.protocol import LIMITS, Hello, features_of
from holdem_referee.documents.house import House
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.rules.exercised import exercised
from holdem_referee.rules.profiles import GENERAL_PROFILES

CASES = [case for boundary in BOUNDARIES.values() for case in boundary.cases]


@cache
def cases():
    return list(generate(7, 200))


def hands(*arguments, **options):
    return [case.question.hand for case in generate(*arguments, **options)]


def generator(profile="standard", seed=1):
    return HandGenerator(seed, EVERYTHING, House({"profile": profile}))


def test_every_other_hand_ends_in_its_only_mistake():
    for number, case in enumerate(cases()):
        hand = case.question.hand
        violations = adjudicate(hand)["violations"]
        assert [violation["action"] for violation in violations] == [len(hand["actions"]) - 1] * (number % 2), case.name
        assert not {violation["rule"] for violation in violations} & set(WORDING_RULES)


def test_hands_are_in_canonical_form():
    for case in cases():
        assert canonical(case.question.hand)[0] == case.question.hand, case.name


def test_the_hands_have_every_structure_and_feature():
    assert {case.question.betting for case in cases()} == set(EVERYTHING.betting)
    features = {feature for case in cases() for feature in features_of(case.question.hand)}
    assert features == {"ante", "big_blind_ante", "straddle", "posts", "dead_small_blind", "rake", "boards"}


def test_a_seed_gives_the_same_hands_and_a_shorter_run_the_first_of_them():
    assert hands(7, 20) == [case.question.hand for case in cases()[:20]]
    assert hands(7, 20) != hands(-7, 20)


def test_the_plainest_hand_has_three_players_and_nothing_else_whatever_the_seed():
    case = BOUNDARIES["raise.minimum"].cases[0]
    first, second = (generator(seed=seed).hand(case, PLAINEST).position.hand for seed in (1, 2))
    assert first == second
    assert (len(first["players"]), features_of(first), first["game"]["betting"]) == (3, [], "no_limit")


@pytest.mark.parametrize(
    "hello",
    [
        Hello(players=(2, 2)),
        Hello(betting=("fixed_limit",), players=(6, 6), features=("ante",)),
        Hello(betting=("pot_limit",), players=(3, 23), features=("straddle", "boards")),
        Hello(games=("omaha_hi_lo",), hole_cards=(6,), features=("double_board", "boards")),
        Hello(games=("short_deck",), features=("ante", "button_blind")),
    ],
)
def test_only_what_the_engine_plays_is_sent(hello):
    assert [hello.misfit(hand) for hand in hands(1, 40, hello)] == [None] * 40


@pytest.mark.parametrize("profile", GENERAL_PROFILES)
def test_a_profile_gets_no_set_up_that_it_forbids(profile):
    for hand in hands(1, 20, rules=["straddle.action", "run-twice.split", "limit.cap"], profile=profile):
        assert hand["rules"] == {"profile": profile}
        assert all(violation["action"] is not None for violation in adjudicate(hand)["violations"])


@pytest.mark.parametrize("rule", BOUNDARIES)
def test_a_rule_has_cases_on_both_sides_and_each_can_be_played(rule):
    assert rule in CATALOGUE
    cases = BOUNDARIES[rule].cases
    assert {side for case in cases for side in case.sides.values()} == {0, 1}
    for case in cases:
        assert generator().hand(case, PLAINEST) or generator("tda-2024").hand(case, PLAINEST), case.title


def test_there_are_no_hands_where_no_case_fits():
    assert hands(1, 10, Hello(), ["limit.pot"]) == []
    assert hands(1, 10, rules=["straddle.action"], profile="tda-2024") == []


def test_each_showdown_goes_as_it_is_written():
    for case in (case for case in CASES if ":" in case.cards):
        winners = {award.player for award in generator().hand(case, PLAINEST).position.ruling.pots[0].awards}
        first = re.split("[:>]", case.cards)[1].split()
        assert len(winners) == (1 if ">" in case.cards else 2), case.title
        assert ">" not in case.cards or ranks(winners.pop().cards) == ranks(first), case.title


def ranks(cards):
    return sorted(card[0] for card in cards)


def test_random_hands_are_whole_and_legal_and_rich_in_short_stacks_and_ties():
    rulings = [hand.position.ruling for hand in islice(generator().random_hands(), 200)]
    assert {(ruling.status, len(ruling.violations)) for ruling in rulings} == {("complete", 0)}
    met = Counter(rule for ruling in rulings for rule in exercised(ruling))
    assert min(met["pot.side"], met["pot.split"], met["pot.uncalled"], met["turn.all-in"]) > 20
    assert min(met["blinds.short"], met["pot.odd-chip"], met["ante.each"], met["straddle.action"]) > 1


@pytest.mark.parametrize("limit", LIMITS)
def test_an_engines_limits_are_kept(limit):
    free, limited = (HandGenerator(1, Hello(limits=limits), House()).random_hands() for limits in ((), (limit,)))
    assert not all(LIMITS[limit](hand.position.hand) for hand in islice(free, 30))
    assert all(LIMITS[limit](hand.position.hand) for hand in islice(limited, 30))
