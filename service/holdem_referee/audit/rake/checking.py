"""Divides the hands of one stake among the schedules that they follow, and finds those that were charged more.

One hand that departs from a schedule is overcharged. A day, a table or a size of pot that departs has other terms.
"""

import json
import pickle
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby, takewhile
from operator import attrgetter
from typing import NamedTuple

from holdem_referee.audit.comparing import FindingRow, Pack, serials
from holdem_referee.audit.rake.charges import Charge, Stake
from holdem_referee.audit.rake.fitting import FEWEST_FLOPS, fit
from holdem_referee.audit.rake.periods import Period
from holdem_referee.audit.rake.schedule import Schedule
from holdem_referee.money import to_text

DATE_LENGTH = len("2000-01-01")
_MOST_SCHEDULES = 6  # in one window
_FEWEST_IN_A_PATTERN = 3
_NEIGHBOURS = 4  # on each side, by size of pot
_DAYS_VOUCHED_FOR = 31
_LONGEST_GAP_IN_DAYS = 120


class Window(NamedTuple):
    """Hands of one stake that are fitted together: those from `start` to `stop` of the rows in `packs`."""

    stake: str  # a JSON array
    packs: list[Pack]
    start: int
    stop: int


class _Reading(NamedTuple):
    """Hands set against a schedule."""

    telling: list[Charge]  # those that paid something, or should have, or saw a flop
    misfits: list[Charge]  # of those, the ones that paid clearly more or less
    over: list[Charge]  # of those, the ones that paid more


def check_windows(windows: list[Window]) -> tuple[list[Period], list[FindingRow]]:
    """This runs in a worker."""
    periods: list[Period] = []
    findings: list[FindingRow] = []
    for window in windows:
        stake = Stake(*json.loads(window.stake))
        for period, over in check(_charges(window), stake):
            periods.append(period)
            if schedule := period.schedule:
                findings += [("overcharged", None, _told(one, schedule), one.hand, one.hand, None) for one in over]
    return periods, findings


def check(charges: list[Charge], stake: Stake) -> list[tuple[Period, list[Charge]]]:
    """Each period with its overcharged hands, from the earliest. `charges` are in the order of play."""
    return [found for era in _eras(charges) for found in _check_era(era, stake)]


def _eras(charges: list[Charge]) -> Iterator[list[Charge]]:
    """Hands say nothing of the terms on the other side of a long gap."""
    era: list[Charge] = []
    before = 0
    for day, of_day in groupby(charges, lambda charge: charge.time[:DATE_LENGTH]):
        if era and _day_number(day) - before > _LONGEST_GAP_IN_DAYS:
            yield era
            era = []
        era += of_day
        before = _day_number(day)
    yield era


def _check_era(charges: list[Charge], stake: Stake) -> list[tuple[Period, list[Charge]]]:
    found: list[tuple[Period, list[Charge]]] = []
    unfitted: list[Charge] = []
    for _ in range(_MOST_SCHEDULES):
        if (schedule := fit(charges, stake)) is None:
            break
        reading = _read(charges, schedule, stake)
        following, others = _divided(charges, reading)
        if others:  # they may have hidden a cap, or swayed the rate
            if (schedule := fit(following, stake)) is None:
                break
            reading = _read(following, schedule, stake)
        if not _holds(schedule, reading, stake):
            unfitted += following
        else:
            over, doubtful = _by_size_of_pot(reading, schedule)
            unfitted += doubtful
            left_out = set(doubtful)
            found.append((_period([one for one in following if one not in left_out], stake, schedule, over), over))
        charges = others
    if unfitted := sorted(unfitted + charges):
        found.append((_period(unfitted, stake, None, []), []))
    return sorted(found, key=lambda one: (one[0].schedule is None, one[0].first_day or ""))


def _holds(schedule: Schedule, reading: _Reading, stake: Stake) -> bool:
    """Few hands may be far from it, and most must meet it to the cent."""
    if 10 * len(reading.over) > len(reading.telling) or 4 * len(reading.misfits) > len(reading.telling):
        return False
    raked = [one for one in reading.telling if one.taken and one.awards == 1] if schedule.rate[0] else []
    off = [one for one in raked if one.taken != schedule.due(one) and not schedule.is_surcharged(one, stake)]
    return 5 * len(off) <= len(raked)


def _charges(window: Window) -> list[Charge]:
    rows = [(first, row) for first, pack, _ in window.packs for row in pickle.loads(pack)][window.start : window.stop]
    copies = {hand for _, _, text in window.packs for hand in serials(text)}
    return sorted([Charge(row[0], first + row[1], *row[2:]) for first, row in rows if first + row[1] not in copies])


def _read(charges: list[Charge], schedule: Schedule, stake: Stake) -> _Reading:
    reading = _Reading([], [], [])
    for charge in charges:
        due = schedule.due(charge)
        if charge.flop or charge.taken or due:
            reading.telling.append(charge)
        if charge.taken > due and not schedule.excuses(charge, stake):
            reading.misfits.append(charge)
            reading.over.append(charge)
        elif charge.flop and charge.taken < due - schedule.slack(charge) and _is_below_any_cap(charge, schedule):
            reading.misfits.append(charge)
    return reading


def _is_below_any_cap(charge: Charge, schedule: Schedule) -> bool:
    """A large pot that paid too little may only have met a cap that too few hands show."""
    return charge.players in schedule.caps or charge.taken % (25 * schedule.step) != 0 or not charge.taken


def _divided(charges: list[Charge], reading: _Reading) -> tuple[list[Charge], list[Charge]]:
    """The hands that the schedule is for, and those of the days, tables and ends that have other terms."""
    if not reading.misfits:
        return charges, []
    at_table = Counter([(one.time[:DATE_LENGTH], one.table) for one in reading.telling])
    misfits = Counter([(one.time[:DATE_LENGTH], one.table) for one in reading.misfits])
    tables = {table for table, count in misfits.items() if _is_pattern(count, at_table[table])}
    days = _other_days(reading, tables)
    # The terms may have changed in the first or the last minutes.
    misfit = set(reading.misfits).__contains__
    runs = list(takewhile(misfit, reading.telling)), list(takewhile(misfit, reversed(reading.telling)))
    ends = {one.hand for run in runs if len(run) >= _FEWEST_IN_A_PATTERN for one in run}
    following: list[Charge] = []
    others: list[Charge] = []
    for one in charges:
        day = one.time[:DATE_LENGTH]
        (others if day in days or (day, one.table) in tables or one.hand in ends else following).append(one)
    return following, others


def _is_pattern(misfits: int, hands: int) -> bool:
    return misfits >= _FEWEST_IN_A_PATTERN + hands / 10 or (misfits > 1 and 2 * misfits > hands)


def _other_days(reading: _Reading, other_tables: set[tuple[str, str]]) -> set[str]:
    """A day of few hands cannot speak for itself, so hands that fit must stand near it, before and after."""
    hands, misfits = (
        Counter([day for one in some if (day := one.time[:DATE_LENGTH], one.table) not in other_tables])
        for some in (reading.telling, reading.misfits)
    )
    days = {day for day, count in misfits.items() if _is_pattern(count, hands[day])}
    days |= {day for day, _ in other_tables if hands[day] < FEWEST_FLOPS}
    sound = [number for day in hands if day not in days and (number := _day_number(day))]
    for day, count in misfits.items():
        if hands[day] < 10 * count and day not in days:
            number = _day_number(day)
            gaps = [other - number for other in sound if 0 < abs(other - number) <= _DAYS_VOUCHED_FOR]
            if not (gaps and min(gaps) < 0 < max(gaps)):
                days.add(day)
    return days


def _day_number(day: str) -> int:
    try:
        return date.fromisoformat(day).toordinal()
    except ValueError:
        return 0


def _by_size_of_pot(reading: _Reading, schedule: Schedule) -> tuple[list[Charge], list[Charge]]:
    """The overcharged hands, and those in doubt since pots of their size do not bear the schedule out."""
    over: list[Charge] = []
    doubtful: list[Charge] = []
    if reading.over:
        flops = sorted([one for one in reading.telling if one.flop], key=attrgetter("pot", "hand"))
        suspects = set(reading.over)
        for one in reading.over:
            (doubtful if one.flop and _in_doubt(one, flops, suspects, schedule) else over).append(one)
    return over, doubtful


def _in_doubt(charge: Charge, flops: list[Charge], suspects: set[Charge], schedule: Schedule) -> bool:
    place = bisect_left(flops, (charge.pot, charge.hand), key=attrgetter("pot", "hand"))
    near = flops[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1]
    if sum([one in suspects for one in near]) > _FEWEST_IN_A_PATTERN:
        return True
    # A game that seems free may rake only its large pots.
    return not schedule.rate[0] and all(one.taken for one in flops[place + 1 : place + _NEIGHBOURS + 1])


def _period(charges: list[Charge], stake: Stake, schedule: Schedule | None, over: list[Charge]) -> Period:
    days = [one.time[:DATE_LENGTH] for one in charges if one.time]
    taken = sum([one.taken for one in charges])
    period = Period(stake, schedule, min(days, default=None), max(days, default=None), len(charges), taken)
    period.enough_hands = schedule is not None or sum([one.flop for one in charges]) >= FEWEST_FLOPS
    if schedule:
        period.overcharged, period.excess = len(over), sum([one.taken - schedule.due(one) for one in over])
        for one, due in _dues(charges, schedule):
            surcharged = one.taken > due + schedule.slack(one) and schedule.is_surcharged(one, stake)
            period.surcharged += surcharged
            period.due += one.taken if surcharged else due
    return period


def _dues(charges: list[Charge], schedule: Schedule) -> Iterator[tuple[Charge, int]]:
    """Where the cap is not known, or only some pots with no flop are raked, a lower charge is taken as what was due."""
    for one in charges:
        due = schedule.due(one)
        yield one, due if one.flop and one.players in schedule.caps else min(due, one.taken)


def _told(charge: Charge, schedule: Schedule) -> str:
    taken, pot, due = map(to_text, (charge.taken, charge.pot, schedule.due(charge)))
    return f"The house took {taken} from a pot of {pot}; the rake that the other hands follow is {due}."
