"""PokerKit behind the adapter protocol. Needs `pip install pokerkit`."""

import json
import sys
import warnings
from importlib.metadata import version

from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    FixedLimitTexasHoldem,
    Mode,
    NoLimitTexasHoldem,
    OmahaEightOrBetterLowHand,
    OmahaHoldemHand,
    ShortDeckHoldemHand,
    StandardHighHand,
)

GAMES = {
    "holdem": (Deck.STANDARD, (StandardHighHand,)),
    "short_deck": (Deck.SHORT_DECK_HOLDEM, (ShortDeckHoldemHand,)),
    "omaha": (Deck.STANDARD, (OmahaHoldemHand,)),
    "omaha_hi_lo": (Deck.STANDARD, (OmahaHoldemHand, OmahaEightOrBetterLowHand)),
}
HELLO = {
    "name": f"PokerKit {version('pokerkit')}",
    "betting": ["no_limit", "pot_limit", "fixed_limit"],
    "games": list(GAMES),
    "hole_cards": [4, 5, 6],
    "players": [2, 10],
    "features": ["ante", "big_blind_ante", "straddle", "button_blind", "double_board"],
}
STREETS = ["preflop", "flop", "turn", "river"]
AUTOMATIONS = (Automation.ANTE_POSTING, Automation.BET_COLLECTION, Automation.BLIND_OR_STRADDLE_POSTING)


def variant(game):
    """PokerKit's games are classes, which differ in these attributes."""
    deck, hand_types = GAMES[game.get("variant", "holdem")]
    base = FixedLimitTexasHoldem if game["betting"] == "fixed_limit" else NoLimitTexasHoldem
    cards = {"deck": deck, "hand_types": hand_types, "hole_dealing_count": game.get("hole_cards", 2)}
    return type("Game", (base,), cards | {"betting_structure": BettingStructure[game["betting"].upper()]})


def start(hand, players):
    game = hand["game"]
    straddles = [post["amount"] for post in hand.get("posts", [])]
    blinds = [game["small_blind"], game["big_blind"], *straddles]
    big_blind = 1
    if game.get("button_blind"):
        # PokerKit exchanges the two players' posts heads-up.
        big_blind = 0 if len(players) == 2 else -1
        blinds = {big_blind: game["big_blind"]}
    table_ante = game.get("big_blind_ante")
    forced = AUTOMATIONS, not table_ante, {big_blind: table_ante} if table_ante else game.get("ante", 0), blinds
    bets = (game["small_bet"], game["big_bet"]) if game["betting"] == "fixed_limit" else (game["big_blind"],)
    rules = variant(game)(*forced, *bets, mode=Mode.TOURNAMENT, starting_board_count=1 + ("double_board" in game))
    state = rules([player["stack"] for player in players], len(players))
    for index, player in enumerate(players):
        state.deal_hole("".join(player["cards"]), index)
    return state


def deal(state, cards):
    """Go on until somebody is to act, or the pots are to be paid."""
    while state.actor_index is None and state.status and not state.can_push_chips():
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif state.can_deal_board():
            state.deal_board(next(cards))
        elif state.can_show_or_muck_hole_cards(True):
            state.show_or_muck_hole_cards(True)
        else:
            return


def act(state, action, names):
    """False if PokerKit refuses the action, or would put in another amount."""
    if state.actor_index != names.index(action["player"]) or STREETS[state.street_index] != action["street"]:
        return False
    try:
        if action["action"] == "fold":
            state.fold()
        elif action["action"] in ("check", "call"):
            return state.check_or_call().amount == action["added"]
        else:
            state.complete_bet_or_raise_to(action["amount"])
    except ValueError:
        return False
    return True


def turn(state, names):
    owed, bet = state.checking_or_calling_amount, state.bets[state.actor_index]
    span = {"min": state.min_completion_betting_or_raising_to_amount}
    span["max"] = state.max_completion_betting_or_raising_to_amount
    options = {
        "check": not owed,
        "call": {"amount": bet + owed, "added": owed} if owed else None,
        "raise": span if state.can_complete_bet_or_raise_to() else None,
    }
    return {"player": names[state.actor_index], "options": options}


def answer(hand):
    # PokerKit numbers its players from the button's left.
    players = hand["players"][hand["button"] :] + hand["players"][: hand["button"]]
    names = [player["name"] for player in players]
    if any(post["player"] != name for post, name in zip(hand.get("posts", []), names[2:], strict=False)):
        return {"unsupported": "this adapter takes straddles only from the big blind's left"}
    state = start(hand, players)
    boards = hand.get("boards") or [hand["board"]]
    cards = ("".join(board[start:end]) for start, end in ((0, 3), (3, 4), (4, 5)) for board in boards)
    deal(state, cards)
    for index, action in enumerate(hand["actions"]):
        if not act(state, action, names):
            return {"first_illegal_action": index}
        deal(state, cards)
    if state.actor_index is not None:
        return {"first_illegal_action": None, "next": turn(state, names)}
    pots = [{"amount": pot.amount, "eligible": [names[i] for i in pot.player_indices]} for pot in state.pots]
    for can, do in [
        (state.can_kill_hand, state.kill_hand),
        (state.can_push_chips, state.push_chips),
        (state.can_pull_chips, state.pull_chips),
    ]:
        while can():
            do()
    stacks = dict(zip(names, state.stacks, strict=True))
    return {"first_illegal_action": None, "next": None, "pots": pots, "final_stacks": stacks}


warnings.simplefilter("ignore")  # PokerKit warns of each card that is not the next in its own deck
for line in sys.stdin:
    message = json.loads(line)
    print(json.dumps(HELLO if "hello" in message else answer(message)), flush=True)
