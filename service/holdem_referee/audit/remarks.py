"""What a history says of a hand that bears on its audit, and that a hand document has no field for.

It goes in the document's `metadata.record`, so that the converted hand gets the verdict that its history got.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from holdem_referee.histories.records import Assumption, UnreadableHandError
from holdem_referee.histories.values import amount
from holdem_referee.money import to_text


class Remarks(NamedTuple):
    """Amounts are in money units."""

    jackpot_drop: int | None = None
    cash_outs: Sequence[tuple[str, int]] = ()
    habits: Sequence[Assumption] = ()

    def written(self) -> dict[str, object]:
        members = {
            "jackpot_drop": None if self.jackpot_drop is None else to_text(self.jackpot_drop),
            "cash_outs": [{"player": name, "amount": to_text(paid)} for name, paid in self.cash_outs],
            "habits": dict(self.habits),
        }
        return {name: value for name, value in members.items() if value}


def read_remarks(written: Any) -> Remarks:
    """`metadata` is the user's to fill, so a `record` of any other shape says nothing."""
    try:
        return Remarks(
            amount(written["jackpot_drop"]) if "jackpot_drop" in written else None,
            [(str(one["player"]), amount(one["amount"])) for one in written.get("cash_outs", ())],
            [Assumption(id, str(statement)) for id, statement in written.get("habits", {}).items()],
        )
    except (AttributeError, LookupError, TypeError, UnreadableHandError):
        return Remarks()
