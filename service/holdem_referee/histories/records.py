"""What the readers hand over, and the ways in which reading fails."""

from typing import Final, Literal, NamedTuple

Outcome = Literal["unreadable", "unsupported"]

_NOBODY: Final[frozenset[str]] = frozenset()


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


class Assumption(NamedTuple):
    """Something that is taken as true to make sense of a record. Reports list these as `habits`, by a lasting `id`."""

    id: str
    statement: str


UNSHOWN_MUCKED: Final = Assumption(
    "unshown-mucked", "A hand that stayed face down against one that was shown is read as mucked."
)


class Bounty(NamedTuple):
    """`cash` is for the `winners` together. A progressive bounty adds the rest of the head to their own."""

    winners: tuple[str, ...]
    knocked_out: str | None
    cash: int
    to_own_head: int = 0


class Tournament:
    """What one hand's record says of its tournament. None is for what it does not say."""

    def __init__(self, id: str | None = None, level: int | None = None) -> None:
        self.id = id
        self.level = level
        self.round: int | None = None  # of a shoot-out, each of which starts the levels again
        self.places: dict[str, int] = {}
        self.heads: dict[str, int] = {}  # the bounty on each player at the start of the hand
        self.bounties: list[Bounty] = []
        self.bought: set[str] = set()  # who re-bought, added on or re-entered
        self.rebuys: bool | None = None
        self.re_entry: bool | None = None
        self.writes_rebuys = False  # whether a re-buy always leaves a line in this site's histories


class Record:
    """Which hand of a file this is, and what is known of it beyond its play. Amounts are money units.

    A reader fills it in as it goes, so that a hand that cannot be read still has its id and table.
    """

    def __init__(self, file: str | None, index: int, line: int) -> None:
        self.file = file
        self.index = index
        self.line = line
        self.followed = False  # by another hand in its file, whose end therefore did not cut this one off
        self.id: str | None = None
        self.site_id: str | None = None  # unique on the whole site, where `id` only counts the hands of a game
        self.table: str | None = None
        self.time: str | None = None
        self.time_zone: str | None = None
        self.currency: str | None = None  # the sign or the code, as it is written
        self.tournament: Tournament | None = None
        self.jackpot: int | None = None  # the part of the rake that the record names as a jackpot drop
        self.fast_fold = False  # each hand has new players under the same table name, as in Zoom
        self.anonymous = False  # a name may be another player's in the next hand
        self.identities: dict[str, str] | None = None  # what then follows each name's player from hand to hand
        self.seats_renumbered = False  # the seats are the reader's own, and shift as players come and go
        self.restarted = False  # the game had stopped for lack of players, and starts again with this hand
        self.ends_early = False  # a hand document says that its history stops short of the result
        # These players' chips may change before the next hand.
        self.cashed_out = _NOBODY
        self.restacked = _NOBODY
        self.newcomers = _NOBODY


class UnreadableFile(ValueError):  # noqa: N818
    """No hand can be read from a file. `holds_hands` is false if it does not look like a hand history at all."""

    def __init__(self, message: str, holds_hands: bool = True) -> None:
        super().__init__(message)
        self.holds_hands = holds_hands


class TooLarge(ValueError):  # noqa: N818
    """A zip or a gzip file unpacks to more than is allowed."""


class DamagedMemberError(Exception):
    """A file in a zip cannot be unpacked."""


class UnreadableHandError(ValueError):
    """A hand's text cannot be understood. `offset` counts lines from the hand's first."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


class UnsupportedHandError(ValueError):
    """A hand of a game that is not refereed, or that cannot be told."""


Refusal = UnreadableHandError | UnsupportedHandError


def quoted(value: object) -> str:
    """A piece of the user's file, short enough for a message."""
    text = str(value)
    return repr(text if len(text) <= 80 else text[:79] + "…")
