"""A floor that puts each mistake right at once leaves a legal hand."""

from collections import Counter, deque
from functools import cache
from random import Random

from holdem_referee import InvalidDocument, adjudicate
from tests.core.careless import rough_hand, with_a_kill
from tests.core.dealer import game_for
from tests.core.samples import for_each


@cache
def remedied_hand(seed):
    return rough_hand(Random(seed), "remedy", game_for(seed))


@cache
def careless_hand(seed):
    """Half of them from a table that played on, and half with a hand killed."""
    rng = Random(seed)
    hand = remedied_hand(seed) if seed % 2 else rough_hand(rng, "continue", game_for(seed))
    return with_a_kill(rng, hand) if rng.random() < 0.5 else hand


def in_turn_order(hand, ruling):
    """The actions as ruled, each placed where the referee asks for that player, with no help from `bound_after`."""
    ruled = {player["name"]: deque() for player in hand["players"]}
    void = {violation["action"] for violation in ruling["violations"] if violation["effect"] == "void"}
    for action in ruling["actions"]:
        if action["index"] not in void and action["verdict"] != "not_judged" and action.get("held", "bound") == "bound":
            ruled[action["player"]].append({key: action[key] for key in ("player", "action", "amount", "street")})
    again = hand | {"actions": [], "on_violation": "continue"}
    while (waiting := adjudicate(again)["next"]) and ruled.get(waiting["player"]):
        again["actions"].append(ruled[waiting["player"]].popleft())
    return again, [action for left in ruled.values() for action in left]


def turn(ruling):
    """Whose it is and what they owe. Whether they may raise can depend on a mistake of theirs."""
    waiting = ruling["next"]
    return waiting and (waiting["player"], waiting["street"], waiting["options"]["call"])


def cannot_be_sent_again(ruling):
    """A fold that binds with no turn to put it in, or chips that were forfeited and are no call."""
    if any((one["rule"], one["effect"]) == ("call.amount", "stands") for one in ruling["violations"]):
        return True
    blamed = {one["action"] for one in ruling["violations"] if one["rule"] == "turn.order"}
    return any(one["action"] == "fold" and one["index"] in blamed and "held" not in one for one in ruling["actions"])


@for_each(remedied_hand, 250)
def test_the_actions_as_ruled_make_a_legal_hand_with_the_same_stacks(hand):
    ruling = adjudicate(hand)
    if cannot_be_sent_again(ruling):
        return
    again, left_over = in_turn_order(hand, ruling)
    replayed = adjudicate(again)
    assert replayed["violations"] == []
    assert {action["action"] for action in left_over} <= {"fold"}  # an early fold may end the hand before its turn
    figures = ("bet", "stack", "contributed", "final_stack")
    if not left_over:
        assert turn(replayed) == turn(ruling)
        assert [[one[key] for key in figures] for one in replayed["players"]] == [
            [one[key] for key in figures] for one in ruling["players"]
        ]
    elif ruling["status"] == "in_progress":
        assert [one["stack"] for one in replayed["players"]] == [one["stack"] for one in ruling["players"]]


@for_each(careless_hand, 250)
def test_chips_are_conserved_whatever_is_done_about_the_mistakes(hand):
    house = hand["game"].get("house_chips", 0)
    for policy in ("remedy", "continue", "stop"):
        try:
            ruling = adjudicate(hand | {"on_violation": policy})
        except InvalidDocument as refusal:
            assert all(fault.pointer.endswith("/chips") for fault in refusal.faults)  # noqa: PT017
            continue
        players = ruling["players"]
        assert [one["stack"] + one["contributed"] for one in players] == [one["stack"] for one in hand["players"]]
        assert min(min(one["stack"], one["bet"], one["contributed"]) for one in players) >= 0
        assert ruling["pot"] == house + sum(one["contributed"] for one in players)
        assert ruling["pot"] == sum(pot["amount"] for pot in ruling["pots"]) + sum(one["bet"] for one in players)
        assert ruling["status"] != "complete" or sum(one["net"] for one in players) == house - ruling["rake"]
        assert policy != "remedy" or ruling["status"] != "stopped"
        assert ruling["status"] != "in_progress" or ruling["next"]["options"]


def test_the_rough_hands_hold_several_mistakes_of_every_kind():
    rulings = [adjudicate(remedied_hand(seed)) for seed in range(250)]
    rules = Counter(one["rule"] for ruling in rulings for one in (*ruling["violations"], *ruling["notes"]))
    wanted = ("turn.order", "raise.minimum", "bet.minimum", "limit.pot", "limit.fixed", "raise.barred", "call.amount")
    assert min(rules[rule] for rule in (*wanted, "chips.single", "chips.needed", "chips.half-raise")) >= 1
    assert sum(len(ruling["violations"]) >= 2 for ruling in rulings) > 100
    assert sum(not cannot_be_sent_again(ruling) for ruling in rulings) > 200
    held = {action.get("held") for ruling in rulings for action in ruling["actions"]}
    assert held == {None, "waiting", "bound", "freed"}


def test_the_call_that_is_offered_after_an_early_fold_and_a_short_blind_is_legal():
    hand = {
        "game": {"small_blind": 5, "big_blind": 10},
        "on_violation": "remedy",
        "button": "Ann",
        "players": [{"name": "Ann", "stack": 100}, {"name": "Bob", "stack": 100}, {"name": "Cy", "stack": 8}],
        "actions": [{"player": "Bob", "action": "fold"}],
    }
    assert adjudicate(hand)["next"]["options"]["call"]["amount"] == 8
    for amount in (8, 10):
        ruling = adjudicate(
            hand | {"actions": [*hand["actions"], {"player": "Ann", "action": "call", "amount": amount}]}
        )
        assert ruling["actions"][-1]["verdict"] == "legal"
