"""Finds the schedule that most of some hands follow. A few hands that were charged wrongly do not move it."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from math import gcd
from typing import get_args

from holdem_referee.audit.rake.charges import Charge, Stake
from holdem_referee.audit.rake.schedule import SURCHARGES, Drop, DropTaken, Rate, Rounding, Schedule
from holdem_referee.money import CENT, last_place

FEWEST_FLOPS = 30
_FEWEST_RAKED = 20
_FEWEST_AT_A_CAP = 3
_FEWEST_DROPS = 5
_MOST_VOTERS = 1000
_STEPS_IN_CENTS = (5, 10, 25, 50, 100)
# Every twentieth of a percent up to a tenth, and "a cent in every 18" and its like.
_RATES = sorted({Fraction(n, 2000) for n in range(1, 201)} | {Fraction(1, n) for n in range(10, 41)})
_RATE_VALUES = [float(rate) for rate in _RATES]
# How far below and above a rake, in steps, lies the exact share that is rounded to it.
_REACH: dict[Rounding, tuple[float, float]] = {
    "down": (0, 1),
    "half_up": (0.5, 0.5),
    "half_even": (0.5, 0.5),
    "up": (1, 0),
    "nearly_down": (0.1, 0.9),
}
_HAIR = 1e-7  # of a step: it decides the ends of a range, which floats would blur


def fit(charges: list[Charge], stake: Stake) -> Schedule | None:
    """The best there is, which may still be a poor one. None if the hands are too few."""
    flops = [charge for charge in charges if charge.flop]
    raked = [charge for charge in flops if charge.taken]
    if len(flops) < FEWEST_FLOPS:
        return None
    if len(raked) < _FEWEST_RAKED or 20 * len(raked) < len(flops):
        return Schedule((0, 1), (0, 1), "down", CENT, "from_rake") if 10 * len(raked) < len(flops) else None
    voters = raked[:: len(raked) // _MOST_VOTERS + 1]
    _, schedule = max(_candidates(voters, stake), key=lambda candidate: candidate[0])
    schedule.drop = _stated_drop(charges) or _unwritten_drop(flops, schedule)
    if schedule.drop and not schedule.drop.stated:
        schedule.drop_taken = "beside_rake"
    schedule.caps = _caps(raked, schedule, stake)
    schedule.no_flop_no_drop = not _rakes_without_flop(charges, schedule)
    return schedule


def _candidates(raked: list[Charge], stake: Stake) -> Iterator[tuple[int, Schedule]]:
    """For each way to round and to take the drop: the best rate, and how many hands it fits. Plain ways come first."""
    ways: tuple[DropTaken, ...] = get_args(DropTaken) if any(charge.drop for charge in raked) else ("from_rake",)
    roundings = [rounding for rounding in _REACH if rounding != "nearly_down" or stake.format == "ggpoker"]
    for way in ways:
        pots = [charge.pot - charge.drop * (way == "before_rake") for charge in raked]
        rakes = [charge.taken - charge.drop * (way != "from_rake") for charge in raked]
        pairs = Counter(zip(pots, rakes, strict=True))
        for step in _steps(rakes):
            for rounding in roundings:
                votes = _votes(pairs, step, rounding)
                most = max(votes)
                tied = [rate for rate, count in zip(_RATES, votes, strict=True) if count == most]
                roundest = min(tied, key=lambda rate: ((100 * rate).denominator, rate))
                yield most, Schedule(_pair(roundest), _pair(tied[-1]), rounding, step, way)


def _pair(rate: Fraction) -> Rate:
    return rate.numerator, rate.denominator


def _steps(rakes: list[int]) -> list[int]:
    """Coarse ones first: where both fit, rakes that are all round are no accident."""
    steps = [cents * CENT for cents in reversed(_STEPS_IN_CENTS)]
    usual = [step for step in [*steps, CENT] if 10 * sum([rake % step == 0 for rake in rakes]) >= 8 * len(rakes)]
    return usual or [last_place(gcd(*rakes))]


def _votes(pairs: Counter[tuple[int, int]], step: int, rounding: Rounding) -> list[int]:
    """How many hands each rate fits. A hand fits a range of rates, so only the ends of each range are marked."""
    changes = [0] * (len(_RATES) + 1)
    below, above = _REACH[rounding]
    for (pot, rake), hands in pairs.items():
        steps, rest = divmod(rake, step)
        if rest or pot <= 0:
            continue
        even = steps % 2 == 0
        has_low = even if rounding == "half_even" else rounding in ("down", "half_up")
        has_high = even if rounding == "half_even" else not has_low
        low = steps - below + (-_HAIR if has_low else _HAIR)
        high = steps + above + (_HAIR if has_high else -_HAIR)
        changes[bisect_left(_RATE_VALUES, low * step / pot)] += hands
        changes[bisect_right(_RATE_VALUES, high * step / pot)] -= hands
    return list(accumulate(changes[:-1]))


def _stated_drop(charges: list[Charge]) -> Drop | None:
    """The largest that is usual."""
    drops = Counter([charge.drop for charge in charges if charge.drop])
    if not drops:
        return None
    amount = max([drop for drop, hands in drops.items() if 10 * hands >= drops.total()], default=max(drops))
    return Drop(amount, min([charge.pot for charge in charges if charge.drop]), stated=True)


def _unwritten_drop(flops: list[Charge], schedule: Schedule) -> Drop | None:
    """One amount that is added to nearly every pot from some size up, as far as a cap lets it be seen."""
    extras = [(charge.pot, charge.taken - schedule.share(charge)) for charge in flops]
    for amount, hands in Counter([extra for _, extra in extras if extra > CENT]).most_common(1):
        pots = sorted([pot for pot, extra in extras if extra == amount])
        without = sum([extra == 0 and pots[0] <= pot <= pots[-1] for pot, extra in extras])
        if hands >= _FEWEST_DROPS and hands >= 4 * without and pots[0] < pots[-1]:
            return Drop(amount, pots[0], stated=False)
    return None


def _caps(raked: list[Charge], schedule: Schedule, stake: Stake) -> dict[int, int]:
    """For each number of players, a rake at which many pots stop, and which hardly any pass."""
    rakes: dict[int, list[int]] = defaultdict(list)
    stopped: dict[int, Counter[int]] = defaultdict(Counter)
    for charge in raked:
        rake, share = charge.taken - schedule.dropped(charge), schedule.share(charge)
        if rake <= share:
            rakes[charge.players].append(rake)
            if 0 < rake < share - schedule.slack(charge):
                stopped[charge.players][rake] += 1
    caps = {}
    surcharge = SURCHARGES.get(stake.format)
    for players, amounts in sorted(stopped.items()):
        for cap, hands in sorted(amounts.items()):
            if hands >= _FEWEST_AT_A_CAP:
                surcharged = surcharge and round(cap * surcharge.cap)
                passed = sum([rake > cap and rake != surcharged for rake in rakes[players]])
                if 5 * passed <= hands + 1:
                    caps[players] = cap
                    break
    return caps


def _rakes_without_flop(charges: list[Charge], schedule: Schedule) -> bool:
    shares = [(charge, schedule.share(charge)) for charge in charges if not charge.flop]
    raked = sum([charge.taken - charge.drop == share > 0 for charge, share in shares])
    return raked >= _FEWEST_DROPS and 20 * raked >= sum([share > 0 for _, share in shares])
