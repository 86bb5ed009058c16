"""What must hold in the other games, beyond the properties that they share with hold'em."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest
from phevaluator import evaluate_cards

from holdem_referee import adjudicate, seat
from holdem_referee.cards.notation import DECK
from holdem_referee.documents import judge
from holdem_referee.reporting.story import story_text
from holdem_referee.rules.exercised import exercised
from tests.core.dealer import OTHER_GAMES, deal, from_a_deck
from tests.core.samples import for_each
from tests.features.test_disputes import assert_same_ruling

HI_LO = [game for game in OTHER_GAMES if game.get("variant") == "omaha_hi_lo"]


@cache
def other_hand(seed):
    return deal(Random(seed), OTHER_GAMES[seed % len(OTHER_GAMES)])


@cache
def hi_lo_hand(seed):
    return deal(Random(seed), HI_LO[seed % len(HI_LO)])


def best_both_ways(hole, board):
    """By trying every five, with another evaluator. Smaller is better, and a hand with no low has None."""
    fives = [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
    lows = [sorted({"A2345678".find(card[0]) for card in five} - {-1}, reverse=True) for five in fives]
    return min(evaluate_cards(*five) for five in fives), min([low for low in lows if len(low) == 5], default=None)


@for_each(hi_lo_hand, 150)
def test_each_hi_lo_share_is_within_its_odd_chips_of_the_exact_one(hand):
    ruling = adjudicate(hand)
    live = {one["name"]: one["cards"] for one in ruling["players"] if one["status"] in ("active", "all_in")}
    for pot in ruling["pots"]:
        due, paid = Counter(), Counter()
        if len(names := [name for name in pot["eligible"] if name in live]) < 2:
            continue
        for number, board in enumerate(ruling["boards"]):
            values = {name: best_both_ways(live[name], board) for name in names}
            sides = {"high": 0, "low": 1} if any(low for _, low in values.values()) else {"high": 0}
            for side, index in sides.items():
                best = min(value[index] for value in values.values() if value[index])
                winners = [name for name in names if values[name][index] == best]
                ways = len(ruling["boards"]) * len(sides) * len(winners)
                due.update({(name, number, side): Fraction(pot["amount"] - pot["rake"], ways) for name in winners})
        for award in pot["awards"]:
            paid[award["player"], award["board"], award["side"]] += award["amount"]
        assert paid.keys() <= due.keys()
        assert all(abs(paid[share] - due[share]) < 1 for share in due)


def test_the_hi_lo_samples_have_lows_quarters_and_side_pots():
    pots = [(number, pot) for seed in range(150) for number, pot in enumerate(adjudicate(hi_lo_hand(seed))["pots"])]
    lows = [(number, [one["board"] for one in pot["awards"] if one["side"] == "low"]) for number, pot in pots]
    assert sum(bool(boards) for _, boards in lows) > 40
    assert sum(boards.count(0) > 1 for _, boards in lows) > 5
    assert sum(bool(number and boards) for number, boards in lows) > 5


@for_each(other_hand, 150)
def test_a_deck_deals_the_same_hand_and_checks_it(hand):
    if "board" in hand or hand["game"].get("double_board"):
        dealt = from_a_deck(hand)
        assert adjudicate(dealt) == adjudicate(hand | {"deck": dealt["deck"]}) == adjudicate(hand)
        assert not adjudicate(hand | {"deck": dealt["deck"][1:]})["legal"]


@for_each(other_hand, 22)
def test_it_is_written_as_a_scenario_with_the_same_ruling(hand):
    assert_same_ruling(hand)


@for_each(other_hand, 100)
def test_the_next_seating_is_a_legal_hand_in_the_positions_that_were_announced(hand):
    ruling = adjudicate(hand)
    players = [{"name": one["name"], "seat": one["seat"], "stack": one["final_stack"]} for one in ruling["players"]]
    seating = seat({"game": hand["game"], "rules": hand["rules"], "previous": ruling["positions"], "players": players})
    if hand["game"].get("button_blind"):
        assert seating["positions"] == ruling["next_hand"]
    if seating["hand"]:
        following = adjudicate(seating["hand"])
        assert (following["violations"], following["positions"]) == ([], seating["positions"])


def run_twice_by(count, hole_cards, **more):
    """Two players are all-in before the flop, and the rest have folded."""
    names = [f"P{seat}" for seat in range(1, count + 1)]
    actions = [{"player": name, "action": "fold"} for name in names[2:]]
    return {
        "game": {"big_blind": 2, "variant": "omaha", "hole_cards": hole_cards},
        "button": count,
        "players": [{"name": name, "stack": 50} for name in names],
        "actions": actions + [{"player": name, "action": "all_in"} for name in names[:2]],
        "deck": list(DECK),
        "runs": 2,
    } | more


def test_eight_players_with_five_cards_have_one_burn_a_run():
    """WSOP Live Action 213."""
    ruling = adjudicate(run_twice_by(8, 5))
    assert (ruling["status"], ruling["boards"]) == ("complete", [list(DECK[41:46]), list(DECK[47:])])


def test_a_run_that_the_stub_cannot_give_is_asked_for_and_may_come_from_the_muck():
    """WSOP Live Action 216."""
    waiting = adjudicate(run_twice_by(7, 6, runs=3))
    first = [*DECK[43:46], DECK[47], DECK[49]]
    assert (waiting["next"]["waiting_for"], waiting["boards"]) == ("board", [first, [], []])
    second, folded, live = [DECK[place] for place in (42, 46, 48, 50, 51)], list(DECK[2:7]), list(DECK[1:6])
    assert adjudicate(run_twice_by(7, 6, runs=3, boards=[first, second, folded]))["status"] == "complete"
    for boards in ([first, second, live], [first, folded, folded[::-1]]):
        assert adjudicate(run_twice_by(7, 6, runs=3, boards=boards))["violations"][0]["rule"] == "deck.unique"
    assert adjudicate(run_twice_by(7, 6, boards=[first, folded]))["violations"][0]["rule"] == "deck.unique"


def all_in(game, ann, bob, **more):
    players = [{"name": "Ann", "stack": 50, "cards": ann}, {"name": "Bob", "stack": 50, "cards": bob}]
    actions = [{"player": name, "action": "all_in"} for name in ("Ann", "Bob")]
    actions = actions[::-1] if game.get("button_blind") else actions
    return {"game": {"big_blind": 2} | game, "button": "Ann", "players": players, "actions": actions} | more


HALVED = all_in({"variant": "omaha_hi_lo"}, "Ac 3d Qs Js", "Kh 9c 9d Tc", board="2c 4d 7h Ks Kd")
SHORT = all_in({"variant": "short_deck", "button_blind": True}, "Ac 9d", "Kc Kd", board="6c 7d 8h Ks Qd")
DOUBLE = all_in({"double_board": True}, "Ac Ad", "Kc Kd", boards=["2c 7d 9h Js 3s", "Kh 8d 4c 5s Td"])


@pytest.mark.parametrize(
    ("hand", "lines"),
    [
        (
            HALVED,
            [
                "The game is Omaha hi-lo",
                "using Kh and Tc [Kh Ks Kd Tc 7h]; no low",
                "; 7-4-3-2-A low, using 3d and Ac [7h 4d 3d 2c Ac]",
                "Pot of 100: Bob wins 50 for high and Ann wins 50 for low",
            ],
        ),
        (SHORT, ["The game is short deck", "Ann posts the button blind of 2", "Straight, nine high [9d 8h 7d 6c Ac]"]),
        (DOUBLE, ["hold'em, with a double board", "Flop [2c 7d 9h] [Kh 8d 4c]", "Bob wins 50 on board 2"]),
    ],
)
def test_the_story_tells_the_game(hand, lines):
    story = story_text(judge(hand))
    assert [line for line in lines if line not in story] == []


@pytest.mark.parametrize(
    ("hand", "own", "not_its"),
    [
        (HALVED, {"hand.omaha", "hand.low", "pot.hi-lo"}, {"hand.best-five", "pot.split"}),
        (SHORT, {"deck.short", "hand.short-deck", "blinds.button"}, {"hand.ranking", "blinds.heads-up"}),
        (DOUBLE, {"board.double"}, {"run-twice.split", "run-twice.allowed", "run-twice.shared"}),
    ],
)
def test_a_game_brings_its_own_rules_into_play(hand, own, not_its):
    assert exercised(judge(hand)) & (own | not_its) == own


def test_a_foreign_card_is_reported_to_others_without_naming_it():
    view = adjudicate(all_in({"variant": "short_deck"}, "5c 9d", "Kc Kd", actions=[]), viewer="Bob")
    assert [violation["rule"] for violation in view["violations"]] == ["deck.short"]
    assert "5c" not in str(view)
