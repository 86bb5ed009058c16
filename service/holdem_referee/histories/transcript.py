"""A hand as its record tells it, before anything is judged. Amounts are whole money units.

A hand has many of these objects, so they are plain classes, whose constructors mypyc can compile.
"""

from enum import Enum
from typing import Final

from holdem_referee.cards.variants import HOLDEM
from holdem_referee.histories.records import Assumption, UnreadableHandError

SITTING_OUT: Final = "sitting out"


class Seat:
    """A player who is listed at the table. One who is `absent` is in the hand only if they post, act or hold cards."""

    __slots__ = ("absent", "cards", "index", "name", "number", "stack")

    def __init__(self, number: int, name: str, stack: int | None, absent: bool) -> None:
        self.number = number
        self.name = name
        self.stack = stack
        self.absent = absent
        self.cards: list[str] = []
        self.index = -1  # among the players dealt in, once they are known


class ParsedPost:
    """`kind` is a hand document's type of post or, until `posts.name_posts` has run, `both_blinds` or `all_in`."""

    __slots__ = ("amount", "kind", "player")

    def __init__(self, player: Seat, kind: str, amount: int) -> None:
        self.player = player
        self.kind = kind
        self.amount = amount


class ParsedAction:
    """`amount` is a street total. `excuse` is what the record says kept the player from acting, such as a time-out."""

    __slots__ = ("added", "all_in", "amount", "cards", "excuse", "player", "street", "word")

    def __init__(
        self, player: Seat, word: str, street: int | None, amount: int | None = None, added: int | None = None
    ) -> None:
        self.player = player
        self.word = word
        self.street = street  # None for a show or a muck
        self.amount = amount
        self.added = added
        self.all_in = False
        self.cards: list[str] | None = None
        self.excuse: str | None = None


class Uncalled(Enum):
    """What a format does with an uncalled bet that no line gives back."""

    PAID = "counts it in its owner's winnings"
    LEFT_OUT = "gives it back without a word"
    AS_THE_POT_SHOWS = "does either, and the stated pot shows which"


class Stakes:
    """The game as the record states it, with 0 for what it leaves out."""

    def __init__(self) -> None:
        self.betting = ""
        self.states_blinds = False
        self.small_blind = 0
        self.big_blind = 0
        self.ante = 0
        self.big_blind_ante = 0
        self.min_bet = 0
        self.small_bet = 0
        self.big_bet = 0
        self.cap = 0
        self.house_chips = 0
        self.bomb_pot = False
        self.button_blind = False  # the button posts the big blind, and there is no small one
        self.double_board = False
        self.pot_limit_before_flop = False  # in a game that is otherwise no limit


class Result:
    """What the record says of the payout, and what its format leaves unsaid."""

    def __init__(self) -> None:
        self.ended = False  # the record reaches its result
        self.may_be_cut = False  # even so, the text may stop before all of it
        self.may_lack_payments = False  # the result has no last line to know it by, and nothing follows it
        self.may_lack_play = False  # the result heads the record, whose last rounds may be lost
        self.states_winnings = True
        self.payments: list[tuple[Seat, int]] = []  # one for each line
        self.won: dict[Seat, int] = {}
        self.returned: dict[Seat, int] = {}
        self.final_stacks: dict[Seat, int] = {}
        self.cash_outs: tuple[tuple[Seat, int], ...] = ()  # one for each line: a summary may repeat it
        self.total_pot: int | None = None
        self.rake: int | None = None  # with every other fee
        self.tax = 0  # the part of the rake that one winner pays
        self.pots: list[int] = []  # before rake, main pot first
        self.net_pots: list[int] = []  # after rake
        self.uncalled: tuple[Uncalled, ...] = (Uncalled.AS_THE_POT_SHOWS,)  # the usual way first
        self.odd_low_to_high = False  # tied lows get equal shares, and the high gets what is left
        self.unwritten_rake = 0  # the percentage of the pot that may be missing as rake, if none is stated


class Transcript:
    """`profile` is the site's, and `settings` are those that this one record shows its table to have."""

    def __init__(self, profile: str) -> None:
        self.profile = profile
        self.settings: tuple[tuple[str, bool | int | str], ...] = ()
        self.variant = HOLDEM
        self.stakes = Stakes()
        self.button = 0
        self.dead_small_blind = False
        self.seats: dict[str, Seat] = {}
        self.players: list[Seat] = []  # those dealt in, once the builder has finished
        self.posts: list[ParsedPost] = []
        self.actions: list[ParsedAction] = []
        self.boards: list[list[str]] = []
        self.result = Result()
        self.cancelled = False
        self.states_amounts = True  # of every post and call, so that the record can be added up
        self.marks_streets = True
        self.records_mucks = False
        self.splits_to_the_cent = False
        self.year: int | None = None
        self.assumed: list[Assumption] = []
        self.contradiction: UnreadableHandError | None = None  # the record at odds with itself
        self.other_reading: Transcript | None = None  # of the same text, which counts unless this one is clean

    def contradict(self, message: str, offset: int = 0) -> None:
        self.contradiction = self.contradiction or UnreadableHandError(message, offset)

    def dealt_in(self) -> list[Seat]:
        seats = list(self.seats.values())
        doubtful = set()
        for seat in seats:
            if (seat.absent or seat.stack == 0) and not seat.cards:
                doubtful.add(seat)
        if doubtful:
            for post in self.posts:
                doubtful.discard(post.player)
            for action in self.actions:
                doubtful.discard(action.player)
        return [seat for seat in seats if seat not in doubtful] if doubtful else seats

    def from_button(self, seats: list[Seat]) -> list[Seat]:
        """These seats, clockwise from the button's left."""
        button = self.button
        return sorted(seats, key=lambda seat: (seat.number <= button, seat.number))

    def posted_by(self, player: Seat) -> int:
        return sum([post.amount for post in self.posts if post.player is player])

    def folded(self) -> set[Seat]:
        return {action.player for action in self.actions if action.word == "fold"}

    @property
    def began(self) -> bool:
        """Whether there is a hand to rule on. One that was cancelled for want of a big blind has none."""
        posted = any(post.kind == "big_blind" for post in self.posts) or self.stakes.bomb_pot
        return posted and len(self.players) > 1 and self.button > 0 and self.stakes.big_blind > 0

    def is_walk(self) -> bool:
        """Whether nobody put in a chip by choice."""
        for action in self.actions:  # noqa: SIM110 (a generator costs more than the search)
            if action.amount is not None or action.added is not None:
                return False
        return True
