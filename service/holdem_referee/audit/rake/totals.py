"""The rake taken and due in a whole audit, for each currency and each kind of schedule. Amounts are money units."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.owed import currency_of, debts
from holdem_referee.audit.reconciling.bounds import rake_taken
from holdem_referee.money import to_text
from holdem_referee.reporting.words import counted
from holdem_referee.rules.hand import RakeSchedule
from holdem_referee.rules.ruling import Ruling

Against = Literal["stated", "worked_out"] | None
# The currency, the schedule, how many hands, and the rake taken and due.
RakeRow = tuple[str | None, Against, int, int, int]

_SCHEDULES: dict[Against, str] = {
    "stated": "the stated schedule",
    "worked_out": "the schedule that the hands follow",
    None: "no schedule",
}


@dataclass
class RakeTotal:
    currency: str | None
    against: Against
    hands: int = 0
    taken: int = 0
    due: int = 0

    @property
    def schedule(self) -> str:
        return _SCHEDULES[self.against]

    @property
    def difference(self) -> str:
        amount = to_text(abs(self.taken - self.due))
        return "none" if self.taken == self.due else f"{amount} too {'much' if self.taken > self.due else 'little'}"

    @property
    def sentence(self) -> str:
        taken = f"{to_text(self.taken)} {self.currency or ''}".rstrip()
        due = f"{to_text(self.due)} due by" if self.against else "checked against"
        return f"{taken} taken in {counted(self.hands, 'hand')}, {due} {self.schedule}."

    def as_json(self) -> dict[str, object]:
        return {
            "currency": self.currency,
            "against": self.against,
            "hands": self.hands,
            "taken": Decimal(to_text(self.taken)),
            "due": self.against and Decimal(to_text(self.due)),
        }


def rake_row(hand: AuditedHand, ruling: Ruling) -> RakeRow:
    """For a cash hand that takes no part in working out a schedule."""
    currency, rake = currency_of(hand.record), rake_taken(ruling)
    if not (hand.raked_by_house or isinstance(ruling.hand.game.rake, RakeSchedule)):
        return currency, None, 1, rake, 0
    claim = ruling.hand.claimed
    if claim and claim.rake is not None:
        return currency, "stated", 1, claim.rake, rake
    # With no rake written, the house kept whatever the players are short of.
    return currency, "stated", 1, rake + max(sum([debt.units for debt in debts(hand)]), 0), rake


def added_up(rows: Iterable[RakeRow]) -> list[RakeTotal]:
    """Games with no rake, taken or due, are left out."""
    totals: dict[tuple[str | None, Against], RakeTotal] = {}
    for currency, against, hands, taken, due in rows:
        total = totals.get((currency, against)) or totals.setdefault((currency, against), RakeTotal(currency, against))
        total.hands += hands
        total.taken += taken
        total.due += due
    raked = [total for total in totals.values() if total.taken or total.due]
    return sorted(raked, key=lambda total: (total.currency or "", total.against or "~"))
