"""What each cash hand was charged, and the stake that it is compared within. Amounts are money units."""

from typing import NamedTuple

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.house import rake_of
from holdem_referee.audit.owed import currency_of
from holdem_referee.rules.hand import RakeSchedule
from holdem_referee.rules.ruling import Ruling

# The fields of a `Stake` and of a `Charge`. Plain tuples are several times as quick to make and to pickle.
StakeRow = tuple[str, str | None, str, int, bool, str, int]
ChargeRow = tuple[str, int, str, int, int, int, int, bool, int]


class Stake(NamedTuple):
    format: str
    currency: str | None
    betting: str
    big_blind: int
    fast_fold: bool
    variant: str = "holdem"
    hole_cards: int = 2


class Charge(NamedTuple):
    """Charges sort into the order of play."""

    time: str
    hand: int  # its serial in the audit
    table: str
    pot: int
    taken: int  # the rake and the drop, without a tax that the record names
    drop: int  # the part of that which the record names as a jackpot drop
    players: int
    flop: bool
    awards: int  # each may have been rounded on its own


def has_unchecked_rake(hand: AuditedHand, ruling: Ruling) -> bool:
    """Whether it is a sound cash hand that neither the house nor its own document gave a schedule."""
    if hand.outcome != "clean" or hand.record.tournament or hand.raked_by_house:
        return False
    return not isinstance(ruling.hand.game.rake, RakeSchedule)


def stake_of(hand: AuditedHand, ruling: Ruling, format: str) -> StakeRow:
    record, game = hand.record, ruling.hand.game
    big_blind, variant = game.big_blind * ruling.hand.chip.units, game.variant
    return format, currency_of(record), game.betting, big_blind, record.fast_fold, variant.name, variant.hole_cards


def charge_of(hand: AuditedHand, ruling: Ruling, index: int) -> ChargeRow:
    record = hand.record
    table = "" if record.fast_fold else record.table or ""
    pot, taken = ruling.pot * ruling.hand.chip.units, max(rake_of(ruling) - hand.tax, 0)
    flop, awards = len(ruling.streets) > 1, sum([len(pot.awards) for pot in ruling.pots])
    return record.time or "", index, table, pot, taken, record.jackpot or 0, len(ruling.players), flop, awards
