"""The entries of one PokerNow hand. Every amount that a player puts in is their total for the street."""

import re

from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.formats.pokernow.rows import STACKS
from holdem_referee.histories.records import Record, UnreadableHandError, quoted
from holdem_referee.histories.transcript import Seat
from holdem_referee.histories.values import card, english_amount
from holdem_referee.rules.hand import STREETS

_PLAYER = r'"(.+?) @ ([\w-]+)"'
_SEAT = re.compile(r'#(\d{1,2}) "(.{1,100}?) @ ([\w-]++)" \(([\d.,]++)\)(?: \| |$)')
_DEED = re.compile(r'"(.+? @ [\w-]+)" (.*)')
_NAMED = re.compile(r' @ ([\w-]+)"')
_WAGER = re.compile(r"(calls|bets|raises to|posts [a-z ]+? of) ([\d.,]+)(?: \(bomb pot bet\)| and go all in)*")
_COLLECTED = re.compile(r"collected ([\d.,]+) from pot\b")
_WON_WITH = re.compile(r"\((hand|combination): ([^()]*+)\)")
_LOW_ACE = re.compile(r"1(?!0)")  # in a five-high straight
_RETURNED = re.compile(rf"Uncalled bet of ([\d.,]+) returned to {_PLAYER}")
_STREET = re.compile(r"(Flop|Turn|River)(?: \(second (run|board)\))?: *(.*)", re.IGNORECASE)
_NEW_ID = re.compile(r"changed the ID from ([\w-]+) to ([\w-]+)")
_RESTACKED = re.compile(r"rebought|joined the game|quits the game|stack from|stack change|participation|start to play")
_HARMLESS = ("chooses to", "will be playing")
_WORDS = {"folds": "fold", "checks": "check", "calls": "call", "bets": "bet", "raises to": "raise"}
_POSTS = {
    "posts an ante of": "ante",
    "posts a small blind of": "small_blind",
    "posts a big blind of": "big_blind",
    "posts a straddle of": "straddle",
    "posts a missing small blind of": "dead",
    "posts a missed big blind of": "live",
}
_SUITS = str.maketrans("♣♦♥♠,[]", "cdhs   ", "\ufe0f.")


class EntryReader(TranscriptBuilder):
    def __init__(self, record: Record) -> None:
        super().__init__(record, "pokernow")
        self._by_id: dict[str, Seat] = {}
        self.combinations: list[tuple[Seat, list[str], int]] = []  # each payout's winner, cards and line

    def seat_by_id(self, player: str) -> Seat:
        """A player is known by the id after their name."""
        return self._by_id.get(player.rpartition(" @ ")[2]) or self.seat_of(player)

    def read(self, entry: str) -> None:
        """With no rake every chip is accounted for, so an entry about the room can be passed over."""
        if deed := _DEED.fullmatch(entry):
            self._deed(deed[1], deed[2])
        elif entry.startswith(STACKS):
            self._seats(entry)
        elif street := _STREET.fullmatch(entry):
            if street[1].lower() not in STREETS:
                raise UnreadableHandError(f"{quoted(street[1])} is no street")
            if street[2] == "board":
                self.hand.stakes.double_board = True
            self.deal_street(STREETS.index(street[1].lower()), _cards(street[3]), int(street[2] is not None))
        elif returned := _RETURNED.fullmatch(entry):
            self.give_back(self.seat_by_id(returned[3]), english_amount(returned[1]))
        elif entry.startswith("-- ending hand"):
            self.hand.result.ended = True
        elif (change := _NEW_ID.search(entry)) and change[1] in self._by_id:
            self._by_id[change[2]] = self._by_id[change[1]]
        elif _RESTACKED.search(entry):
            self._restack(entry)

    def _seats(self, entry: str) -> None:
        seats = _SEAT.findall(entry)
        if len(seats) != entry.count('" ('):
            raise UnreadableHandError(f"cannot read the seats in {quoted(entry)}")
        for number, name, player_id, stack in seats:
            self._by_id[player_id] = self.add_seat(int(number), f"{name} @ {player_id}", english_amount(stack))
        self.hand.splits_to_the_cent = any("." in seat[-1] for seat in seats)

    def _deed(self, player: str, deed: str) -> None:
        if deed in _WORDS:
            self.act(self.seat_by_id(player), _WORDS[deed])
        elif (wager := _WAGER.fullmatch(deed)) and "bomb pot" in deed:
            post_bomb_pot(self, self.seat_by_id(player), english_amount(wager[2]))
        elif wager and wager[1] in _WORDS:
            self.act(self.seat_by_id(player), _WORDS[wager[1]], english_amount(wager[2]))
        elif wager and wager[1] in _POSTS:
            post_for_street(self, self.seat_by_id(player), _POSTS[wager[1]], english_amount(wager[2]))
        elif collected := _COLLECTED.match(deed):
            self._collect(self.seat_by_id(player), english_amount(collected[1]), deed)
        elif deed.startswith("shows a "):
            self._show(self.seat_by_id(player), _cards(deed.removeprefix("shows a ")))
        elif "bounty" in deed:
            self._restack(f'"{player}" {deed}')
        elif not deed.startswith(_HARMLESS) and any(map(str.isdigit, deed)):
            raise UnreadableHandError(f"cannot read {quoted(deed)}, which may move chips")

    def _collect(self, player: Seat, size: int, deed: str) -> None:
        """In 2020 the payout may be the only line with the winner's cards. Later it has their best five."""
        self.pay(player, size)
        if (won_with := _WON_WITH.search(deed)) and won_with[1] == "hand":
            self._show(player, _cards(won_with[2]))
        elif won_with:
            self.combinations.append((player, _cards(_LOW_ACE.sub("A", won_with[2])), self.offset))

    def _show(self, player: Seat, cards: list[str]) -> None:
        """Cards that are turned over once the pot is paid are known, but are no part of the showdown."""
        player.cards = list(dict.fromkeys(player.cards + cards))
        if not self.hand.result.ended:
            self.show(player, cards)

    def _restack(self, entry: str) -> None:
        """Something other than the pot changes the stacks of the players named."""
        names = {seat.name for player_id in _NAMED.findall(entry) if (seat := self._by_id.get(player_id))}
        self.record.restacked |= names
        if self.record.tournament and "quits the game" not in entry:
            self.record.tournament.bought |= names


def post_bomb_pot(builder: TranscriptBuilder, player: Seat, size: int) -> None:
    """The bet comes on top of the table's ante, if it has one, and the two are one ante."""
    for post in builder.hand.posts:
        if post.player is player and post.kind == "ante":
            post.amount += size
            return
    builder.post(player, "ante", size)


def post_for_street(builder: TranscriptBuilder, player: Seat, kind: str, size: int) -> None:
    """A missed big blind is its player's total, so it holds a small blind that they have posted."""
    if kind == "live":
        posts = builder.hand.posts
        size -= sum([post.amount for post in posts if post.player is player and post.kind == "small_blind"])
    if size < 0:
        raise UnreadableHandError("a missed big blind is less than the small blind that its player posted")
    builder.post(player, kind, size)


def _cards(text: str) -> list[str]:
    return [card(each) for each in text.translate(_SUITS).split()]
