"""What must hold for every hand, of every structure."""

import re
from collections import Counter
from copy import deepcopy
from decimal import Decimal

from holdem_referee import adjudicate
from holdem_referee.cards.notation import DECK, SUITS
from tests.core.samples import any_hand, for_each, legal_hand


def first(hand, count):
    return hand | {"actions": hand["actions"][:count]}


def outcome(ruling):
    """The ruling without its wording, cards or seats."""
    return {
        "status": ruling["status"],
        "violations": [(one["rule"], one["action"], one["player"]) for one in ruling["violations"]],
        "actions": ruling["actions"],
        "pots": ruling["pots"],
        "players": {one["name"]: (one["position"], one["won"], one["final_stack"]) for one in ruling["players"]},
        "showdown": [
            (one["player"], one["may_muck"], ranks(one["description"]), ranks((one["low"] or {}).get("description")))
            for one in (ruling["showdown"] or {}).get("hands", [])
        ],
    }


def ranks(description):
    return description and re.sub(r"\b([2-9TJQKA])[cdhs]\b", r"\1", description)


@for_each(any_hand, 400)
def test_chips_are_conserved(hand):
    ruling = adjudicate(hand)
    house = hand["game"].get("house_chips", 0)
    assert ruling["pot"] == house + sum(player["contributed"] for player in ruling["players"])
    assert ruling["pot"] == sum(pot["amount"] for pot in ruling["pots"]) + sum(p["bet"] for p in ruling["players"])
    for given_player, player in zip(hand["players"], ruling["players"], strict=True):
        if "stack" in given_player:
            assert player["stack"] >= 0
            assert player["stack"] + player["contributed"] == given_player["stack"]
    if ruling["status"] == "complete":
        assert sum(player["net"] for player in ruling["players"]) == house - ruling["rake"]
        for pot in ruling["pots"]:
            assert sum(award["amount"] for award in pot["awards"]) == pot["amount"] - pot["rake"]
            assert {award["player"] for award in pot["awards"]} <= set(pot["eligible"])


@for_each(any_hand, 400)
def test_verdicts_and_violations_agree(hand):
    ruling = adjudicate(hand)
    blamed = Counter(one["action"] for one in ruling["violations"] if one["action"] is not None)
    assert len(ruling["actions"]) == len(hand["actions"])
    assert {action["index"] for action in ruling["actions"] if action["verdict"] == "illegal"} == set(blamed)
    assert max(blamed.values(), default=0) <= 2
    assert ruling["legal"] == (not ruling["violations"])
    assert (ruling["next"] is not None) == (ruling["status"] == "in_progress")
    if ruling["status"] == "stopped":
        assert ruling["violations"]


@for_each(legal_hand, 100)
def test_every_option_is_accepted_and_a_chip_outside_it_is_refused(hand):
    for action in adjudicate(hand, include_options=True)["actions"]:
        if not action.get("options"):
            continue
        options, before = action["options"], first(hand, action["index"])
        if not hand["game"].get("double_board"):
            before.pop("boards", None)
        state = adjudicate(before)

        def ruled(word, amount=None, before=before, action=action):
            move = {"player": action["player"], "action": word, "amount": amount}
            ruling = adjudicate(before | {"actions": [*before["actions"], move]})
            return ruling["legal"], [note["rule"] for note in ruling["notes"] if note["action"] == action["index"]]

        assert state["next"]["options"] == options
        assert ruled("fold") == (True, [] if options["fold"] else ["fold.no-bet"])
        assert ruled("check")[0] == options["check"]
        assert ruled("call")[0] == bool(options["call"])
        if call := options["call"]:
            assert ruled("call", call["amount"]) == (True, [])
            assert not ruled("call", call["amount"] - 1)[0]
            # The last player may also call a short big blind in full.
            in_full = min(state["current_bet"], reach(hand, state, action["player"]))
            assert ruled("call", call["amount"] + 1)[0] == (call["amount"] + 1 == in_full)
        word = "bet" if options["bet"] else "raise"
        if span := options[word]:
            assert ruled(word, span["min"]) == ruled(word, span["max"]) == (True, [])
            assert not ruled(word, span["max"] + 1)[0]
            rivals = [p["name"] for p in state["players"] if p["status"] != "folded" and p["name"] != action["player"]]
            covering = span["min"] - 1 >= max(reach(hand, state, name) for name in rivals)
            assert span["min"] == 1 or ruled(word, span["min"] - 1)[0] == covering
        else:
            legal, notes = ruled(word, reach(hand, state, action["player"]))
            assert not legal or notes == ["raise.unanswerable"]


@for_each(any_hand, 400)
def test_a_void_action_has_the_options_of_its_violation(hand):
    ruling = adjudicate(hand, include_options=True)
    for violation in ruling["violations"]:
        if violation["effect"] == "void" and "options" in (action := ruling["actions"][violation["action"]]):
            assert action["options"] == violation["options"]


def reach(hand, ruling, name):
    """The highest street total that the player can put in."""
    player = next(one for one in ruling["players"] if one["name"] == name)
    return player["bet"] + min(player["stack"], hand["game"].get("cap", 10**9) - player["contributed"])


@for_each(legal_hand, 400)
def test_nobody_wins_more_from_a_player_than_they_put_in(hand):
    ruling = adjudicate(hand)
    dead = Counter()
    for post in ruling["posts"]:
        if post["type"] in ("ante", "dead"):
            dead[post["player"]] += post["amount"]
    for name in dead:
        dead[name] = max(dead[name] - hand["game"].get("ante", 0), 0)
    stakes = {player["name"]: player["contributed"] - dead[player["name"]] for player in ruling["players"]}
    top = max(stakes[player["name"]] for player in ruling["players"] if player["status"] != "folded")
    # A blind that folds to a shorter all-in leaves chips that no live hand has matched.
    dead_money = dead.total() + hand["game"].get("house_chips", 0) + sum(max(one - top, 0) for one in stakes.values())
    for player in ruling["players"]:
        assert player["won"] <= dead_money + sum(min(stake, stakes[player["name"]]) for stake in stakes.values())


@for_each(legal_hand, 200)
def test_each_prefix_of_a_legal_hand_is_legal(hand):
    whole = adjudicate(hand)
    assert (whole["legal"], whole["status"]) == (True, "complete")
    for count in range(len(hand["actions"])):
        ruling = adjudicate(first(hand, count))
        assert (ruling["legal"], ruling["status"]) == (True, "in_progress")
        assert ruling["actions"] == whole["actions"][:count]


@for_each(any_hand, 300)
def test_rotating_the_seats_changes_nothing(hand, rng):
    steps = rng.randint(1, 11)

    def turned(seat):
        return (seat + steps - 1) % 12 + 1

    rotated = deepcopy(hand) | {"button": turned(hand["button"])}
    for player in rotated["players"]:
        player["seat"] = turned(player["seat"])
    if "previous" in hand:
        rotated["previous"] = {key: turned(seat) for key, seat in hand["previous"].items()}
    rng.shuffle(rotated["players"])
    assert outcome(adjudicate(rotated)) == outcome(adjudicate(hand))


def mapped(value, change, key=None):
    if isinstance(value, dict):
        return {name: mapped(member, change, key if key == "contributions" else name) for name, member in value.items()}
    return [mapped(item, change, key) for item in value] if isinstance(value, list) else change(key, value)


@for_each(any_hand, 300)
def test_swapping_suits_changes_nothing(hand, rng):
    swap = dict(zip(SUITS, rng.sample(SUITS, 4), strict=True))
    swapped = mapped(hand, lambda key, value: value[0] + swap[value[1]] if value in DECK else value)
    assert outcome(adjudicate(swapped)) == outcome(adjudicate(hand))


AMOUNTS = {"amount", "added", "stack", "pot", "rake", "contributions", "won", "final_stack", "chip", "cap"}
AMOUNTS |= {"change", "returned", "ante", "big_blind_ante", "min_bet", "house_chips"}


@for_each(any_hand, 300)
def test_scaling_the_amounts_changes_nothing_else(hand, rng):
    factor = Decimal(rng.choice(["1000", "0.01", "0.25", "0.00000007"]))

    def times(keys, convert):
        return lambda key, value: convert(value * factor) if key in keys and value is not None else value

    scaled = mapped(hand | {"game": {}}, times(AMOUNTS, Decimal))
    scaled["game"] = mapped(hand["game"] | {"chip": 1}, times(AMOUNTS | {"small_blind", "big_blind"}, Decimal))
    assert outcome(adjudicate(scaled)) == outcome(mapped(adjudicate(hand), times(AMOUNTS, float)))


@for_each(any_hand, 200)
def test_the_document_is_left_as_it_was(hand):
    before = deepcopy(hand)
    assert adjudicate(hand) == adjudicate(hand)
    assert hand == before
