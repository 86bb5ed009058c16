"""A cancelled hand is void: each player gets back what they put in, and the house takes nothing."""

from typing import Final

from holdem_referee.audit.reconciling.attempt import Attempt
from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.records import UnreadableHandError
from holdem_referee.histories.transcript import Seat, Transcript
from holdem_referee.money import to_text
from holdem_referee.rules.hand import NOBODY, Claim, ContradictionError, Irregularity
from holdem_referee.rules.replay import replay
from holdem_referee.rules.ruling import VOID, Ruling

REFUNDED: Final = "The hand was cancelled, and everybody got their chips back."
NO_REFUNDS: Final = "The hand is void, and the record does not say that everybody got their chips back."


class Refunds:
    """`net` is what each player gained by the hand, for those who staked nothing or whose refund the record gives."""

    def __init__(self, transcript: Transcript) -> None:
        result, put_in = transcript.result, _put_in(transcript)
        self.net: dict[Seat, int] = {}
        self.fault = f"The hand was cancelled, but the house took {to_text(result.rake)}." if result.rake else None
        for player in transcript.seats.values():
            staked = put_in[player.index] if player.index >= 0 else 0
            won = result.won.get(player, 0) + dict(result.cash_outs).get(player, 0)
            paid, before, after = won + result.returned.get(player, 0), player.stack, result.final_stacks.get(player)
            # A returned bet that is less than the stake may have gone back before the hand was called off.
            if won or paid >= staked:
                self._enter(player, paid - staked, f"put in {to_text(staked)} and got {to_text(paid)}")
            if before is not None and after is not None and not self.net.get(player):
                self._enter(player, after - before, f"went from {to_text(before)} to {to_text(after)}")
        # A record with no stakes, or with a pot that they do not make, has lost some lines.
        is_whole = any(put_in) and (result.total_pot or 0) <= sum(put_in)
        self.all_stated = is_whole and len(self.net) == len(transcript.seats)

    def _enter(self, player: Seat, net: int, told: str) -> None:
        self.net[player] = net
        if net and not self.fault:
            self.fault = f"The hand was cancelled, but {player.name} {told}."


def void_ruling(attempt: Attempt, refunds: Refunds) -> Ruling | None:
    """On the play up to the cancellation. None if the hand never began, or was over by then."""
    transcript = attempt.transcript
    if not transcript.began:
        return None
    voided = Irregularity(NOBODY, "voided")
    voided.reason = "cancelled by the site"
    stacks = {
        player.index: player.stack + net
        for player, net in refunds.net.items()
        if player.index >= 0 and player.stack is not None and player.stack + net >= 0
    }
    try:
        hand = attempt.hand
        hand.actions.append(voided)
        won: dict[int, int] | None = {} if refunds.all_stated and not refunds.fault else None
        hand.claimed = Claim(won, stacks, attempt.rake, None) if stacks or won is not None else None
        ruling = replay(hand)
    except (UnreadableHandError, ContradictionError):
        return None
    return ruling if ruling.status == VOID else None


def _put_in(transcript: Transcript) -> list[int]:
    if not transcript.players:
        return []
    ledger = Ledger(transcript)
    for action in transcript.actions:
        if action.amount is not None or action.added is not None:
            ledger.enter(action)
    return ledger.put_in
