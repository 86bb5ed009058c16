"""Tells a result that a cut in the file has shortened from one that is wrong."""

from holdem_referee.audit.reconciling.attempt import Attempt
from holdem_referee.rules.ruling import COMPLETE, Ruling


def may_be_shortened(attempt: Attempt) -> bool:
    """A cut can make a payout smaller or lose it, but can pay nobody more than their share of the unraked pots."""
    ruling = attempt.ruling
    if ruling.status != COMPLETE:
        return _only_falls_short(ruling)
    unraked = attempt.charged_with(0)
    # Without the summary, there is no telling whether a payout holds its player's uncalled bet.
    owner, bet = unraked.uncalled or (None, 0)
    for one in unraked.discrepancies:
        if one.field == "won" and one.claimed - one.actual > (
            bet * ruling.hand.chip.units if one.player is owner else 0
        ):
            return False
    return bool(ruling.discrepancies)


def _only_falls_short(ruling: Ruling) -> bool:
    return all(one.player is None and one.claimed < one.actual for one in ruling.discrepancies)


def lacks_a_payment(attempt: Attempt) -> bool:
    """Whether each line of a result pays one share of one pot, and some share has no line: just what a cut leaves."""
    ruling, chip = attempt.charged_with(0), attempt.hand.chip.units
    if ruling.status != COMPLETE:
        return bool(attempt.ruling.discrepancies) and _only_falls_short(attempt.ruling)
    owed = [(award.player.name, award.amount * chip) for pot in ruling.pots for award in pot.awards]
    if _pays_only_some(attempt, ruling, owed.copy()):
        return True
    # A pot whose other hands were mucked is one award, which a site pays as a high and a low.
    halves = [(name, share // 2) for name, share in owed for _ in range(2)]
    is_scoop = ruling.hand.game.variant.has_low and all(len(pot.awards) == 1 for pot in ruling.pots)
    return is_scoop and ruling.showdown is not None and _pays_only_some(attempt, ruling, halves)


def _pays_only_some(attempt: Attempt, ruling: Ruling, owed: list[tuple[str, int]]) -> bool:
    result, chip = attempt.transcript.result, attempt.hand.chip.units
    owner, bet = (ruling.uncalled[0].name, ruling.uncalled[1] * chip) if ruling.uncalled else ("", 0)
    # An odd chip may have gone to another winner.
    most_missing = ruling.pot * chip * result.unwritten_rake // 100 + chip
    for player, paid in result.payments:
        for extra in (0, bet if player.name == owner else 0):
            if near := [
                due for due in owed if due[0] == player.name and -chip <= due[1] + extra - paid <= most_missing
            ]:
                owed.remove(min(near))
                bet -= extra
                break
        else:
            if (player.name, paid) != (owner, bet):
                return False
            bet = 0
    unreturned = bet and any(one.player and one.player.name == owner for one in ruling.discrepancies)
    return bool(owed or (unreturned and all(player.name != owner for player, _ in result.payments)))
