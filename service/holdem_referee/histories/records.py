"""What the readers hand over, and the ways in which reading fails."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

Amount = int | Decimal
Document = dict[str, Any]
Outcome = Literal["unreadable", "unsupported"]


class Excerpt(NamedTuple):
    """The text of one hand, and its place: `index` counts from 0 and `line` from 1, both within `file`.

    `outcome` and `error` are set when the text is already known not to be a hand that can be judged.
    """

    file: str | None
    format: str
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    line: int
    text: str
    outcome: Outcome | None = None
    error: str | None = None
    is_last: bool = False  # no other hand follows it in its file


class Habit(NamedTuple):
    """Something that a reader assumed, and that changes the record. The `id` is published, so it is never reused."""

    id: str
    statement: str


class Bounty(NamedTuple):
    """`cash` is for the `winners` together. A progressive bounty adds the rest of the head to their own."""

    winners: tuple[str, ...]
    knocked_out: str | None
    cash: Amount
    to_own_head: Amount = 0


@dataclass(slots=True)
class Tournament:
    """What one hand's record says of its tournament. None is for what it does not say."""

    id: str | None = None
    level: int | None = None
    round: int | None = None  # of a shoot-out, each of which starts the levels again
    places: dict[str, int] = field(default_factory=dict)
    heads: dict[str, Amount] = field(default_factory=dict)  # the bounty on each player at the start of the hand
    bounties: list[Bounty] = field(default_factory=list)
    bought: set[str] = field(default_factory=set)  # who re-bought, added on or re-entered
    rebuys: bool | None = None
    re_entry: bool | None = None
    writes_rebuys: bool = False  # whether a re-buy always leaves a line in this site's histories


@dataclass(slots=True)
class Record:
    """One hand of a file: a `document`, or else an `outcome` and the `error` that explains it."""

    file: str | None
    index: int
    line: int
    id: str | None = None
    table: str | None = None
    time: str | None = None
    document: Document | None = None
    outcome: Outcome | None = None
    error: str | None = None
    habits: list[Habit] = field(default_factory=list)
    tournament: Tournament | None = None
    jackpot: Amount | None = None  # the part of the claimed rake that the record names as a jackpot drop
    currency: str | None = None  # the sign or the code, as it is written
    anonymous: bool = False  # whether a name may be another player's in the next hand


class UnreadableFile(ValueError):  # noqa: N818
    """No hand can be read from a file. `holds_hands` is false if it does not look like a hand history at all."""

    def __init__(self, message: str, holds_hands: bool = True) -> None:
        super().__init__(message)
        self.holds_hands = holds_hands


class TooLarge(ValueError):  # noqa: N818
    """A zip unpacks to more than is allowed."""


class DamagedMemberError(Exception):
    """A file in a zip cannot be unpacked."""


class UnreadableHandError(ValueError):
    """A hand's text cannot be understood. `offset` counts lines from the hand's first."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


class UnsupportedHandError(ValueError):
    """A hand of another game, or one that was cancelled."""


def quoted(value: object) -> str:
    """A piece of the user's file, short enough for a message."""
    text = str(value)
    return repr(text if len(text) <= 80 else text[:79] + "…")
