"""Seats the next hand: who plays, what each posts to come in, and what each owes afterwards."""

from dataclasses import dataclass
from typing import Final

from holdem_referee.rules.hand import Game, Positions
from holdem_referee.rules.player import DEEP
from holdem_referee.rules.profiles import Settings
from holdem_referee.rules.set_up.button import between, blind_on_button, bought, moved, small_blind_seat
from holdem_referee.rules.set_up.line_up import LineUp, Rotation

# A key is a rule's id, and after a slash which of its cases this is.
REASONS: Final = {
    "seating.chips": "{name} has no chips.",
    "seating.chips/alone": "{name} has nobody to play with.",
    "seating.sitting-out": "{name} is sitting out.",
    "seating.sitting-out/big": "{name} is sitting out as the big blind passes, and owes it.",
    "seating.sitting-out/small": "{name} is sitting out as the small blind falls on their seat, and owes it.",
    "seating.sitting-out/dealt": "{name} is away, but is dealt in and posts like anybody else.",
    "seating.between": "{name} sits between the button and the small blind, and waits for the button to pass.",
    "seating.missed-blinds": "{name} owes a blind, and waits for the big blind.",
    "seating.missed-blinds/small": "{name} owes a blind, and cannot post it until the small blind has passed.",
    "seating.missed-blinds/post": "{name} posts what they owe: a big blind is live, and a small blind is dead.",
    "seating.missed-blinds/waived": "{name} comes in without posting, since there would be no game otherwise.",
    "seating.buy-button": "{name} buys the button with a big blind and a dead small blind.",
}


@dataclass(slots=True)
class Occupant:
    """A player with a seat. `seat_next_hand` brings `owes` up to date, and fills in the fields after `entry`."""

    name: str
    seat: int
    stack: int | None
    sitting_out: bool
    owes: set[str]
    entry: str
    dealt_in: bool = False
    live: int | None = None
    dead: int | None = None
    reason: str | None = None  # a key of REASONS


def seat_next_hand(
    occupants: list[Occupant], previous: Positions | int, game: Game, settings: Settings
) -> Positions | None:
    """None if fewer than two can play. `previous` is the last hand's positions, or a first hand's button."""
    able = {one.seat: one for one in occupants if one.stack != 0 and (settings.absent_dealt_in or not one.sitting_out)}
    owing = {seat for seat, one in able.items() if one.owes}
    rotation = Rotation(previous, settings)
    if game.button_blind and len(able) > 1:
        return _seat_everyone(occupants, sorted(able), previous, settings)
    line_up = rotation.line_up(sorted(able), owing, {seat for seat in owing if able[seat].entry != "wait"})
    if line_up is None:
        for one in occupants:
            one.reason = "seating.chips/alone" if one.seat in able else _why_unable(one)
        return None
    regular = line_up.positions
    if settings.allow_buy_button and isinstance(previous, Positions) and len(line_up.seats) > 2:
        _sell_button(line_up, list(able.values()), game)
    last = None if isinstance(previous, int) else rotation.last_big_blind(line_up.seats)
    for one in occupants:
        if one.seat in line_up.seats:
            _deal_in(one, line_up, game)
        elif one.seat in able:
            one.reason = _why_waiting(one, regular)
        else:
            one.reason = _why_unable(one)
            # While the button is being bought, the blinds pass nobody.
            if one.sitting_out and not settings.absent_dealt_in and last is not None and line_up.positions is regular:
                _charge(one, last, regular.big_blind)
    return line_up.positions


def _seat_everyone(
    occupants: list[Occupant], seats: list[int], previous: Positions | int, settings: Settings
) -> Positions:
    """With a button blind, the ante is the price of a hand. Nobody waits for a blind, misses one or owes one."""
    for one in occupants:
        if one.seat in seats:
            one.dealt_in, one.owes = True, set()
            one.reason = "seating.sitting-out/dealt" if one.sitting_out else None
        else:
            one.reason = _why_unable(one)
    return blind_on_button(previous, seats) if isinstance(previous, int) else moved(previous, seats, settings, True)


def _sell_button(line_up: LineUp, able: list[Occupant], game: Game) -> None:
    """To the first on the button's left who asks, and who can pay in full."""
    price = game.big_blind + game.small_blind + game.big_blind_ante
    for one in sorted(able, key=lambda one: (one.seat <= line_up.positions.button, one.seat)):
        asks = one.entry == "buy_button" and one.seat not in line_up.seats and _chips(one, game) >= price
        if asks and not game.bomb_pot and (purchase := bought(line_up.positions, one.seat)):
            line_up.positions, line_up.seats = purchase, sorted([*line_up.seats, one.seat])
            one.dead, one.reason = game.small_blind, "seating.buy-button"
            return


def _deal_in(one: Occupant, line_up: LineUp, game: Game) -> None:
    if one.owes and one.seat != line_up.positions.big_blind:
        one.reason = "seating.missed-blinds/waived" if line_up.debts_waived else "seating.missed-blinds/post"
        if not line_up.debts_waived:
            chips = _chips(one, game)
            live = min(game.big_blind, chips) if "big_blind" in one.owes else 0
            dead = min(game.small_blind, chips - live) if "small_blind" in one.owes else 0
            one.live, one.dead = live or None, dead or None
    elif one.sitting_out and one.reason is None:
        one.reason = "seating.sitting-out/dealt"
    one.dealt_in, one.owes = True, set()


def _charge(one: Occupant, last_big_blind: int, big_blind: int) -> None:
    if one.seat == last_big_blind:
        one.owes.add("small_blind")
        one.reason = "seating.sitting-out/small"
    elif between(last_big_blind, one.seat, big_blind):
        one.owes.add("big_blind")
        one.reason = "seating.sitting-out/big"


def _chips(one: Occupant, game: Game) -> int:
    """What they can post once their ante is paid."""
    return max(min(one.stack or DEEP, game.cap or DEEP) - game.ante, 0)


def _why_unable(one: Occupant) -> str:
    return "seating.chips" if one.stack == 0 else "seating.sitting-out"


def _why_waiting(one: Occupant, positions: Positions) -> str:
    if one.owes and one.entry == "wait":
        return "seating.missed-blinds"
    on_small_blind = one.seat == small_blind_seat(positions) or positions.small_blind == positions.button
    return "seating.missed-blinds/small" if one.owes and on_small_blind else "seating.between"
