"""What carries from one hand at a table to the next. Amounts are in money units."""

from datetime import datetime, timedelta
from typing import NamedTuple

from holdem_referee.rules.hand import Positions


class Stage(NamedTuple):
    """Where a hand stands in its tournament. None is for what the record does not say."""

    tournament: str | None
    round: int | None
    level: int | None
    game: tuple[str, str]  # the variant and the betting
    blinds: tuple[int, int]
    bought: list[str]  # the players who re-bought, added on or re-entered
    may_buy_unseen: bool | None  # whether chips can be bought with no line in the record
    placed: dict[str, int]  # the places given, where that alone does not prove a player out for good


class Seating(NamedTuple):
    """`players` has each one's seat, name, and stacks before and after, under what follows them from hand to hand."""

    number: int | None
    counts_the_table: bool  # whether the number is a count of this table's hands, so that a jump is a gap
    time: str | None
    antes: bool  # whether every player paid one
    positions: Positions
    # The profile, its `button_rule`, `button_advances` and `allow_buy_button`, and whether the game starts again here.
    button_settings: tuple[str, str, bool, bool, bool]
    players: dict[str, tuple[int, str, int | None, int | None]]
    renumbered: bool  # whether the seats are the reader's own, and shift as players come and go
    stage: Stage | None
    redeal: int | None = None  # after a void hand, the seat of the next button, or 0 if that is not known


def pause(start: str | None, end: str | None) -> timedelta:
    """Between the times of two hands, and 0 where the record does not say. A history keeps one time zone."""
    try:
        first, second = (datetime.fromisoformat((time or "")[: len("2000-01-01 00:00:00")]) for time in (start, end))
        return second - first
    except (ValueError, TypeError):
        return timedelta()
