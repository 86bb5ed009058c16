"""A schedule of rake that was worked out from hands, and what it allows. Amounts are money units."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from holdem_referee.audit.rake.charges import Charge, Stake
from holdem_referee.money import CENT

# GGPoker rounds down, unless the share is within a tenth of the next cent.
Rounding = Literal["down", "half_up", "half_even", "up", "nearly_down"]
# A stated drop comes out of the rake; or is added to it; or is taken first, and the rest of the pot is raked.
DropTaken = Literal["from_rake", "beside_rake", "before_rake"]
Rate = tuple[int, int]  # numerator and denominator

# Sites that rake a pot with no flop only after a re-raise have few such hands, and those pots are larger than this.
_BIG_BLINDS_WITHOUT_RERAISE = 4


class Surcharge(NamedTuple):
    """What a site multiplies its rate and its cap by for some winners, with no word in the record."""

    rate: Fraction
    cap: Fraction


SURCHARGES = {
    "pokerstars": Surcharge(Fraction(5, 4), Fraction(5, 4)),
    "ggpoker": Surcharge(Fraction(6, 5), Fraction(5, 3)),
}


class Drop(NamedTuple):
    amount: int
    min_pot: int
    stated: bool


@dataclass
class Schedule:
    rate: Rate
    highest_rate: Rate  # that fits the hands as well, since small pots cannot tell close rates apart
    rounding: Rounding
    step: int  # the rake is a multiple of this
    drop_taken: DropTaken
    drop: Drop | None = None
    caps: dict[int, int] = field(default_factory=dict)  # by players dealt in, where enough hands reached one
    no_flop_no_drop: bool = True

    def share(self, charge: Charge, rate: Rate | None = None) -> int:
        """The percentage of the pot, rounded, before any cap."""
        numerator, denominator = rate or self.rate
        pot = charge.pot - charge.drop if self.drop_taken == "before_rake" else charge.pot
        unit = denominator * self.step
        steps, rest = divmod(pot * numerator, unit)
        if self.rounding == "up":
            steps += rest > 0
        elif self.rounding == "nearly_down":
            steps += 10 * rest > 9 * unit
        elif self.rounding != "down":
            steps += 2 * rest > unit or (2 * rest == unit and (self.rounding == "half_up" or steps % 2 == 1))
        return steps * self.step

    def dropped(self, charge: Charge) -> int:
        """The drop that is due beside the rake."""
        if self.drop is None or self.drop_taken == "from_rake":
            return 0
        if self.drop.stated:
            return min(charge.drop, self.drop.amount)
        return self.drop.amount if charge.flop and charge.pot >= self.drop.min_pot else 0

    def cap(self, players: int) -> int | None:
        """No site caps a short table higher than a fuller one."""
        return self.caps.get(players) or next((cap for seated, cap in self.caps.items() if seated > players), None)

    def due(self, charge: Charge) -> int:
        """The rake and the drop."""
        if self.no_flop_no_drop and not charge.flop:
            return self.dropped(charge)
        return _capped(self.share(charge), self.cap(charge.players)) + self.dropped(charge)

    def slack(self, charge: Charge) -> int:
        """What rounding in another order can explain."""
        return min(self.step, CENT) + self.step * max(charge.awards - 1, 0)

    def excuses(self, charge: Charge, stake: Stake) -> bool:
        """Whether a charge above what is due has an innocent reading."""
        rake, slack = charge.taken - self.dropped(charge), self.slack(charge)
        share, cap = self.share(charge), self.cap(charge.players)
        if self.no_flop_no_drop and not charge.flop:
            reraised = charge.pot > _BIG_BLINDS_WITHOUT_RERAISE * stake.big_blind
            return rake <= slack or (reraised and rake == _capped(share, cap))
        if rake <= _capped(self.share(charge, self.highest_rate), cap) + slack:
            return True
        # Some sites count the players who are seated, and not those who are dealt in.
        return any(rake == min(share, other) for other in self.caps.values()) or self.is_surcharged(charge, stake)

    def is_surcharged(self, charge: Charge, stake: Stake) -> bool:
        surcharge = SURCHARGES.get(stake.format)
        if surcharge is None or not self.rate[0] or (self.no_flop_no_drop and not charge.flop):
            return False
        rake, cap = charge.taken - self.dropped(charge), self.cap(charge.players)
        # The higher rate is either worked out afresh, or laid on the rounded rake.
        rate = self.rate[0] * surcharge.rate.numerator, self.rate[1] * surcharge.rate.denominator
        shares = self.share(charge, rate), round(self.share(charge) * surcharge.rate / self.step) * self.step
        amounts = [_capped(share, cap and round(cap * surcharge.cap / self.step) * self.step) for share in shares]
        if charge.awards > 1:  # only some of the winners may pay it
            return rake <= max(amounts) + self.slack(charge)
        # Too few hands may have reached the cap to show it, and then it is anywhere below the share.
        return rake in amounts or (cap is None and rake < max(amounts) and rake % (5 * self.step) == 0)

    def joined(self, later: "Schedule") -> "Schedule | None":
        """The two as one, unless the terms changed."""
        terms = [
            (one.rate, one.rounding, one.step, one.no_flop_no_drop, one.drop and (one.drop.amount, one.drop_taken))
            for one in (self, later)
        ]
        if terms[0] != terms[1] or any(self.caps.get(players, cap) != cap for players, cap in later.caps.items()):
            return None
        drop = self.drop and later.drop and min(self.drop, later.drop)
        caps = dict(sorted((self.caps | later.caps).items()))
        return Schedule(
            self.rate, self.highest_rate, self.rounding, self.step, self.drop_taken, drop, caps, self.no_flop_no_drop
        )


def _capped(rake: int, cap: int | None) -> int:
    return rake if cap is None else min(rake, cap)
