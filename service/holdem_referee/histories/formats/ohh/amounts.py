"""The specification's `amount` is the chips that an action adds. Some writers give the street total instead."""

from itertools import product
from typing import Final

from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.records import Assumption
from holdem_referee.histories.transcript import ParsedAction, ParsedPost, Transcript
from holdem_referee.rules.hand import PREFLOP

STREET_TOTALS: Final = Assumption(
    "street-totals", "Amounts are read as street totals, since the hand adds up only in that way."
)

_AS_SPECIFIED: Final[tuple[str, ...]] = ()
_RAISES: Final = ("raise",)
_RAISES_AND_CALLS: Final = ("raise", "call")
_WRITES_TOTALS: Final = "ten-four"


def interpret_amounts(hand: Transcript, site: str) -> None:
    """Another reading than the specification's is taken only if, with it alone, every call and the pot add up."""
    if site == _WRITES_TOTALS:
        _take_as_totals(hand, _RAISES_AND_CALLS)
        return
    as_totals, as_added = hand.posts, _with_straddles_added(hand.posts)
    for totals, posts in product((_AS_SPECIFIED, _RAISES, _RAISES_AND_CALLS), (as_added, as_totals)):
        hand.posts = posts
        if _adds_up(hand, totals):
            if totals or posts is not as_added:
                _take_as_totals(hand, totals)
            return
    hand.posts = as_added


def _with_straddles_added(posts: list[ParsedPost]) -> list[ParsedPost]:
    """In a transcript a straddle's amount holds any blind that the same player posted."""
    blinds = {post.player: post.amount for post in posts if post.kind in ("small_blind", "big_blind", "live")}
    return [
        ParsedPost(post.player, post.kind, post.amount + blinds.get(post.player, 0))
        if post.kind == "straddle"
        else post
        for post in posts
    ]


def _take_as_totals(hand: Transcript, words: tuple[str, ...]) -> None:
    """Those who write totals for calls also write "Raise" for the first bet of a street."""
    hand.assumed.append(STREET_TOTALS)
    opened: set[int | None] = {PREFLOP}
    for action in hand.actions:
        if action.word in words:
            action.amount, action.added = action.added, None
        if "call" in words and action.word in ("bet", "raise") and action.street not in opened:
            action.word = "bet"
            opened.add(action.street)


def _adds_up(hand: Transcript, totals: tuple[str, ...]) -> bool:
    ledger = Ledger(hand)
    for action in hand.actions:
        player = action.player
        ledger.enter(
            ParsedAction(player, action.word, action.street, action.added) if action.word in totals else action
        )
        if action.word == "call" and not ledger.is_all_in(player):
            others = max(ledger.bets[: player.index] + ledger.bets[player.index + 1 :])
            if ledger.bets[player.index] not in (others, max(others, hand.stakes.big_blind)):
                return False
    ledger.close()
    return hand.result.total_pot in (None, ledger.total, ledger.pot)
