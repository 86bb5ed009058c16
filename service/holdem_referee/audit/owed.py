"""What players were underpaid, by the hand and in all."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.histories import Record
from holdem_referee.money import to_text
from holdem_referee.rules.ruling import COMPLETE, STANDS

TOURNAMENT_CHIPS = "chips"
# Formats write a currency by its sign or by its code, and a player's debts in it add up all the same.
_CODES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR"}
_MAY_BE_HIGHER, _MAY_BE_LOWER = 1, 2


class Debt(NamedTuple):
    """In money units, and negative for an overpayment.

    `doubt` has a bit for each way in which unknown cards could move it. A total has the bits of all its parts.
    """

    player: str
    currency: str | None
    units: int
    doubt: int = 0

    @property
    def bound(self) -> str | None:
        """How the size of the true figure compares with this one's, unless they are the same."""
        larger, smaller = (_MAY_BE_LOWER, _MAY_BE_HIGHER) if self.units < 0 else (_MAY_BE_HIGHER, _MAY_BE_LOWER)
        return {larger: "at least", smaller: "at most", larger | smaller: "about"}.get(self.doubt)

    @property
    def amount(self) -> Decimal:
        return Decimal(f"{'-' if self.units < 0 else ''}{to_text(abs(self.units))}")

    @property
    def sentence(self) -> str:
        money = f"{self.bound or ''} {to_text(abs(self.units))} {self.currency or ''}".strip()
        return f"{self.player} was {'overpaid' if self.units < 0 else 'underpaid'} {money}"


@dataclass
class Balance:
    """All that is owed in one currency, with the number of players who are `short` or `ahead`."""

    currency: str | None
    underpaid: int = 0
    short: int = 0
    overpaid: int = 0
    ahead: int = 0
    is_open: bool = False


def by_currency(totals: Iterable[Debt]) -> list[Balance]:
    balances: dict[str | None, Balance] = {}
    for total in totals:
        balance = balances.setdefault(total.currency, Balance(total.currency))
        balance.underpaid += max(total.units, 0)
        balance.short += total.units > 0
        balance.overpaid += max(-total.units, 0)
        balance.ahead += total.units < 0
        balance.is_open |= bool(total.doubt)
    return list(balances.values())


def debts(hand: AuditedHand) -> list[Debt]:
    """None where a violation changed the play, since the record and the rules then pay out different hands."""
    ruling = hand.ruling
    if not ruling or not ruling.discrepancies or any(violation.effect != STANDS for violation in ruling.violations):
        return []
    short: dict[str, tuple[int, int]] = {}
    for one in ruling.discrepancies:
        # A final stack also holds the uncalled bet, so where it is wrong it tells the whole of it.
        if one.player and (one.field == "final_stacks" or one.player.name not in short):
            # While the showdown is open, a hint says that the figure is only the nearest that can be.
            is_bound = ruling.status != COMPLETE and one.hint is not None
            doubt = 0 if not is_bound else _MAY_BE_HIGHER if one.actual > one.claimed else _MAY_BE_LOWER
            short[one.player.name] = one.actual - one.claimed, doubt
    currency = currency_of(hand.record)
    return [Debt(name, currency, units, doubt) for name, (units, doubt) in short.items()]


def currency_of(record: Record) -> str | None:
    written = record.currency
    return TOURNAMENT_CHIPS if record.tournament else written and _CODES.get(written, written)
