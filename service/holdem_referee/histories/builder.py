"""The one builder of transcripts. A reader tells it what the record says: a seat, a post, an action, a card, a win."""

import datetime
import re
from functools import lru_cache
from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.documents import limits
from holdem_referee.histories.records import Assumption, Record, Tournament, UnreadableHandError, quoted
from holdem_referee.histories.transcript import ParsedAction, ParsedPost, Seat, Transcript
from holdem_referee.histories.values import MAX_PLAYERS, few_cards, seen
from holdem_referee.money import to_text
from holdem_referee.rules.hand import BOARD_SIZES, PREFLOP, STREETS

_MOST_BOARDS: Final = 4
_CLOCK: Final = re.compile(r"(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]")


class TranscriptBuilder:
    """Fills in `hand`, and the `record`'s labels. `offset` is the line being read, counted from the hand's first."""

    def __init__(self, record: Record, profile: str = "online") -> None:
        self.record = record
        self.hand = Transcript(profile)
        self.offset = 0
        self.street = PREFLOP
        self.showings = 0

    def assume(self, assumption: Assumption) -> None:
        self.hand.assumed.append(assumption)

    def contradict(self, message: str) -> None:
        self.hand.contradict(message, self.offset)

    def set_time(self, written: str) -> None:
        """From the year down to the second, such as `2026/3/14 20:00:05`. Anything else is no time."""
        day, _, clock = written.partition(" ")
        if len(clock) != len("20:00:05"):
            clock = ":".join([part.zfill(2) for part in clock.split(":")])
        if (date := _date(day)) and _CLOCK.fullmatch(clock):
            self.record.time, self.hand.year = f"{date[0]}T{clock}", date[1]

    def set_blinds(self, small: int, big: int) -> None:
        stakes = self.hand.stakes
        stakes.small_blind, stakes.big_blind, stakes.states_blinds = small, big, True

    def in_tournament(self, number: str | None = None, level: int | None = None) -> Tournament:
        tournament = self.record.tournament = self.record.tournament or Tournament()
        tournament.id = number or tournament.id
        tournament.level = tournament.level if level is None else level
        self.hand.splits_to_the_cent = False
        return tournament

    def set_button(self, number: int) -> None:
        self.hand.button = number

    def add_seat(self, number: int, name: str, stack: int | None, absent: bool = False) -> Seat:
        seats = self.hand.seats
        if name in seats:
            raise UnreadableHandError(f"{quoted(name)} has two seats")
        if len(seats) == MAX_PLAYERS:
            raise UnreadableHandError(f"a hand has at most {MAX_PLAYERS} players")
        seat = seats[name] = Seat(number, name, stack, absent)
        return seat

    def seat_of(self, name: str) -> Seat:
        seat = self.hand.seats.get(name)
        if seat is None:
            raise UnreadableHandError(f"{quoted(name)} has no seat")
        return seat

    def post(self, player: Seat, kind: str, size: int) -> None:
        posts = self.hand.posts
        if len(posts) == limits.MAX_POSTS:
            raise UnreadableHandError(f"a hand has at most {limits.MAX_POSTS} posts")
        posts.append(ParsedPost(player, kind, size))

    def add_house_chips(self, size: int) -> None:
        self.hand.stakes.house_chips += size

    def act(self, player: Seat, word: str, total: int | None = None, added: int | None = None) -> ParsedAction:
        """A betting action on the street in play. `total` is the player's on that street afterwards."""
        action = ParsedAction(player, word, self.street, total, added)
        self.hand.actions.append(action)
        return action

    def show(self, player: Seat, cards: list[str]) -> ParsedAction:
        """With no cards, those that the player was dealt."""
        action = ParsedAction(player, "show", None)
        action.cards = few_cards(cards) or None
        self.hand.actions.append(action)
        self.showings += 1
        return action

    def muck(self, player: Seat) -> None:
        self.hand.actions.append(ParsedAction(player, "muck", None))
        self.showings += 1

    def learn_cards(self, player: Seat, cards: list[str]) -> None:
        """Cards that the record gives away without their being shown at the table."""
        told = seen(cards)
        if not player.cards:
            player.cards = told
            return
        known = seen(player.cards)
        together = set(known + told)
        if len(together) > max(len(known), len(told), self.hand.variant.hole_cards):
            self.contradict(f"{player.name} is given the cards {' '.join(sorted(together))}")
        elif len(told) > len(known):
            player.cards = told

    def deal_street(self, street: int, cards: list[str], run: int = 0) -> None:
        """`cards` are the street's own, or the whole board so far."""
        self.street = street
        boards, before = self.hand.boards, BOARD_SIZES[street - 1]
        if before and len(cards) == before:
            raise UnreadableHandError(f"the {STREETS[street]} card is missing")
        if run > len(boards):
            raise UnreadableHandError("a board is dealt before the one that it follows")
        if run == len(boards):
            boards.append(boards[0][:before] if run else [])
        board = boards[run]
        if before and len(cards) > before:
            if cards[:before] != board and sorted(cards[:before]) != sorted(board):
                self.contradict(f"the {STREETS[street]} is dealt to a board other than the one before it")
            cards = cards[before:]
        boards[run] = few_cards(board + cards)

    def restate_board(self, told: list[str], run: int = 0) -> None:
        """A summary's board. A later one may list only its own cards, and a converter may deal it nowhere else."""
        boards = self.hand.boards
        board = boards[run] if run < len(boards) else []
        if told == board:
            return
        if set(board) == set(told[: len(board)]) and len(told) > len(board) and run <= len(boards):
            shared = boards[0][: 5 - len(told)] if run and not board else board
            boards[run : run + 1] = [shared + told[len(board) :]]
        elif not set(told) <= set(board):
            self.contradict("the summary's board is not the one that was dealt")

    def give_back(self, player: Seat, size: int) -> None:
        """An uncalled bet."""
        returned = self.hand.result.returned
        returned[player] = returned.get(player, 0) + size

    def pay(self, player: Seat, size: int) -> None:
        if size:
            result = self.hand.result
            result.won[player] = result.won.get(player, 0) + size
            result.payments.append((player, size))

    def restate_winnings(self, player: Seat, stated: int) -> None:
        if stated != (paid := self.hand.result.won.get(player, 0)):
            self.contradict(
                f"the summary says that {player.name} won {to_text(stated)}, but they collected {to_text(paid)}"
            )

    def cash_out(self, player: Seat, amount: int | None = None) -> None:
        """The house pays the player `amount`, if the record says how much, and takes their share of the pot."""
        self.record.cashed_out |= {player.name}
        if amount:
            self.hand.result.cash_outs += ((player, amount),)

    def cancel(self) -> None:
        """The hand was called off. Read on, and tell of each refund with `give_back` or `pay`."""
        self.hand.cancelled = True

    def seat_players(self) -> list[Seat]:
        """Settles who was dealt in. Call it once the record has been read, and before `finish`."""
        hand = self.hand
        players = hand.players = hand.dealt_in()
        if len(players) < 2 and not hand.cancelled:
            raise UnreadableHandError("the record has fewer than two players in the hand")
        if len(players) > limits.MAX_PLAYERS:
            raise UnreadableHandError(f"a hand has at most {limits.MAX_PLAYERS} players")
        numbers, count = set(), hand.variant.hole_cards
        for index, player in enumerate(players):
            player.index = index
            numbers.add(player.number)
            if player.cards and len(player.cards) != count:
                player.cards = player.cards + [UNKNOWN] * (count - len(player.cards)) if seen(player.cards) else []
            if player.stack == 0:
                raise UnreadableHandError(f"{quoted(player.name)} plays with no chips")
            if not 0 < len(player.name) <= limits.MAX_NAME:
                raise UnreadableHandError(f"a name has 1 to {limits.MAX_NAME} characters: {quoted(player.name)}")
        if len(numbers) < len(players) or max([hand.button, *numbers]) > limits.MAX_SEAT:
            raise UnreadableHandError(f"each player must have a seat of their own, of at most {limits.MAX_SEAT}")
        return players

    def finish(self) -> Transcript:
        """The transcript, if it is one that can be judged."""
        hand, stakes = self.hand, self.hand.stakes
        if hand.cancelled and not hand.began:
            return hand
        if not stakes.big_blind or stakes.small_blind > stakes.big_blind:
            raise UnreadableHandError("the big blind must be above 0, and no less than the small blind")
        if len(hand.actions) > limits.MAX_ACTIONS or len(hand.boards) > _MOST_BOARDS:
            raise UnreadableHandError(f"a hand has at most {limits.MAX_ACTIONS} actions and {_MOST_BOARDS} boards")
        for winner in hand.result.won:
            if winner.index < 0 and not hand.cancelled:
                raise UnreadableHandError(f"{quoted(winner.name)} is paid, but was not dealt in")
        if self.showings > 1 and hand.states_amounts:
            hand.actions = _shown_once(hand.actions, several_boards=len(hand.boards) > 1)
        return hand


@lru_cache(maxsize=2**6)
def _date(written: str) -> tuple[str, int] | None:
    """As ISO 8601 has it, and the year."""
    try:
        date = datetime.date(*map(int, re.split("[/-]", written)))
    except ValueError:
        return None
    return date.isoformat(), date.year


def _shown_once(actions: list[ParsedAction], *, several_boards: bool) -> list[ParsedAction]:
    """Sites repeat the showdown for each board, where a hand may be "mucked" on the first and shown on the next."""
    shown = {action.player for action in actions if action.word == "show"} if several_boards else set()
    said: set[tuple[Seat, str, frozenset[str]]] = set()
    kept = []
    for action in actions:
        if action.street is None:
            key = action.player, action.word, frozenset(action.cards or [])
            if key in said or (action.word == "muck" and action.player in shown):
                continue
            said.add(key)
        kept.append(action)
    return kept
