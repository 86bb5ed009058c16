"""The house's settings, rake table and jackpot drop, laid over one hand."""

from copy import copy
from math import gcd
from typing import Final, NamedTuple

from holdem_referee.audit.hand_document import Document, exact, write_hand
from holdem_referee.audit.reconciling.bounds import excess_rake, rake_taken
from holdem_referee.documents.house import House, RakeRow, first_fit
from holdem_referee.documents.reading import read_hand
from holdem_referee.money import ONE, default_chip, to_text
from holdem_referee.rules.hand import Claim, Hand, RakeSchedule
from holdem_referee.rules.profiles import SITE_PROFILES
from holdem_referee.rules.replay import replay
from holdem_referee.rules.ruling import COMPLETE, Ruling
from holdem_referee.rules.showdown.rake import rake_due

_RAKE_RULE: Final = "pot.rake"


class Raked(NamedTuple):
    """A hand as the house's terms have it. `error` is a fault in what was taken, and `warning` a check left unmade."""

    ruling: Ruling
    error: str | None = None
    warning: str | None = None


def under_house(document: Document, house: House, *, cash: bool) -> Document:
    """The house wins over a hand document. A part that is no object is left for the referee to refuse."""
    if house.rules and ((rules := document.get("rules")) is None or isinstance(rules, dict)):
        is_from_a_site = str((rules or {}).get("profile")) in SITE_PROFILES
        laid_over = house.rules_for_histories if is_from_a_site else house.rules
        document = {**document, "rules": {**(rules or {}), **laid_over}}
    if house.chip and cash and isinstance(game := document.get("game"), dict):
        document = {**document, "game": {**game, "chip": exact(house.chip)}}
    return document


def check_rake(house: House, ruling: Ruling, jackpot: int | None, own_document: Document | None) -> Raked:
    """For a cash hand that was paid out. `jackpot` is the part of its rake that the record calls a drop, if any."""
    hand, units = ruling.hand, ruling.hand.chip.units
    big_blind, players, flop = hand.game.big_blind * units, len(hand.players), len(ruling.streets) > 1
    drop, error = 0, None
    if house.jackpot:
        terms = first_fit(house.jackpot, big_blind, players, hand.game.betting, hand.game.variant.name)
        if terms and ruling.pot * units >= terms.min_pot and (flop or not terms.no_flop_no_drop):
            drop = terms.amount
        if jackpot is not None and jackpot != drop:
            error = f"The record drops {to_text(jackpot)} for the jackpot; by the house's terms it is {to_text(drop)}."
    row = first_fit(house.rake, big_blind, players, hand.game.betting, hand.game.variant.name)
    if row is None:
        return _without_schedule(house, ruling, drop, jackpot, error)
    if ruling.status != COMPLETE:
        return Raked(ruling, error or _wrong_total(ruling, row, drop, own_document))
    if not (ruling.discrepancies or (row.cap or 0) % units or drop % units):
        schedule = _schedule(row, units)
        due = rake_due(schedule, ruling.pot) if flop or not schedule.no_flop_no_drop else 0
        # Most hands are raked rightly, and need no second replay.
        if due * units + drop == rake_of(ruling):
            ruling.rules_applied_silently.add(_RAKE_RULE)
            if not drop and len(ruling.pots) == 1:
                hand.claimed, hand.game.rake = _with_rake_claimed(ruling), schedule
            return Raked(ruling, error)
    return _replayed(ruling, row, drop, error, own_document)


def _without_schedule(house: House, ruling: Ruling, drop: int, jackpot: int | None, error: str | None) -> Raked:
    hand, taken, warning = ruling.hand, rake_taken(ruling), None
    if house.rake:
        stakes = f"{len(hand.players)} players with a big blind of {hand.chip.text(hand.game.big_blind)}"
        warning = f"No row of the rake table fits {stakes}, so the rake was not checked."
    if taken < min(drop, ruling.pot * hand.chip.units):
        error = error or f"The house takes {to_text(taken)} in all; by its terms {to_text(drop)} is for the jackpot."
    elif drop and jackpot is None:
        warning = warning or "With no rake table the jackpot drop cannot be told from the rake, so it was not checked."
    return Raked(ruling, error or excess_rake(ruling, cash=True, drop=drop), warning)


def _wrong_total(ruling: Ruling, row: RakeRow, drop: int, own_document: Document | None) -> str | None:
    """For a showdown that unknown cards leave open."""
    pot = ruling.pot * ruling.hand.chip.units
    chip = _ready_for(ruling, gcd(row.cap or 0, drop), own_document).chip.units
    due, taken = min(rake_due(_schedule(row, chip), pot // chip) * chip + drop, pot), rake_taken(ruling)
    return None if due == taken else f"The house takes {to_text(taken)}; by its terms it is {to_text(due)}."


def _replayed(recorded: Ruling, row: RakeRow, drop: int, error: str | None, own_document: Document | None) -> Raked:
    hand = _ready_for(recorded, gcd(row.cap or 0, drop), own_document)
    hand.game.rake = _schedule(row, hand.chip.units)
    ruling = replay(hand)
    if drop:
        rake, pot = rake_of(ruling), ruling.pot * hand.chip.units
        total = min(rake + drop, pot)
        hand = _ready_for(recorded, total, own_document)
        hand.game.rake = total // hand.chip.units
        ruling = replay(hand)
        wrong = [discrepancy.field for discrepancy in ruling.discrepancies]
        if "rake" in wrong or (wrong and total != rake_of(recorded)):
            error = error or f"The house's terms give {to_text(rake)} of rake and {to_text(drop)} for the jackpot."
    # The terms fix the total. Where that is met, the house may spread it over the pots in its own way.
    if ruling.discrepancies and rake_of(ruling) == rake_of(recorded):
        ruling = recorded
    ruling.rules_applied_silently.add(_RAKE_RULE)
    return Raked(ruling, error)


def rake_of(ruling: Ruling) -> int:
    """In money units."""
    return sum([pot.rake for pot in ruling.pots]) * ruling.hand.chip.units


def written(row: RakeRow) -> Document:
    """As a hand document's `game.rake`."""
    terms: Document = {
        "percent": exact(row.percent),
        "cap": None if row.cap is None else exact(row.cap),
        "no_flop_no_drop": row.no_flop_no_drop,
        "rounding": row.rounding,
    }
    return {name: value for name, value in terms.items() if value is not None}


def _schedule(row: RakeRow, chip: int) -> RakeSchedule:
    cap = None if row.cap is None else row.cap // chip
    return RakeSchedule((row.percent, 100 * ONE), cap, row.no_flop_no_drop is not False, row.rounding or "down")


def _with_rake_claimed(ruling: Ruling) -> Claim | None:
    """A rake that the hand states becomes a claim, to be held against the house's."""
    claim = ruling.hand.claimed
    if ruling.hand.game.rake is None or (claim and claim.rake is not None):
        return claim
    claim = copy(claim) if claim else Claim(None, {}, None, None)
    claim.rake = rake_of(ruling)
    return claim


def _ready_for(recorded: Ruling, amount: int, own_document: Document | None) -> Hand:
    """A copy of the hand that can take another rake, in chips fine enough for an `amount` of it."""
    hand = copy(recorded.hand)
    if amount % hand.chip.units:
        document, chip = own_document or write_hand(hand), default_chip(gcd(amount, hand.chip.units))
        hand = read_hand(under_house(document, House(chip=chip.units), cash=True))
    hand.game, hand.claimed = copy(hand.game), _with_rake_claimed(recorded)
    return hand
