"""What GGPoker writes in ways of its own."""

from typing import Final

from holdem_referee.histories.records import Assumption, Record
from holdem_referee.histories.transcript import SITTING_OUT, Transcript
from holdem_referee.rules.hand import PREFLOP

ALL_IN_ABSENT: Final = Assumption(
    "all-in-absent", "In a GGPoker tournament, a player who folds though all in on the ante or a blind was away."
)
UNPAID_BLIND: Final = Assumption(
    "unpaid-blind", "In a GGPoker Flipout, a blind that follows an ante of every chip, and comes back, was not posted."
)
TAX_AFTER_PAYOUT: Final = Assumption(
    "tax-after-payout", "Where the payouts and the other fees make the whole pot, the tax was taken afterwards."
)


def settle(hand: Transcript, record: Record) -> None:
    if hand.result.tax:
        _set_tax_apart(hand, record)
    if record.tournament:
        _excuse_all_in_folds(hand)
        _drop_unpaid_blinds(hand)


def _excuse_all_in_folds(hand: Transcript) -> None:
    """The site folds for a player who is away, and never says so."""
    for action in hand.actions:
        player = action.player
        if action.word == "fold" and action.street == PREFLOP and hand.posted_by(player) == player.stack:
            action.excuse = SITTING_OUT
            hand.assumed.append(ALL_IN_ABSENT)


def _drop_unpaid_blinds(hand: Transcript) -> None:
    """In a Flipout all ante their whole stacks, yet the largest may be written as posting a blind as well."""
    antes, returned = {post.player: post.amount for post in hand.posts if post.kind == "ante"}, hand.result.returned
    if not all(antes.get(seat) == seat.stack for seat in hand.dealt_in()):
        return
    for post in [post for post in hand.posts if post.kind in ("small_blind", "big_blind")]:
        if 0 < post.amount <= returned.get(post.player, 0):
            returned[post.player] -= post.amount
            post.amount = hand.stakes.ante = 0
            hand.assumed.append(UNPAID_BLIND)


def _set_tax_apart(hand: Transcript, record: Record) -> None:
    result = hand.result
    fees = (result.rake or 0) - result.tax
    if sum(result.won.values()) + fees == result.total_pot:
        result.rake, result.tax = fees, 0
        record.restacked |= {winner.name for winner in result.won}
        hand.assumed.append(TAX_AFTER_PAYOUT)
