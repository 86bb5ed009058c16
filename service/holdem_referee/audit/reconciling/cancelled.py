"""A cancelled hand moves no money: each player gets back what they put in, and the house takes nothing."""

from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.transcript import Transcript
from holdem_referee.money import to_text


def money_moved(transcript: Transcript) -> str | None:
    """The first sign that it did. A refund need not be written, but one that is written must be the whole stake."""
    result, put_in = transcript.result, _put_in(transcript)
    if result.rake:
        return f"The hand was cancelled, but the house took {to_text(result.rake)}."
    for player in transcript.seats.values():
        staked = put_in[player.index] if player.index >= 0 else 0
        won = result.won.get(player, 0) + dict(result.cash_outs).get(player, 0)
        paid = won + result.returned.get(player, 0)
        # An uncalled bet may have gone back before the hand was called off.
        if paid > staked or (won and paid < staked):
            return f"The hand was cancelled, but {player.name} put in {to_text(staked)} and got {to_text(paid)}."
        before, after = player.stack, result.final_stacks.get(player)
        if before is not None and after is not None and after != before:
            return f"The hand was cancelled, but {player.name} went from {to_text(before)} to {to_text(after)}."
    return None


def _put_in(transcript: Transcript) -> list[int]:
    if not transcript.players:
        return []
    ledger = Ledger(transcript)
    for action in transcript.actions:
        if action.amount is not None or action.added is not None:
            ledger.enter(action)
    return ledger.put_in
