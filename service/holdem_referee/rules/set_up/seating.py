"""Where the players sit relative to the button, and who is due to post."""

from functools import cache
from operator import attrgetter
from typing import Final

from holdem_referee.rules.hand import Game, Hand, Positions
from holdem_referee.rules.player import Player
from holdem_referee.rules.profiles import Settings
from holdem_referee.rules.ruling import STANDS
from holdem_referee.rules.table import Table

_SEAT: Final = attrgetter("seat")
_ANY_DECK_DEALS: Final = 6  # so many hands of six cards, with two boards and their burns
_LATE_POSITIONS: Final = ("LJ", "HJ", "CO")


def seat_players(hand: Hand) -> Table:
    cap, hole_cards = hand.game.cap, hand.game.variant.hole_cards
    players, after, before = [], [], []  # the last two by where their seat is from the button's
    last_seat, in_order = 0, True
    for entrant in hand.players:
        player = Player(entrant, cap, hole_cards)
        players.append(player)
        if player.seat > hand.button:
            after.append(player)
        else:
            before.append(player)
        if player.seat < last_seat:
            in_order = False
        last_seat = player.seat
    ring = after + before if in_order else sorted(after, key=_SEAT) + sorted(before, key=_SEAT)
    for place, player in enumerate(ring):
        player.place = place
    table = Table(hand, players, ring)
    if len(ring) > hand.settings.max_players:
        table.breach("table.players", STANDS, None, count=str(len(ring)), most=str(hand.settings.max_players))
    elif len(ring) > _ANY_DECK_DEALS and len(ring) > (most := most_dealt(hand.game, hand.settings)):
        table.breach("table.players/deck", STANDS, None, count=str(len(ring)), most=str(most))
    return table


def most_dealt(game: Game, settings: Settings) -> int:
    """To how many players the deck can deal, and leave enough for the board."""
    burns = (3 if game.burns_before_flop else 2) if settings.count_burns else 0
    return (len(game.variant.deck) - (10 if game.double_board else 5) - burns) // game.variant.hole_cards


def blinds_due(table: Table) -> tuple[Player | None, Player]:
    """Who owes the small blind (None if it is dead), and who the big."""
    ring = table.ring
    if table.game.button_blind:
        return None, ring[-1]
    if table.hand.dead_small_blind:
        return None, ring[0]
    if len(ring) == 2 and not table.settings.button_big_blind_heads_up:
        return ring[1], ring[0]
    return ring[0], ring[1]


def positions_of(button: int, small: Player | None, big: Player) -> Positions:
    return Positions(button, small.seat if small else None, big.seat)


def position_names(ring: list[Player], hand: Hand) -> tuple[str, ...]:
    """BTN, SB, BB, UTG and so on, from the button's left. With a dead button, nobody is BTN."""
    if hand.game.button_blind:
        return _position_names(len(ring), ring[-1].seat != hand.button, ())
    if len(ring) == 2:
        return "SB" if hand.settings.button_big_blind_heads_up and not hand.dead_small_blind else "BB", "BTN"
    return _position_names(len(ring), ring[-1].seat != hand.button, ("BB",) if hand.dead_small_blind else ("SB", "BB"))


@cache
def _position_names(count: int, dead_button: bool, blinds: tuple[str, ...]) -> tuple[str, ...]:
    last = [] if dead_button else ["BTN"]
    between = count - len(blinds) - len(last)
    early = max(between - len(_LATE_POSITIONS), min(between, 1))
    late = _LATE_POSITIONS[len(_LATE_POSITIONS) - (between - early) :]
    return *blinds, *(f"UTG+{step}" if step else "UTG" for step in range(early)), *late, *last
