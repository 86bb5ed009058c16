"""A hand as recorded: what the referee is asked about.

Amounts are whole chips. A player is an index into `Hand.players`, and a street an index into `STREETS`.
"""

from dataclasses import dataclass
from typing import Final, NamedTuple

from holdem_referee.cards.variants import HOLDEM, Variant
from holdem_referee.money import Chip
from holdem_referee.rules.profiles import Settings

STREETS: Final = ("preflop", "flop", "turn", "river")
PREFLOP: Final = 0
FLOP: Final = 1
TURN: Final = 2
RIVER: Final = 3
BOARD_SIZES: Final = (0, 3, 4, 5)  # by street
WAGERS: Final = frozenset(("bet", "raise", "bet_or_raise", "all_in", "chips"))
IRREGULARITY: Final = "irregularity"
NOBODY: Final = -1  # in place of a player's index


class ContradictionError(ValueError):
    """The record disagrees with itself, in a way that only the replay can see."""

    def __init__(self, path: tuple[str | int, ...], detail: str) -> None:
        super().__init__(detail)
        self.path = path
        self.detail = detail


class Positions(NamedTuple):
    button: int
    small_blind: int | None
    big_blind: int
    dead_small_blind_seat: int | None = None  # beyond the big blind if the button was bought


@dataclass(slots=True)
class RakeSchedule:
    share: tuple[int, int]  # numerator and denominator
    cap: int | None
    no_flop_no_drop: bool
    rounding: str


@dataclass(slots=True)
class Game:
    betting: str
    small_blind: int
    big_blind: int
    min_bet: int
    small_bet: int
    big_bet: int
    ante: int = 0
    big_blind_ante: int = 0
    rake: RakeSchedule | int | list[int] | None = None  # a schedule, a stated total, or a stated amount for each pot
    house_chips: int = 0
    cap: int | None = None
    bomb_pot: bool = False
    variant: Variant = HOLDEM
    button_blind: bool = False  # the button posts `big_blind`, and `small_blind` is 0
    double_board: bool = False  # the hand then has exactly two boards

    @property
    def burns_before_flop(self) -> bool:
        """A double-board bomb pot with five cards each does without, so that eight can play."""
        return not (self.double_board and self.bomb_pot and self.variant.hole_cards >= 5)


# A hand has many of the next three, so they are not dataclasses, whose constructors mypyc cannot compile.


class Post:
    __slots__ = ("amount", "player", "type")

    def __init__(self, player: int, kind: str, amount: int | None) -> None:
        self.player = player
        self.type = kind
        self.amount = amount


class Entrant:
    __slots__ = ("cards", "name", "seat", "stack")

    def __init__(self, name: str, seat: int) -> None:
        self.name = name
        self.seat = seat
        self.stack: int | None = None
        self.cards: list[str] | None = None


class Action:
    __slots__ = (
        "added",
        "amount",
        "cards",
        "chips",
        "declared",
        "floor",
        "player",
        "reason",
        "shown_to",
        "street",
        "word",
    )

    def __init__(self, player: int, word: str, amount: int | None = None, street: int | None = None) -> None:
        self.player = player
        self.word = word
        self.amount = amount
        self.street = street
        self.added: int | None = None
        self.chips: list[int] | None = None  # they come to `added`; empty for the word "chips" with a bare amount
        self.cards: list[str] | None = None
        self.shown_to: list[int] | None = None
        self.reason: str | None = None
        self.floor: str | None = None  # what the floor chose, where a book leaves a choice
        self.declared: str | None = None  # for a wager with no figure: "pot", or "unsized"


class Irregularity(Action):
    """A dealer's error, at the moment when it was noticed. Its player may be NOBODY."""

    __slots__ = ("card", "count", "kind")

    def __init__(self, player: int, kind: str) -> None:
        super().__init__(player, IRREGULARITY)
        self.kind = kind
        self.card: int | None = None  # which of the player's cards, from 1
        self.count: int | None = None  # how many cards were dealt


@dataclass(slots=True)
class Claim:
    """Somebody else's result. In money units and not chips, since a claim may be finer than the chip."""

    won: dict[int, int] | None
    final_stacks: dict[int, int]
    rake: int | None
    total_pot: int | None
    pots: list[int] | None = None
    tolerance: int = 0  # how far a player's `won` or final stack may be from ours


@dataclass(slots=True)
class Hand:
    game: Game
    chip: Chip
    profile: str
    settings: Settings
    players: list[Entrant]
    button: int  # a seat
    posts: list[Post]
    boards: list[list[str]]  # at least one, which may be empty
    deck: list[str]
    actions: list[Action]
    dead_small_blind: bool = False
    previous: Positions | None = None
    stop_at_violation: bool = False
    remedy: bool = False  # the floor puts each mistake right at once
    claimed: Claim | None = None
    id: str | int | None = None
    metadata: dict[str, object] | None = None
    runs: int | None = None  # how many boards the players agreed on
