"""What the referee finds. Amounts are whole chips."""

from dataclasses import dataclass
from typing import Final

from holdem_referee.rules.hand import Hand, Positions
from holdem_referee.rules.player import Player

STANDS: Final = "stands"
CORRECTED: Final = "corrected"
VOID: Final = "void"
LEGAL: Final = "legal"
ILLEGAL: Final = "illegal"
NOT_JUDGED: Final = "not_judged"
COMPLETE: Final = "complete"
IN_PROGRESS: Final = "in_progress"
STOPPED: Final = "stopped"
WAITING: Final = "waiting"
BOUND: Final = "bound"
FREED: Final = "freed"
DEAD_HAND: Final = "dead_hand"
PLAY_ON: Final = "play_on"


@dataclass(slots=True)
class Options:
    """What a player may do in turn. Amounts are street totals."""

    bet_in: int  # what they have in front of them
    call: int | None  # None if they may check
    wager: str | None  # "bet", "raise", or None if they may do neither
    minimum: int = 0
    maximum: int | None = None
    must_wager: bool = False  # they have declared the wager, and only its size is open


@dataclass(slots=True)
class Violation:
    rule: str
    action: int | None
    player: Player | None
    effect: str
    message: str
    remedy: str
    options: Options | None
    late_remedy: str | None = None  # takes the remedy's place if play has gone too far for it
    choices: tuple[str, ...] = ()  # what the floor may choose between


@dataclass(slots=True)
class Decision:
    """The ruling on an irregularity."""

    rule: str
    kind: str
    action: int | None  # None for one that the referee found by itself
    player: Player | None
    street: int | None
    substantial_action: bool
    step: str  # what the dealer does, as a key of `irregularities.wording.STEPS`
    outcome: str  # VOID, DEAD_HAND or PLAY_ON
    cards: list[str]  # those that the whole table saw
    message: str
    remedy: str


@dataclass(slots=True)
class Note:
    rule: str
    action: int | None
    player: Player
    message: str


@dataclass(slots=True)
class Handling:
    """What the dealer does about an action, beyond taking its chips."""

    change: int | None = None  # of the chips pushed
    returned: int | None = None  # of an early action, or of a dead hand's wager
    held: str | None = None  # what became of an early action
    bound_after: int | None = None  # the index of the action after which it was played


# Like `Action`, what every hand makes is not a dataclass.


class Posted:
    __slots__ = ("all_in", "amount", "player", "type")

    def __init__(self, player: Player, kind: str, amount: int) -> None:
        self.player = player
        self.type = kind
        self.amount = amount
        self.all_in = not player.stack


class RuledAction:
    """An action, with the player's chips and the pot as they stand after it."""

    __slots__ = (
        "added",
        "amount",
        "handling",
        "left",
        "options",
        "player",
        "pot",
        "reserve",
        "street",
        "verdict",
        "word",
    )

    def __init__(
        self, player: Player, street: int | None, word: str, pot: int, added: int = 0, options: Options | None = None
    ) -> None:
        self.player = player
        self.street = street
        self.word = word
        self.verdict = LEGAL
        self.amount = player.bet
        self.added = added
        self.left = player.stack
        self.reserve = player.reserve
        self.pot = pot
        self.options = options
        self.handling: Handling | None = None

    def handled(self) -> Handling:
        if self.handling is None:
            self.handling = Handling()
        return self.handling


class Street:
    __slots__ = ("first_to_act", "pot")

    def __init__(self, first_to_act: Player | None, pot: int) -> None:
        self.first_to_act = first_to_act
        self.pot = pot


class Award:
    __slots__ = ("amount", "board", "player", "side")

    def __init__(self, player: Player, amount: int, board: int, side: str) -> None:
        self.player = player
        self.amount = amount
        self.board = board
        self.side = side  # HIGH or LOW


class Pot:
    __slots__ = ("amount", "awards", "contributions", "eligible", "rake")

    def __init__(self, amount: int, contributions: dict[Player, int], eligible: list[Player]) -> None:
        self.amount = amount
        self.contributions = contributions
        self.eligible = eligible
        self.awards: list[Award] = []
        self.rake = 0


class ShowdownHand:
    __slots__ = ("lows", "may_muck", "player", "shown", "strengths")

    def __init__(self, player: Player, shown: bool, strengths: list[int | None], lows: list[int]) -> None:
        self.player = player
        self.shown = shown
        self.strengths = strengths  # by board; None while a card is unknown
        self.lows = lows  # by board; 0 for no low, or none that is known
        self.may_muck = False


@dataclass(slots=True)
class Next:
    waiting_for: str
    street: int
    player: Player | None = None
    options: Options | None = None
    own_turn: Options | None = None  # for a player who was skipped, against the bet that was theirs

    @property
    def on_timeout(self) -> str | None:
        """What is done for a player whose time runs out. One who has declared a wager can no longer check or fold."""
        if self.options and not self.options.must_wager:
            return "check" if self.options.call is None else "fold"
        return "muck" if self.waiting_for == "show" else None


@dataclass(slots=True)
class Discrepancy:
    """In money units, like the claim."""

    field: str
    player: Player | None
    claimed: int
    actual: int
    hint: str | None = None


class Ruling:
    """Made from who and what was dealt. The replay then fills in the betting, the findings and the settlement."""

    def __init__(
        self, hand: Hand, players: list[Player], ring: list[Player], positions: Positions, boards: list[list[str]]
    ) -> None:
        self.hand = hand
        self.players = players  # in the order of the record
        self.ring = ring  # clockwise from the button's left
        self.positions = positions
        self.boards = boards  # as far as the streets reached, with "??" for a missing card

    # The betting
    posts: list[Posted]
    actions: list[RuledAction]
    streets: list[Street]
    pot: int
    current_bet: int
    betting_over: bool

    # The findings
    violations: list[Violation]
    notes: list[Note]
    decisions: list[Decision]
    rules_applied_silently: set[str]

    # The settlement
    status: str
    next: Next | None
    uncalled: tuple[Player, int] | None
    pots: list[Pot]
    showdown: list[ShowdownHand] | None  # in the order of showing
    discrepancies: list[Discrepancy]
