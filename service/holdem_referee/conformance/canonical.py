"""Any hand document in the one form that adapters read."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from holdem_referee import money
from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.cards.variants import HOLDEM, Variant
from holdem_referee.conformance.protocol import Json
from holdem_referee.conformance.referee import (
    COMPLETE,
    LEGAL,
    PROFILES,
    STREETS,
    Action,
    Game,
    Player,
    RakeSchedule,
    Ruling,
    Table,
)
from holdem_referee.conformance.spots import Replay
from holdem_referee.documents import InvalidDocument, judge

_DEEP = 1000  # big blinds
WORDING_RULES = ("call.no-bet", "bet.facing-bet", "raise.no-bet")
"""Mistakes that an engine with one word for both cannot see."""


class NoCanonicalForm(ValueError):  # noqa: N818
    """The hand uses something that the adapter protocol cannot say."""


def canonical(document: Json, features: Collection[str] = ()) -> tuple[Json, list[int]]:
    """The hand up to its first illegal action, with unused cards dealt for those that are missing, and the index in
    the document of each of its actions. `features` are the engine's.

    Raises InvalidDocument for what is not a hand, and NoCanonicalForm with the reason.
    """
    ruling = judge(document)
    if any(violation.action is None for violation in ruling.violations):
        if "set_up" not in features:
            raise NoCanonicalForm("the adapter could declare `set_up`, if the engine refuses a wrong set-up")
        # The one form would put the mistake right.
        stated = {key: value for key, value in document.items() if value is not None}
        game = {"betting": ruling.hand.game.betting}
        return {"rules": {}, "actions": []} | stated | {"game": document["game"] | game}, []
    if reason := next(_obstacles(ruling), None):
        raise NoCanonicalForm(reason)
    actions = dict(_actions(ruling, "shows" in features))
    deck = {"deck": ruling.hand.deck} if ruling.hand.deck and "set_up" in features else {}
    written = _table(ruling) | deck | {"actions": list(actions.values())}
    with suppress(InvalidDocument):
        if _outcome(ruling, ruling.status) == _outcome(judge(written), ruling.status):
            return written, list(actions)
    raise NoCanonicalForm("what it turns on is in the record, and not in the hand that an adapter is sent")


def _outcome(ruling: Ruling, status: str) -> object:
    if ruling.violations:
        return ruling.violations[0].rule
    return status == COMPLETE and {player.name: player.won for player in ruling.players}


def _table(ruling: Ruling) -> Json:
    hand = ruling.hand
    seated = sorted(zip(hand.players, ruling.players, strict=True), key=lambda pair: pair[0].seat)
    by_seat = [player for _, player in seated]
    boards = [dealt + stated[len(dealt) :] for dealt, stated in zip(ruling.boards, hand.boards, strict=True)]
    rest = iter(unused(hand.game.variant, *boards, *(player.cards for player in by_seat)))

    def filled(cards: list[str], size: int) -> list[str]:
        return [next(rest, UNKNOWN) if card == UNKNOWN else card for card in (cards + [UNKNOWN] * size)[:size]]

    usual = PROFILES[hand.profile]._asdict()
    written: Json = {
        "game": _game(hand.game),
        "rules": {"profile": hand.profile}
        | {key: one for key, one in hand.settings._asdict().items() if one != usual[key]},
        "button": by_seat.index(ruling.ring[-1]) + 1,
        "players": [
            {
                "name": player.name,
                "seat": seat,
                "stack": start.stack or _stack(ruling, player),
                "cards": filled(player.cards, hand.game.variant.hole_cards),
            }
            for seat, (start, player) in enumerate(seated, 1)
        ],
    }
    if hand.dead_small_blind and not hand.game.button_blind:
        written["dead_small_blind"] = True
    if posts := [post for post in ruling.posts if post.type in ("straddle", "live", "dead")]:
        written["posts"] = [{"player": post.player.name, "type": post.type, "amount": post.amount} for post in posts]
    return written | ({"boards": [filled(one, 5) for one in boards]} if boards[1:] else {"board": filled(boards[0], 5)})


def _stack(ruling: Ruling, player: Player) -> int:
    """For one that the document leaves out: what they went all-in for, or more than anybody could bet."""
    actions = [action for action in ruling.actions if action.player is player and action.verdict == LEGAL]
    if any(not action.left for action in actions):
        return sum(post.amount for post in ruling.posts if post.player is player) + sum(one.added for one in actions)
    stated = [one.stack for one in ruling.hand.players] + [one.amount or one.added for one in ruling.hand.actions]
    return _DEEP * ruling.hand.game.big_blind + 2 * sum(filter(None, stated))


def write_action(table: Table, action: Action) -> Json:
    """An action that is about to be played, with its street and both its amounts."""
    player = table.players[action.player]
    to = player.bet if action.amount is None else action.amount
    street = STREETS[table.street if action.street is None else action.street]
    bet_in = player.bet if street == STREETS[table.street] else 0
    to = bet_in if action.word in ("fold", "check", "show", "muck") else max(to, bet_in)
    return {"player": player.name, "action": action.word, "street": street, "amount": to, "added": to - bet_in}


def _obstacles(ruling: Ruling) -> Iterator[str]:
    hand = ruling.hand
    if any(action.word == "chips" for action in hand.actions):
        yield "only a referee reads chips that are pushed in silence"
    if any(post.type == "straddle" and post.player in ruling.ring[:2] for post in ruling.posts):
        yield "adapters know of no straddle from the blinds"


def unused(variant: Variant, *dealt: list[str]) -> list[str]:
    """The rest of the deck, in an order that makes few pairs and straights."""
    used, deck = {card for cards in dealt for card in cards}, variant.deck
    return [card for card in deck[::3] + deck[1::3] + deck[2::3] if card not in used]


def write_variant(variant: Variant) -> Json:
    """Its fields of `game`. Hold'em has none."""
    size = {"hole_cards": variant.hole_cards} if variant.hole_card_choices[1:] else {}
    return {} if variant == HOLDEM else {"variant": variant.name} | size


def _game(game: Game) -> Json:
    written: Json = {"betting": game.betting, "small_blind": game.small_blind, "big_blind": game.big_blind}
    written |= write_variant(game.variant)
    if game.betting == "fixed_limit":
        written |= {"small_bet": game.small_bet, "big_bet": game.big_bet}
    elif game.min_bet != game.big_blind:
        written["min_bet"] = game.min_bet
    terms = ("ante", "big_blind_ante", "cap", "bomb_pot", "house_chips", "button_blind", "double_board")
    written |= {key: stated for key in terms if (stated := getattr(game, key))}
    if isinstance(rake := game.rake, RakeSchedule):
        cap = {} if rake.cap is None else {"cap": rake.cap}
        taking = {"no_flop_no_drop": rake.no_flop_no_drop, "rounding": rake.rounding}
        written["rake"] = {"percent": money.to_number(rake.share[0]), **cap, **taking}
    elif rake is not None:
        written["rake"] = {"amount": rake}
    return written


def _actions(ruling: Ruling, with_shows: bool) -> Iterator[tuple[int, Json]]:
    replay, players = Replay(ruling.hand), ruling.hand.players
    for index, (action, ruled) in enumerate(zip(ruling.hand.actions, ruling.actions, strict=True)):
        if action.word == "show" and ruled.verdict == LEGAL and not with_shows:
            continue
        # A raise that nobody can answer is ruled a call, and is sent as the raise that it was.
        word = "raise" if ruled.word == "call" and ruled.amount > replay.table.limit.bet else ruled.word
        meant = Action(action.player, word, ruled.amount) if ruled.verdict == LEGAL else _as_meant(replay.table, action)
        seen_by = [players[one].name for one in action.shown_to or ()]
        asides = {"reason": action.reason, "cards": action.cards, "shown_to": seen_by}
        yield index, write_action(replay.table, meant) | {key: aside for key, aside in asides.items() if aside}
        if ruled.verdict != LEGAL:
            return
        replay.act(action)


def _as_meant(table: Table, action: Action) -> Action:
    """An illegal action in the five plain words, with the amount that it states or implies."""
    player, word = table.players[action.player], action.word
    here = action.street in (None, table.street)
    bet, bet_in = (table.limit.bet, player.bet) if here else (0, 0)
    all_in = bet_in + player.stack
    to = action.amount if action.added is None else bet_in + action.added
    if to is None:
        implied = {"all_in": all_in, "call": min(bet, all_in), "check_or_call": min(bet, all_in)}
        to = implied.get(word, bet + table.limit.size)
    if word == "check_or_call" or (word == "all_in" and to <= bet):
        word = "call" if to > bet_in else "check"
    elif word in ("all_in", "bet_or_raise"):
        word = "raise" if bet else "bet"
    return Action(action.player, word, to, street=action.street)
