"""Blinds and buttons that a record does not name, does not size, misstates, or does not write at all."""

from typing import Final

from holdem_referee.histories.records import Assumption, UnreadableHandError
from holdem_referee.histories.transcript import ParsedAction, ParsedPost, Seat, Transcript
from holdem_referee.money import CENT, ONE
from holdem_referee.rules.hand import PREFLOP

STAKES_FROM_POSTS: Final = Assumption(
    "stakes-from-posts", "The record does not state the blinds, so they are the sizes posted."
)
UNWRITTEN_BLINDS: Final = Assumption(
    "unwritten-blinds", "The record writes no blinds, so the two players after the button post those of its level."
)
UNNAMED_BETTING: Final = Assumption(
    "unnamed-betting",
    "The record does not name the betting, so it is no limit unless its stakes are a limit game's bets. "
    "Under pot limit the verdict might differ.",
)
BUTTON_FROM_BLINDS: Final = Assumption(
    "button-from-blinds",
    "The stated button is on the first blind, or one or two players too far before it. It is the player just before.",
)
DEAD_BUTTON: Final = Assumption(
    "dead-button-seat", "The record names no seat for a dead button, so it is just before the blinds."
)
UNSTATED_BUTTON: Final = Assumption(
    "unstated-button", "The record puts the button on seat 0, which no table has, so it is where the blinds show."
)
EARLY_LEVEL: Final = Assumption(
    "early-level", "The header gives the level at the hand's end, so the blinds are those posted."
)
LIMIT_BLINDS: Final = Assumption(
    "limit-blinds", "The header gives the bets of a limit game, so the small blind is the one posted."
)

LIVE_SMALL_BLIND: Final = Assumption(
    "live-small-blind", "In a converter's text, a second small blind is live if its player calls just the rest."
)

_MOST_NEWCOMERS: Final = 2
_FULL_TABLE: Final = 10


def first_post(hand: Transcript, kind: str) -> ParsedPost | None:
    for post in hand.posts:
        if post.kind == kind:
            return post
    return None


def posted_in_full(hand: Transcript, kind: str) -> int | None:
    """The size of a blind, unless it is missing or took all that its player had."""
    post = first_post(hand, kind)
    return None if post is None or _posted_all(hand, post.player) else post.amount


def place_dead_button(hand: Transcript) -> None:
    """Some sites show a button on an empty seat by naming no dealer."""
    blinds = [post.player.number for post in hand.posts if post.kind in ("small_blind", "big_blind")]
    if not blinds:
        raise UnreadableHandError("the record has neither a button nor blinds")
    hand.button = blinds[0] - 1 or max(_FULL_TABLE, *[seat.number for seat in hand.seats.values()])
    hand.assumed.append(DEAD_BUTTON)


def place_unstated_button(hand: Transcript) -> None:
    """On the player before the blinds or, heads-up, on the one who is not the big blind."""
    small, order = first_post(hand, "small_blind"), hand.from_button(hand.dealt_in())
    if not (first := small or first_post(hand, "big_blind")):
        return
    place = order.index(first.player)
    if len(order) == 2:
        place -= 0 if small else 1
    else:
        # A small blind who is all in on the ante posts nothing.
        place -= 2 if not small and _posted_all(hand, order[place - 1]) else 1
    hand.button = order[place].number
    hand.assumed.append(UNSTATED_BUTTON)


def move_button_to_blinds(hand: Transcript) -> None:
    """Sites leave a dead button on the small blind, or behind players who were moved in after it."""
    first = first_post(hand, "small_blind") or first_post(hand, "big_blind")
    if first is None or first.player.number == hand.button + 1 or hand.stakes.button_blind:
        return
    order = hand.from_button(hand.dealt_in())
    place = order.index(first.player)
    if len(order) < 3 or (place and first.kind == "big_blind" and _posted_all(hand, order[place - 1])):
        return
    if first.player.number == hand.button or 0 < place <= _MOST_NEWCOMERS:
        hand.button = order[place - 1].number
        hand.assumed.append(BUTTON_FROM_BLINDS)


def pass_over(hand: Transcript, refusers: list[Seat]) -> None:
    """Those who folded before the deal. One whom the blinds went past has no place in the hand at all."""
    order, big = hand.from_button(list(hand.seats.values())), first_post(hand, "big_blind")
    big_blind = order.index(big.player) if big else len(order)
    folds = []
    for player in refusers:
        if order.index(player) < big_blind or len(order) - len(refusers) < 3:
            player.absent = True
        else:
            folds.append(ParsedAction(player, "fold", PREFLOP))
            folds[-1].excuse = "refused to post"
    hand.actions = folds + hand.actions


def find_live_small_blinds(hand: Transcript) -> None:
    """Some sites count a newcomer's small blind towards the call, and converters write it as they find it."""
    for post in [post for post in hand.posts if post.kind == "small_blind"][1:]:
        bet = hand.stakes.big_blind
        for action in hand.actions:
            if action.player is post.player:
                if action.word == "call" and action.street == PREFLOP and action.added == bet - post.amount:
                    post.kind = "live"
                    hand.assumed.append(LIVE_SMALL_BLIND)
                break
            bet = action.amount or bet


def name_all_in_posts(hand: Transcript) -> None:
    """A post of the kind `all_in` stands for whichever forced bet its player could not cover."""
    for post in hand.posts:
        if post.kind == "all_in":
            post.kind = _owed(hand, post)


def _owed(hand: Transcript, short: ParsedPost) -> str:
    antes = {post.player: post.amount for post in hand.posts if post.kind == "ante"}
    if short.player not in antes and short.amount <= max(antes.values(), default=0):
        return "ante"
    kinds = [post.kind for post in hand.posts]
    if "small_blind" in kinds:
        return "live" if "big_blind" in kinds[: hand.posts.index(short)] else "big_blind"
    return "small_blind" if "big_blind" in kinds or kinds.count("all_in") > 1 else "big_blind"


def size_from_posts(hand: Transcript) -> None:
    """A big blind that is all in may be short. The first call in full then gives its size, or else the small blind."""
    stakes, small_post, big_post = hand.stakes, first_post(hand, "small_blind"), first_post(hand, "big_blind")
    if not (small_post or big_post):
        if not first_post(hand, "ante"):
            raise UnreadableHandError("the record neither states the blinds nor posts them")
        stakes.small_blind, stakes.big_blind = 0, max([post.amount for post in hand.posts])
        return
    small, big = small_post.amount if small_post else 0, big_post.amount if big_post else 0
    if not posted_in_full(hand, "big_blind"):
        big = max(big, _first_call(hand) or 2 * small)
    if not posted_in_full(hand, "small_blind"):
        small = max(small, _half(hand, big))
    stakes.small_blind, stakes.big_blind = small, big
    hand.assumed.append(STAKES_FROM_POSTS)


def size_from_limit_bets(hand: Transcript) -> None:
    """A fixed-limit header gives the bets. The big blind is the small bet, and only its post tells the small blind."""
    stakes, small = hand.stakes, posted_in_full(hand, "small_blind")
    low, high = stakes.small_blind, stakes.big_blind
    if small == low and posted_in_full(hand, "big_blind") == high:
        # Some converters put the blinds there after all.
        return
    if small is None or small > low:
        short = [post.amount for post in hand.posts if post.kind == "small_blind" and post.amount <= low]
        small = max([_half(hand, low), *short])
    stakes.small_blind, stakes.big_blind, stakes.small_bet, stakes.big_bet = small, low, low, high
    hand.assumed.append(LIMIT_BLINDS)


def use_level_before(hand: Transcript) -> None:
    """Some sites head a hand with the level at its end. If that rose meanwhile, both blinds were the level before's."""
    stakes, small, big = hand.stakes, posted_in_full(hand, "small_blind"), posted_in_full(hand, "big_blind")
    if big is None and small is not None:
        big = 2 * small
    elif small is None and big is not None:
        small = _half(hand, big)
    if (
        small is not None
        and big is not None
        and small < min(stakes.small_blind, big)
        and big < stakes.big_blind <= 2 * big
    ):
        stakes.small_blind, stakes.big_blind, stakes.ante = small, big, 0
        hand.assumed.append(EARLY_LEVEL)


def post_unwritten(hand: Transcript, *, small_blind: bool) -> None:
    """Heads-up the button posts the small blind. A short stack posts what it has."""
    order = hand.from_button(hand.dealt_in())
    if len(order) == 2 and small_blind:
        order.reverse()
    due = [("small_blind", hand.stakes.small_blind), ("big_blind", hand.stakes.big_blind)]
    for seat, (kind, size) in zip(order, due if small_blind else due[1:], strict=False):
        behind = size if seat.stack is None else seat.stack - hand.posted_by(seat)
        if behind > 0:
            hand.posts.append(ParsedPost(seat, kind, min(size, behind)))
    hand.assumed.append(UNWRITTEN_BLINDS)


def _half(hand: Transcript, size: int) -> int:
    """Rounded down to the cent, or to a whole chip."""
    unit = CENT if hand.splits_to_the_cent or size % ONE else ONE
    return size // (2 * unit) * unit


def _posted_all(hand: Transcript, player: Seat) -> bool:
    return hand.posted_by(player) == player.stack


def _first_call(hand: Transcript) -> int | None:
    """What it took to call before anybody raised."""
    for action in hand.actions:
        if action.word in ("raise", "bet") or (action.street or PREFLOP) != PREFLOP:
            break
        player = action.player
        if action.word == "call" and action.added and hand.posted_by(player) + action.added != player.stack:
            small = [post.amount for post in hand.posts if post.player is player and post.kind == "small_blind"]
            return sum(small) + action.added
    return None
