"""What a report says of the rake: for each site and stake, the hands that followed each schedule, or none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from operator import attrgetter

from holdem_referee.audit.rake.charges import Stake
from holdem_referee.audit.rake.schedule import Schedule
from holdem_referee.cards.variants import HOLDEM, variant_named
from holdem_referee.money import to_text
from holdem_referee.reporting.words import counted

_ROUNDED = {
    "down": "down",
    "half_up": "half up",
    "half_even": "half to even",
    "up": "up",
    "nearly_down": "down (up from over nine tenths)",
}
_DROP_TAKEN = {"from_rake": "out of the rake", "beside_rake": "beside the rake", "before_rake": "before the rake"}
_PERIODS_OPEN = 8  # tables of one stake may follow several schedules side by side


@dataclass
class Period:
    """Amounts are money units, and hold the drop."""

    stake: Stake
    schedule: Schedule | None
    first_day: str | None
    last_day: str | None
    hands: int
    taken: int
    due: int = 0
    overcharged: int = 0
    excess: int = 0
    surcharged: int = 0
    enough_hands: bool = True

    def absorb(self, later: "Period") -> bool:
        """Takes in another period of its stake, if the terms are the same."""
        if self.schedule and later.schedule and (schedule := self.schedule.joined(later.schedule)):
            self.schedule = schedule
        elif self.schedule or later.schedule:
            return False
        days = [day for one in (self, later) for day in (one.first_day, one.last_day) if day]
        self.first_day, self.last_day = min(days, default=None), max(days, default=None)
        self.hands += later.hands
        self.taken += later.taken
        self.due += later.due
        self.overcharged += later.overcharged
        self.excess += later.excess
        self.surcharged += later.surcharged
        self.enough_hands |= later.enough_hands
        return True

    def as_json(self) -> dict[str, object]:
        return {
            **self.stake._asdict(),
            "big_blind": _amount(self.stake.big_blind),
            "first_day": self.first_day,
            "last_day": self.last_day,
            "hands": self.hands,
            "schedule": self.schedule and _schedule_json(self.schedule),
            "statement": self.terms,
            "taken": _amount(self.taken),
            "due": self.schedule and _amount(self.due),
            "overcharged": self.overcharged,
            "excess": _amount(self.excess),
            "surcharged": self.surcharged,
        }

    @property
    def title(self) -> str:
        stake = self.stake
        variant = variant_named(stake.variant, stake.hole_cards)
        title = "" if variant == HOLDEM else f" {variant.full_title}"
        game = f"{stake.format} {stake.betting.replace('_', ' ')}{title}{', fast fold' if stake.fast_fold else ''}"
        blind = f"big blind {to_text(stake.big_blind)} {stake.currency or ''}".rstrip()
        days = " to ".join(dict.fromkeys(filter(None, [self.first_day, self.last_day])))
        return ", ".join(filter(None, [game, blind, days]))

    @property
    def terms(self) -> str:
        schedule = self.schedule
        if schedule is None:
            reason = "No schedule fits" if self.enough_hands else "Too few hands to work out a schedule"
            return f"{reason}, so the rake was not checked against one."
        if not schedule.rate[0]:
            return "No rake."
        parts = [f"{_percent(schedule):f}%, rounded {_ROUNDED[schedule.rounding]} to {to_text(schedule.step)}"]
        parts.append(_caps(schedule))
        parts.append("no flop, no drop" if schedule.no_flop_no_drop else "pots with no flop are raked too")
        if drop := schedule.drop:
            amount = f"{'up to ' if schedule.drop_taken == 'from_rake' else ''}{to_text(drop.amount)}"
            parts.append(
                f"a drop of {amount} {_DROP_TAKEN[schedule.drop_taken]}, from a pot of {to_text(drop.min_pot)}"
            )
        if self.surcharged:
            parts.append(f"the site's higher rate for some winners in {counted(self.surcharged, 'hand')}")
        return "; ".join(parts) + "."

    @property
    def sentence(self) -> str:
        due = f", {to_text(self.due)} due" if self.schedule else ""
        over = f" {counted(self.overcharged, 'hand')} paid {to_text(self.excess)} too much." if self.excess else ""
        return f"{self.title}: {self.terms} {counted(self.hands, 'hand')}: {to_text(self.taken)} taken{due}.{over}"


def joined(periods: Iterable[Period]) -> Iterator[Period]:
    """Each stake's periods come together, in order of time. Those with the same terms become one."""
    for _, of_stake in groupby(periods, attrgetter("stake")):
        held: list[Period] = []
        for period in of_stake:
            if not any(earlier.absorb(period) for earlier in reversed(held)):
                held.append(period)
            if len(held) > _PERIODS_OPEN:
                yield held.pop(0)
        yield from held


def _amount(units: int) -> Decimal:
    return Decimal(to_text(units))


def _percent(schedule: Schedule) -> Decimal:
    numerator, denominator = schedule.rate
    return Decimal(f"{100 * numerator / denominator:.5g}")


def _caps(schedule: Schedule) -> str:
    told = []
    for cap, group in groupby(schedule.caps, schedule.caps.__getitem__):
        players = list(group)
        told.append(f"{to_text(cap)} with {' to '.join(map(str, sorted({players[0], players[-1]})))} players")
    return f"capped at {', '.join(told)}" if told else "no cap seen"


def _schedule_json(schedule: Schedule) -> dict[str, object]:
    drop = schedule.drop
    return {
        "percent": _percent(schedule),
        "rounding": schedule.rounding,
        "step": _amount(schedule.step),
        "caps": [{"players": players, "cap": _amount(cap)} for players, cap in schedule.caps.items()],
        "no_flop_no_drop": schedule.no_flop_no_drop,
        "drop": drop
        and {"amount": _amount(drop.amount), "min_pot": _amount(drop.min_pot), "taken": schedule.drop_taken},
    }
