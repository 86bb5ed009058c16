"""Hands from a live table, with several mistakes each and chips pushed in silence."""

from holdem_referee import InvalidDocument, adjudicate
from holdem_referee.documents.schemas import IRREGULARITIES
from tests.core.dealer import choose, set_up, variant_of

DENOMINATIONS = (1, 1, 5, 25, 100)


def rough_hand(rng, on_violation, game=None):
    """A hand at a careless table, in which about one action in three is a mistake or is made in silence."""
    hand = set_up(rng, game) | {"on_violation": on_violation}
    hand["rules"]["auto_show"] = True
    for player in hand["players"]:
        player["stack"] *= rng.choice([1, 4])
    for _ in range(rng.choice([4, 8, 60, 60])):
        ruling = adjudicate(hand)
        if not ruling["next"] or not ruling["next"]["options"]:
            break
        action = _careless(rng, hand, ruling) if rng.random() < 0.4 else choose(rng, ruling["next"])
        try:
            adjudicate(hand | {"actions": [*hand["actions"], action]})
        except InvalidDocument:
            continue  # more chips than the player has
        hand["actions"].append(action)
    return hand


def _careless(rng, hand, ruling):
    live = [player["name"] for player in ruling["players"] if player["status"] == "active"]
    player = ruling["next"]["player"] if rng.random() < 0.55 else rng.choice(live)
    amount = rng.randint(1, 2 * ruling["current_bet"] + 3 * hand["game"]["big_blind"])
    chips = rng.choices(DENOMINATIONS, k=rng.randint(1, 4))
    deeds = [
        *({"action": word} for word in ("fold", "check", "call", "call", "all_in")),
        *({"action": word, "amount": amount} for word in ("bet", "raise", "raise", "call", "chips")),
        {"action": "chips", "chips": [max(ruling["current_bet"] - 1, 1)] * 2},
        *({"action": word, "chips": chips} for word in ("chips", "chips", "call", "raise")),
        {"action": "check", "street": "river"},
    ]
    return {"player": player, **rng.choice(deeds)}


def with_a_kill(rng, hand):
    """A copy in which the house kills one hand, most often that of the player who has just acted."""
    actions = hand["actions"]
    at = rng.randint(0, len(actions))
    name = actions[at - 1]["player"] if at and rng.random() < 0.6 else rng.choice(hand["players"])["name"]
    return hand | {"actions": [*actions[:at], {"player": name, "action": "fold", "reason": "fouled"}, *actions[at:]]}


def irregularity(rng, hand):
    kind, player = rng.choice(IRREGULARITIES), rng.choice(hand["players"])["name"]
    each = variant_of(hand["game"]).hole_cards
    fields = {
        "exposed_card": {"player": player, "card": rng.randint(1, each)},
        "wrong_card_count": {"player": player, "count": rng.choice([None, each - 1, each + 1])},
        "foreign_card": {"player": rng.choice([None, player])},
        "voided": {"reason": "server fault"},
    }
    on_the_board = {"street": rng.choice(["flop", "turn", "river"])} if kind in IRREGULARITIES[-4:] else {}
    return {"action": "irregularity", "kind": kind} | fields.get(kind, on_the_board)
