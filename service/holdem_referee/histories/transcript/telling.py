"""A hand as a site tells it: every post, action and payout, before any of it is interpreted."""

from dataclasses import dataclass, field
from typing import NamedTuple

from holdem_referee.documents.limits import MAX_POSTS
from holdem_referee.histories.records import Amount, Document, Habit, Tournament, UnreadableHandError

SITTING_OUT = "sitting out"


@dataclass(slots=True)
class Seat:
    """An `absent` player is listed at the table, but is in the hand only if they post, act or hold cards."""

    number: int
    name: str
    stack: Amount | None
    absent: bool = False
    cards: list[str] = field(default_factory=list)


class Posting(NamedTuple):
    """`kind` is the record's word: `ante`, `small`, `big`, `both` (blinds), `straddle`, `extra` or `dead`."""

    player: str
    kind: str
    amount: Amount


@dataclass(slots=True)
class Move:
    """An action. `excuse` is what the record says kept the player from acting: a time-out, say."""

    player: str
    word: str
    street: str
    amount: Amount | None = None
    added: Amount | None = None
    all_in: bool = False
    cards: list[str] | None = None
    excuse: str | None = None


@dataclass(slots=True)
class Transcript:
    """`game` has the stakes that the record states, and an `ante` only if it states one."""

    game: Document
    button: int = 0
    seats: dict[str, Seat] = field(default_factory=dict)
    posts: list[Posting] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    boards: list[list[str]] = field(default_factory=list)
    won: dict[str, Amount] = field(default_factory=dict)
    returned: dict[str, Amount] = field(default_factory=dict)
    cashed_out: set[str] = field(default_factory=set)
    total_pot: Amount | None = None
    rake: Amount | None = None  # with every other fee
    jackpot: Amount | None = None  # of the rake
    tax: Amount = 0  # of the rake
    pots: list[Amount] = field(default_factory=list)  # before rake, main pot first
    net_pots: list[Amount] = field(default_factory=list)  # after rake
    final_stacks: dict[str, Amount] = field(default_factory=dict)  # those that the record states
    whole: bool = False  # the record reaches its end, though it states no total pot
    cut_short: bool = False  # it states the pot, but the text may stop before all of the result
    tournament: Tournament | None = None
    habits: list[Habit] = field(default_factory=list)
    records_mucks: bool = False
    splits_to_the_cent: bool = False
    year: int | None = None
    contradiction: UnreadableHandError | None = None  # the record at odds with itself

    def post(self, player: str, kind: str, size: Amount) -> None:
        """Posts are compared with each other, so too many are refused as they come."""
        if len(self.posts) == MAX_POSTS:
            raise UnreadableHandError(f"a hand has at most {MAX_POSTS} posts")
        self.posts.append(Posting(player, kind, size))

    def assume(self, habit: Habit) -> None:
        self.habits.append(habit)

    def contradict(self, message: str, offset: int = 0) -> None:
        self.contradiction = self.contradiction or UnreadableHandError(message, offset)

    def dealt_in(self) -> list[Seat]:
        seats = [*self.seats.values()]
        if not [seat for seat in seats if seat.absent or seat.stack == 0]:
            return seats
        taking_part = {post.player for post in self.posts} | {move.player for move in self.moves}
        return [
            seat for seat in seats if seat.name in taking_part or seat.cards or not (seat.absent or seat.stack == 0)
        ]
