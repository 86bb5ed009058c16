"""How the button and the blinds move from one hand to the next.

`moved` is the one source: `next_hand`, the rule `button.moves`, a seating and the audit all ask it.
"""

from holdem_referee.rules.hand import Positions
from holdem_referee.rules.knockouts import is_busted
from holdem_referee.rules.player import Player
from holdem_referee.rules.profiles import Settings
from holdem_referee.rules.ruling import COMPLETE, STANDS, VOID, Ruling
from holdem_referee.rules.set_up.seating import blinds_due, positions_of
from holdem_referee.rules.table import Table


def moved(previous: Positions, seats: list[int], settings: Settings, button_blind: bool = False) -> Positions:
    """The positions that follow `previous`, for two or more players in `seats`, which are sorted."""
    if button_blind:
        return blind_on_button(next_seat(seats, previous.button), seats)
    previous = resumed(previous, seats)
    big = next_seat(seats, previous.big_blind)
    if len(seats) == 2:
        other = next_seat(seats, big)
        return Positions(other, other, big)
    if settings.button_rule == "moving" and not _joined_behind_heads_up(previous, seats):
        return from_button(next_seat(seats, previous.button), seats)
    small = previous.big_blind
    button = small_blind_seat(previous)
    if button == big or not between(button, small, big):
        # The big blind has come right round to the button. Nobody has both, so a newcomer has the button.
        button = _last_before(seats, small)
    elif settings.button_advances and button not in seats:
        button = small - 1 if small > 1 else _last_before(sorted([*seats, button]), small)
    return Positions(button, small, big) if small in seats else Positions(button, None, big, small)


def from_button(button: int, seats: list[int]) -> Positions:
    small = next_seat(seats, button)
    return Positions(button, small, next_seat(seats, small))


def blind_on_button(button: int, seats: list[int]) -> Positions:
    """If the button's seat is empty, the player who acts last posts."""
    return Positions(button, None, _last_before(seats, button + 1))


def bought(regular: Positions, buyer: int) -> Positions | None:
    """The buyer posts both blinds, and the small blind that was due waits a hand. None if they sit elsewhere."""
    small = small_blind_seat(regular)
    if small == regular.button or not between(regular.button, buyer, small):
        return None
    return Positions(regular.button, None, buyer, small)


def resumed(previous: Positions, seats: list[int]) -> Positions:
    """After a button was bought, the blinds go on from where they were held, unless the buyer would be next."""
    button, _, buyer, held = previous
    if held is None or not between(buyer, held, button):
        return previous
    return Positions(button, None, buyer) if next_seat(seats, held) == buyer else Positions(button, buyer, held)


def small_blind_seat(positions: Positions) -> int:
    """Where it fell, posted or dead. Where the record does not say, the button's seat."""
    seat = positions.dead_small_blind_seat if positions.small_blind is None else positions.small_blind
    return positions.button if seat is None else seat


def follows(
    previous: Positions, actual: Positions, seats: list[int], settings: Settings, button_blind: bool = False
) -> bool:
    """Whether `actual` is what `moved` gives, or differs only where a house has a choice."""
    due = moved(previous, seats, settings, button_blind)
    if actual[:3] == due[:3]:
        return True
    if button_blind:
        return _same_order(actual.button, due.button, seats)
    if actual.dead_small_blind_seat is not None and actual == _as_bought(previous, actual.big_blind, seats, settings):
        return True
    if settings.button_rule == "moving":
        # The blinds only follow the button, and a house may leave the small one dead.
        button = due.button if len(seats) == 2 else next_seat(seats, previous.button)
        return actual.button == button or (actual.button not in seats and _same_order(actual.button, button, seats))
    if actual[1:3] != due[1:3]:
        return False
    if actual.button not in seats:
        return _same_order(actual.button, due.button, seats)
    if len(seats) == 2:
        return False
    if previous.small_blind is None:
        # The button may stay, or go to the dead small blind's seat, which an older record does not give.
        unknown = previous.dead_small_blind_seat is None and between(previous.button, actual.button, previous.big_blind)
        if unknown or actual.button == previous.button:
            return True
    # An advancing button may stop on the last newcomer whom it lets in.
    advanced = settings.button_advances and between(small_blind_seat(previous), actual.button, previous.big_blind)
    return advanced and small_blind_seat(previous) not in seats


def next_hand(ruling: Ruling) -> Positions | None:
    """The positions for those who have chips left once the hand is paid, if they are two or more."""
    if ruling.status == VOID:
        return _dealt_again(ruling)
    seats = sorted([player.seat for player in ruling.ring if not is_busted(player)])
    if ruling.status != COMPLETE or len(seats) < 2:
        return None
    return moved(ruling.positions, seats, ruling.hand.settings, ruling.hand.game.button_blind)


def _dealt_again(ruling: Ruling) -> Positions | None:
    """The same, unless the button was the mistake. Only the hand before can then say where it belongs."""
    hand = ruling.hand
    misplaced = any(one.kind == "misplaced_button" for one in ruling.decisions)
    if not misplaced and all(violation.rule != "button.moves" for violation in ruling.violations):
        return ruling.positions
    seats = sorted([player.seat for player in ruling.ring])
    return moved(hand.previous, seats, hand.settings, hand.game.button_blind) if hand.previous else None


def check_button(table: Table, previous: Positions) -> None:
    seats = sorted([player.seat for player in table.ring])
    actual = placed(table, *blinds_due(table))
    if not follows(previous, actual, seats, table.settings, table.game.button_blind):
        due = moved(previous, seats, table.settings, table.game.button_blind)
        table.breach("button.moves", STANDS, None, previous=_told(previous), due=_told(due), actual=_told(actual))


def placed(table: Table, small: Player | None, big: Player) -> Positions:
    """A hand's own positions. Only the hand before can tell on which seat a dead small blind fell."""
    hand = table.hand
    if small is not None or hand.previous is None or hand.game.button_blind:
        return positions_of(hand.button, small, big)
    seats = sorted([player.seat for player in table.ring])
    if any(post.type == "dead" and table.players[post.player] is big for post in hand.posts):
        purchase = _as_bought(hand.previous, big.seat, seats, table.settings)
        if purchase and purchase.button == hand.button:
            return purchase
    fell_on = resumed(hand.previous, seats).big_blind
    return Positions(hand.button, None, big.seat, fell_on if between(hand.button, fell_on, big.seat) else None)


def between(start: int, seat: int, end: int) -> bool:
    """Whether `seat` is passed on the way clockwise from `start` to `end`."""
    return start < seat < end if start < end else seat > start or seat < end


def next_seat(seats: list[int], after: int) -> int:
    for seat in seats:
        if seat > after:
            return seat
    return seats[0]


def _last_before(seats: list[int], before: int) -> int:
    return max([seat for seat in seats if seat < before], default=seats[-1])


def _same_order(button: int, other: int, seats: list[int]) -> bool:
    return next_seat(seats, button) == next_seat(seats, other)


def _joined_behind_heads_up(previous: Positions, seats: list[int]) -> bool:
    """Were the button to move on, it would take the big blind away from the newcomer for as long as they waited."""
    both_stayed = previous.button == previous.small_blind and previous.button in seats and previous.big_blind in seats
    return both_stayed and next_seat(seats, previous.big_blind) != previous.button


def _as_bought(previous: Positions, buyer: int, seats: list[int], settings: Settings) -> Positions | None:
    others = [seat for seat in seats if seat != buyer]
    return bought(moved(previous, others, settings), buyer) if settings.allow_buy_button and len(others) > 2 else None


def _told(positions: Positions) -> str:
    button, small, big, _ = positions
    if small is None and big == button:
        return f"the button and its blind on seat {button}"
    small_blind = "no small blind" if small is None else f"the small blind on seat {small}"
    return f"the button on seat {button}, {small_blind} and the big blind on seat {big}"
