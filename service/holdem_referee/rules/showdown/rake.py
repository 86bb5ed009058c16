"""The house's share of each pot."""

from holdem_referee.rules.hand import ContradictionError, RakeSchedule
from holdem_referee.rules.ruling import Pot
from holdem_referee.rules.table import Table


def take_rake(table: Table, pots: list[Pot]) -> None:
    rake = table.game.rake
    if rake is None:
        return
    if isinstance(rake, int) and len(pots) == 1 and rake <= pots[0].amount:
        pots[0].rake = rake
        return
    amounts = [pot.amount for pot in pots]
    if not isinstance(rake, RakeSchedule):
        shares = _as_stated(table, rake, amounts)
    elif rake.no_flop_no_drop and len(table.streets) == 1:
        return
    else:
        shares = _by_schedule(rake, amounts)
    for pot, share in zip(pots, shares, strict=True):
        pot.rake = share


def total_rake(table: Table) -> int:
    """What the house takes from a hand that goes to a showdown, whoever wins it."""
    rake = table.game.rake or 0
    if isinstance(rake, RakeSchedule):
        return rake_due(rake, table.pot)
    return min(rake if isinstance(rake, int) else sum(rake), table.pot)


def _as_stated(table: Table, rake: int | list[int], amounts: list[int]) -> list[int]:
    if isinstance(rake, int):
        if rake <= sum(amounts):
            return _spread(rake, amounts)
    elif len(rake) == len(amounts) and all(share <= amount for share, amount in zip(rake, amounts, strict=True)):
        return rake
    # A violation may have changed the pots that the rake was taken from, and the misfit is then its echo.
    if table.violations:
        return _spread(min(rake if isinstance(rake, int) else sum(rake), sum(amounts)), amounts)
    listed = ", ".join(map(table.hand.chip.text, amounts)) or "none"
    raise ContradictionError(
        ("game", "rake", "amount"),
        f"This rake does not fit the pots ({listed}). Give a total, or an amount for each, no larger than they are.",
    )


def rake_due(schedule: RakeSchedule, total: int) -> int:
    """The schedule's share of this many chips, rounded and capped."""
    numerator, denominator = schedule.share
    due, rest = divmod(total * numerator, denominator)
    half_goes_up = schedule.rounding == "half_up" or due % 2 == 1
    if schedule.rounding != "down" and (2 * rest > denominator or (2 * rest == denominator and half_goes_up)):
        due += 1
    return due if schedule.cap is None else min(due, schedule.cap)


def _by_schedule(schedule: RakeSchedule, amounts: list[int]) -> list[int]:
    """Each pot, main first, pays what it adds to the rake of the running total."""
    shares, total, taken = [], 0, 0
    for amount in amounts:
        total += amount
        due = rake_due(schedule, total)
        shares.append(due - taken)
        taken = due
    return shares


def _spread(rake: int, amounts: list[int]) -> list[int]:
    """In proportion, rounded down. The rest comes from the main pot, or from the next if that runs out."""
    total = sum(amounts)
    shares = [rake * amount // total for amount in amounts]
    for number, amount in enumerate(amounts):
        shares[number] = min(shares[number] + rake - sum(shares), amount)
    return shares
