"""Holdem Referee itself behind the adapter protocol: the shortest whole adapter."""

import json
import sys

from holdem_referee import adjudicate

HELLO = {
    "name": "Holdem Referee",
    "betting": ["no_limit", "pot_limit", "fixed_limit"],
    "games": ["holdem", "short_deck", "omaha", "omaha_hi_lo"],
    "hole_cards": [4, 5, 6],
    "players": [2, 11],
    "features": [
        "ante",
        "big_blind_ante",
        "straddle",
        "posts",
        "dead_small_blind",
        "rake",
        "boards",
        "button_blind",
        "double_board",
        "cap",
        "bomb_pot",
        "house_chips",
        "min_bet",
        "stated_rake",
        "shows",
        "forced_folds",
        "house_rules",
        "wording",
        "set_up",
    ],
}


def answer(hand):
    ruling = adjudicate(hand)
    if ruling["violations"]:
        return {"first_illegal_action": ruling["violations"][0]["action"] or 0}
    if ruling["status"] != "complete":
        return {"first_illegal_action": None, "next": ruling["next"]}
    return {
        "first_illegal_action": None,
        "next": None,
        "pots": ruling["pots"],
        "showdown_order": ruling["showdown"] and ruling["showdown"]["order"],
        "showdown_hands": ruling["showdown"] and ruling["showdown"]["hands"],
        "final_stacks": {player["name"]: player["final_stack"] for player in ruling["players"]},
    }


for line in sys.stdin:
    message = json.loads(line)
    print(json.dumps(HELLO if "hello" in message else answer(message)), flush=True)
