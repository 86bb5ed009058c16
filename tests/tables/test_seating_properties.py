"""Whoever joins, leaves, busts or sits out.

python -m tests.tables.test_seating_properties HANDS      (a longer sweep)
"""

import sys
from collections import Counter
from itertools import count
from random import Random

import pytest

from holdem_referee import adjudicate, seat
from holdem_referee.cards.notation import DECK
from holdem_referee.rules.profiles import GENERAL_PROFILES
from holdem_referee.rules.set_up.button import between

GAMES = [
    {"small_blind": 1, "big_blind": 2},
    {"small_blind": 2, "big_blind": 5, "ante": 1},
    {"small_blind": 0, "big_blind": 4, "big_blind_ante": 4, "cap": 6},
    {"big_blind": "0.50", "betting": "fixed_limit"},
]
DEBTS = [[], [], ["big_blind"], ["small_blind"], ["small_blind", "big_blind"]]
TABLES = [
    (profile, size, churn) for profile in GENERAL_PROFILES for size, churn in [(3, 0.3), (5, 0.3), (9, 0.4), (9, 0.05)]
]


def stir(rng, players, size, churn, names):
    for number in range(1, size + 1):
        if rng.random() > churn:
            continue
        player, event = players.get(number), rng.choice(["leave", "replace", "stack", "away", "away"])
        if player is None or event == "replace":
            entry = rng.choice(["wait", "post", "buy_button"])
            players[number] = {"name": next(names), "seat": number, "stack": 50, "owes": rng.choice(DEBTS)}
            players[number]["entry"] = entry
        elif event == "leave":
            del players[number]
        elif event == "stack":
            player["stack"] = rng.choice([0, 1, 3, 50])
        else:
            player["sitting_out"] = not player.get("sitting_out")


def seatings(profile, size, churn, hands):
    """Yields each request that makes a game, with its answer."""
    rng, players, names = Random(f"{profile} {size} {churn}"), {}, map(str, count())
    start = {"button": rng.randint(1, size)}
    for _ in range(hands):
        stir(rng, players, size, churn, names)
        request = {"game": rng.choice(GAMES), "rules": {"profile": profile}, **start}
        request["players"] = [dict(player) for player in players.values()]
        answer = seat(request)
        assert (answer["hand"] is None) == (len(able(request)) < 2), request
        for player, told in zip(players.values(), answer["players"], strict=True):
            player["owes"] = told["owes"]
        if answer["hand"]:
            yield request, answer
            start = {"previous": answer["positions"]}


def able(request):
    dealt_anyway = GENERAL_PROFILES[request["rules"]["profile"]].absent_dealt_in
    return [one for one in request["players"] if one["stack"] and (dealt_anyway or not one.get("sitting_out"))]


def check_hand(request, answer):
    ruling = adjudicate(answer["hand"])
    assert (ruling["violations"], ruling["positions"]) == ([], answer["positions"]), request
    dealt = [one["name"] for one in answer["players"] if one["dealt_in"]]
    assert sorted(dealt) == sorted(one["name"] for one in answer["hand"]["players"])
    for asked, told in zip(request["players"], answer["players"], strict=True):
        if not told["dealt_in"]:
            assert told["rule"]
            assert set(asked["owes"]) <= set(told["owes"])
        else:
            assert told["owes"] == []
            has_big_blind = asked["seat"] == answer["positions"]["big_blind"]
            assert has_big_blind or not asked["owes"] or told["rule"] == "seating.missed-blinds", request


def sweep(profile, size, churn, hands):
    last_poster, last_in_turn, waited, rules = None, None, Counter(), set()
    for request, answer in seatings(profile, size, churn, hands):
        check_hand(request, answer)
        big, told = answer["positions"]["big_blind"], {one["name"]: one for one in answer["players"]}
        [poster] = [one["name"] for one in request["players"] if one["seat"] == big]
        assert poster != last_poster, request
        was_bought = told[poster]["rule"] == "seating.buy-button"
        if GENERAL_PROFILES[profile].button_rule == "dead" and last_in_turn and not was_bought:
            passed = [one["seat"] for one in able(request) if between(last_in_turn, one["seat"], big)]
            # Only one who has just paid it by buying the button is passed.
            assert passed in ([], [request["previous"]["big_blind"]]), request
        last_poster, last_in_turn = poster, last_in_turn if was_bought else big
        waited = Counter({one["name"]: waited[one["name"]] + 1 for one in able(request)})
        waited -= Counter({name: waited[name] for name, one in told.items() if one["dealt_in"]})
        assert max(waited.values(), default=0) <= 3 * size, request
        rules.update(one["rule"] for one in told.values())
    return rules


@pytest.mark.parametrize(("profile", "size", "churn"), TABLES)
def test_every_hand_is_legal_and_nobody_repeats_skips_or_waits_for_ever(profile, size, churn):
    assert {"seating.sitting-out", "seating.missed-blinds"} <= sweep(profile, size, churn, 200)


@pytest.mark.parametrize("profile", GENERAL_PROFILES)
def test_next_hand_is_the_seating_of_the_same_players(profile):
    for request, answer in seatings(profile, 6, 0.3, 100):
        hand = answer["hand"] | {"actions": [], "deck": list(DECK)}
        while (ruling := adjudicate(hand))["next"]:
            hand["actions"].append({"player": ruling["next"]["player"], "action": "fold", "reason": "away"})
        players = [{"name": one["name"], "seat": one["seat"], "stack": one["final_stack"]} for one in ruling["players"]]
        again = {"game": {"big_blind": 2}, "rules": request["rules"], "previous": ruling["positions"]}
        assert seat(again | {"players": players})["positions"] == ruling["next_hand"], hand


def test_any_previous_positions_give_a_legal_hand_or_no_game():
    """Even those that no hand could have had, and with nobody left at the table."""
    rng = Random(1)
    for _ in range(1500):
        players = {}
        stir(rng, players, 6, rng.random(), map(str, count()))
        small, big = rng.sample(range(7), 2)
        previous = {"button": rng.randrange(7), "big_blind": big}
        previous[rng.choice(["small_blind", "dead_small_blind_seat"])] = small
        request = {
            "game": rng.choice(GAMES),
            "rules": {"profile": rng.choice(list(GENERAL_PROFILES))},
            "previous": previous,
        }
        request["players"] = list(players.values())
        answer = seat(request)
        assert (answer["hand"] is None) == (len(players) < 2)
        if answer["hand"]:
            check_hand(request, answer)


if __name__ == "__main__":
    for table in TABLES:
        print(*table, len(sweep(*table, int(sys.argv[1]))), "rules met")
