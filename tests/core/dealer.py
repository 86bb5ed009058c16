"""Random hand documents in whole chips: legal ones of every structure, and ones with a mistake."""

from copy import deepcopy

from holdem_referee import adjudicate
from holdem_referee.cards.notation import DECK
from holdem_referee.cards.variants import variant_named
from holdem_referee.documents.schemas import ACTION_WORDS, BETTING, POST_TYPES
from holdem_referee.rules.hand import BOARD_SIZES, STREETS
from holdem_referee.rules.profiles import GENERAL_PROFILES

SETTINGS = {
    "big_blind_ante_first": [True],
    "straddle_raise": ["double", "increment"],
    "complete_short_open": [True],
    "raise_from_full_bet": [True],
    "any_fold_binds": [True],
    "check_bars_raise": [True],
    "skip_bars_raise": ["due", "all"],
    "max_raises": [0, 1, 2],
    "cap_lifted": ["heads_up", "heads_up_street", "never"],
    "pot_limit_blinds": ["posted", "full", "big"],
    "pot_limit_antes": [False],
    "side_pot_shows_first": [True, False],
    "show_one_show_all": [False],
    "auto_show": [False],
}
OTHER_GAMES = [
    {"variant": "omaha"},
    {"variant": "omaha", "hole_cards": 6},
    {"variant": "omaha", "hole_cards": 5, "double_board": True},
    {"variant": "omaha_hi_lo"},
    {"variant": "omaha_hi_lo"},
    {"variant": "omaha_hi_lo", "hole_cards": 5},
    {"variant": "omaha_hi_lo", "double_board": True},
    {"variant": "short_deck"},
    {"variant": "short_deck", "button_blind": True, "small_blind": 0},
    {"button_blind": True, "small_blind": 0},
    {"double_board": True},
]


def game_for(seed):
    """Fields of a `game`: none for three seeds in five, and each of the other games in turn for the rest."""
    return OTHER_GAMES[seed % len(OTHER_GAMES)] if seed % 5 > 2 else {}


def variant_of(game):
    return variant_named(game.get("variant", "holdem"), game.get("hole_cards"))


def from_a_deck(hand):
    """The same hand, with its cards given by a deck alone. Of several runs, only the first is kept."""
    game, button = hand["game"], hand["button"]
    variant = variant_of(game)
    ring = sorted(hand["players"], key=lambda player: (player["seat"] <= button, player["seat"]))
    boards = hand["boards"] if game.get("double_board") else (hand.get("boards") or [hand["board"]])[:1]
    deck = [player["cards"][number] for number in range(variant.hole_cards) for player in ring]
    stub = [card for card in variant.deck if card not in deck and all(card not in board for board in boards)]
    for start, end in ((0, 3), (3, 4), (4, 5)):
        no_burn = start == 0 and len(boards) == 2 and game.get("bomb_pot") and variant.hole_cards > 4
        deck += ([] if no_burn else [stub.pop()]) + [card for board in boards for card in board[start:end]]
    players = [{key: value for key, value in player.items() if key != "cards"} for player in hand["players"]]
    rest = {key: value for key, value in hand.items() if key not in ("board", "boards")}
    return rest | {"deck": deck + stub, "players": players}


def deal(rng, game=None):
    """A legal hand, played to the end. It is hold'em unless `game` has the fields of another."""
    hand = set_up(rng, game)
    while (ruling := adjudicate(hand))["status"] == "in_progress":
        hand["actions"].append(choose(rng, ruling["next"]))
    played = [street["street"] for street in ruling["streets"] if street["first_to_act"]]
    shared = BOARD_SIZES[STREETS.index(played[-1])] if played else 0
    may_run = ruling["showdown"] and ruling["rules"]["allow_run_twice"] and "board" in hand
    if may_run and shared < 5 and rng.random() < 0.3:
        board = hand.pop("board")
        dealt = {*board, *(card for player in hand["players"] for card in player["cards"])}
        spare = [card for card in variant_of(hand["game"]).deck if card not in dealt]
        rng.shuffle(spare)
        runs = range(min(rng.randint(1, 3), len(spare) // 5))
        hand["boards"] = [board, *(board[:shared] + spare[5 * run :][: 5 - shared] for run in runs)]
    return hand


def set_up(rng, game=None):
    count, big = rng.choice([2, 2, 3, 3, 4, 4, 5, 6, 9]), rng.choice([2, 4, 10])
    # A deck of few ranks makes ties and strong hands common.
    deck = list(DECK if count > 5 or rng.random() < 0.6 else DECK[:16] + DECK[-4:])
    variant = variant_of(game or {})
    if game:
        count, deck = min(count, 6 if variant.two_must_play else 9), list(variant.deck)
        if variant.has_low and count < 4:
            deck = [card for card in deck if card[0] in "A2345K9"]
    rng.shuffle(deck)
    seats = sorted(rng.sample(range(1, 13), count))
    players = [
        {
            "name": f"P{seat}",
            "seat": seat,
            "stack": rng.randint(1, big * rng.choice([2, 5, 5, 12, 40, 40])),
            "cards": [deck.pop() for _ in range(variant.hole_cards)],
        }
        for seat in seats
    ]
    rules = {"profile": rng.choice(list(GENERAL_PROFILES))}
    rules |= {name: rng.choice(values) for name, values in SETTINGS.items() if rng.random() < 0.15}
    button = rng.choice(seats) if rng.random() < 0.9 else rng.randint(1, 12)
    hand = {"game": _game(rng, big), "rules": rules, "button": button, "players": players, "board": deck[:5]}
    hand |= {"posts": [], "actions": []}
    if game:
        hand["game"] |= game
        rules |= {name: True for name in ("trips_beat_straight", "hi_lo_ties_even") if rng.random() < 0.4}
    if hand["game"].get("double_board"):
        hand["boards"] = [hand.pop("board"), deck[5:10]]
    if count > 2 and not hand["game"].get("bomb_pot"):
        ring = sorted(players, key=lambda player: (player["seat"] <= button, player["seat"]))
        hand["dead_small_blind"] = rng.random() < 0.08
        others = ring[:-1] if hand["game"].get("button_blind") else ring[1 if hand["dead_small_blind"] else 2 :]
        if GENERAL_PROFILES[rules["profile"]].allow_straddle and rng.random() < 0.2:
            hand["posts"].append({"player": others.pop(0)["name"], "type": "straddle"})
        for kind in ("live", "dead"):
            if others and rng.random() < 0.1:
                hand["posts"].append({"player": rng.choice(others)["name"], "type": kind})
    return hand


def _game(rng, big):
    game = {"betting": rng.choice(BETTING), "small_blind": rng.choice([big // 2] * 6 + [0, big]), "big_blind": big}
    extras = [
        (0.2, {"ante": rng.randint(1, big)}),
        (0.15, {"big_blind_ante": big}),
        (0.05, {"house_chips": 7}),
        (0.07, {"cap": 6 * big}),
        (0.05, {"min_bet": rng.choice([1, 2 * big])}),
        (0.04, {"bomb_pot": True, "ante": 2 * big}),
        (0.2, {"rake": {"percent": 5, "cap": rng.randint(1, 9), "rounding": rng.choice(["down", "half_even"])}}),
    ]
    for chance, extra in extras:
        if rng.random() < chance:
            game |= extra
    return game


def choose(rng, waiting):
    """One of the things that the referee offers."""
    action, options = {"player": waiting["player"]}, waiting["options"]
    if waiting["waiting_for"] == "show":
        return action | {"action": rng.choice(["show", "show", "muck"])}
    if rng.random() < 0.5:
        action["street"] = waiting["street"]
    word = rng.choice([word for word in ("fold", "check", "check", "call", "call", "bet", "raise") if options[word]])
    if word in ("bet", "raise"):
        low, high = options[word]["min"], options[word]["max"]
        action["amount"] = rng.choice([low, low, high, rng.randint(low, high)])
    return action | {"action": word}


def spoil(rng, hand):
    """A copy with one random edit. Most break a rule; a few stay legal or can no longer be read."""
    hand = deepcopy(hand)
    edits = [_edit_set_up, _edit_cards] + [_edit_action] * 4 * bool(hand["actions"]) + [_add_action] * 2
    rng.choice(edits)(rng, hand)
    if rng.random() < 0.1:
        hand["on_violation"] = "stop"
    return hand


def _edit_action(rng, hand):
    actions = hand["actions"]
    index = rng.randrange(len(actions))
    action = actions[index]
    match rng.randrange(6):
        case 0:
            del actions[index]
        case 1:
            actions[index : index + 2] = actions[index : index + 2][::-1]
        case 2:
            action["street"] = rng.choice(STREETS)
        case 3:
            action.update(action=rng.choice(ACTION_WORDS), amount=action.get("amount", hand["game"]["big_blind"]))
        case 4:
            action["amount"] = max(1, action.get("amount", rng.randint(1, 30)) + rng.choice([-1, -1, 1, 500]))
        case _:
            action["player"] = rng.choice(hand["players"])["name"]


def _add_action(rng, hand):
    name, other = (rng.choice(hand["players"])["name"] for _ in range(2))
    added = rng.choice(
        [
            {"action": rng.choice(ACTION_WORDS), "amount": rng.randint(1, 40)},
            {"action": rng.choice(["show", "muck", "check", "call", "fold"])},
            {"action": "fold", "reason": "timed out"},
            {"action": "show", "shown_to": [other]},
            {"action": "show", "cards": rng.sample(DECK, rng.randint(1, 2))},
        ]
    )
    count = len(hand["actions"])
    hand["actions"].insert(rng.choice([count, rng.randint(0, count)]), {"player": name, **added})


def _edit_set_up(rng, hand):
    if rng.random() < 0.3:
        hand["previous"] = dict(zip(("button", "small_blind", "big_blind"), rng.sample(range(1, 13), 3), strict=True))
        return
    if rng.random() < 0.5:
        posted = adjudicate(hand | {"actions": []})["posts"]
        hand["posts"] = [{key: post[key] for key in ("player", "type", "amount")} for post in posted]
    post = {"player": rng.choice(hand["players"])["name"], "type": rng.choice(POST_TYPES)}
    if hand["posts"] and rng.random() < 0.6:
        rng.choice(hand["posts"]).update(rng.choice([{"player": post["player"]}, {"amount": rng.randint(1, 12)}]))
    else:
        hand["posts"].append(post)


def _edit_cards(rng, hand):
    player, board = rng.choice(hand["players"]), rng.choice(hand.get("boards") or [hand["board"]])
    match rng.randrange(5):
        case 0:
            player["cards"] = rng.sample(DECK, rng.randint(0, variant_of(hand["game"]).hole_cards + 1))
        case 1:
            del board[rng.randrange(5) :]
        case 2:
            board[rng.randrange(5)] = rng.choice([*player["cards"], rng.choice(DECK), "??"])
        case 3:
            del player["stack"]
        case _:
            hand["deck"] = rng.sample(DECK, rng.randint(1, 52))
            if rng.random() < 0.7:
                hand.pop("board", None)
                for one in hand["players"]:
                    del one["cards"]
