"""The entries of one PokerNow hand. Every amount that a player puts in is their total for the street."""

import re

from holdem_referee.histories.formats.pokernow.rows import STACKS
from holdem_referee.histories.records import Amount, UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.transcript.telling import Move, Seat, Transcript
from holdem_referee.histories.values import DEALT_BEFORE, MAX_PLAYERS, amount, card

_PLAYER = r'"(.+?) @ ([\w-]+)"'
_SEAT = re.compile(r'#(\d{1,2}) "(.{1,100}?) @ ([\w-]++)" \(([\d.,]++)\)(?: \| |$)')
_DEED = re.compile(rf"{_PLAYER} (.*)")
_NAMED = re.compile(r' @ ([\w-]+)"')
_WAGER = re.compile(r"(calls|bets|raises to|posts [a-z ]+? of) ([\d.,]+)(?: \(bomb pot bet\)| and go all in)*")
_COLLECTED = re.compile(r"collected ([\d.,]+) from pot\b")
_RETURNED = re.compile(rf"Uncalled bet of ([\d.,]+) returned to {_PLAYER}")
_STREET = re.compile(r"(Flop|Turn|River)(?: \(second (run|board)\))?: *(.*)", re.IGNORECASE)
_NEW_ID = re.compile(r"changed the ID from ([\w-]+) to ([\w-]+)")
_RESTACKED = re.compile(r"rebought|joined the game|quits the game|stack from|stack change|participation|start to play")
_HARMLESS = ("chooses to", "will be playing")
_WORDS = {"folds": "fold", "checks": "check", "calls": "call", "bets": "bet", "raises to": "raise"}
_POSTS = {
    "posts an ante of": "ante",
    "posts a small blind of": "small",
    "posts a big blind of": "big",
    "posts a straddle of": "straddle",
    "posts a missing small blind of": "dead",
    "posts a missed big blind of": "extra",
}
_SUITS = str.maketrans("♣♦♥♠,[]", "cdhs   ", "\ufe0f.")


def money(text: str) -> Amount:
    return amount(text.replace(",", ""), "an amount")


class EntryReader:
    """`restacked` are the players whose stack something other than the pot changes before the next hand."""

    def __init__(self, hand: Transcript) -> None:
        self.hand = hand
        self.restacked: set[str] = set()
        self._by_id: dict[str, Seat] = {}
        self._street = "preflop"

    def seat(self, player: str) -> Seat:
        """A player is known by the id after their name."""
        seat = self._by_id.get(player.rpartition(" @ ")[2])
        if seat is None:
            raise UnreadableHandError(f"{quoted(player)} has no seat")
        return seat

    def read(self, entry: str) -> None:
        """With no rake every chip is accounted for, so an entry about the room can be passed over."""
        if deed := _DEED.fullmatch(entry):
            self._deed(f"{deed[1]} @ {deed[2]}", deed[3])
        elif entry.startswith(STACKS):
            self._seats(entry)
        elif street := _STREET.fullmatch(entry):
            self._deal(street[1].lower(), street[2], _cards(street[3]))
        elif returned := _RETURNED.fullmatch(entry):
            name = self.seat(returned[3]).name
            self.hand.returned[name] = self.hand.returned.get(name, 0) + money(returned[1])
        elif entry.startswith("-- ending hand"):
            self.hand.whole = True
        elif (change := _NEW_ID.search(entry)) and change[1] in self._by_id:
            self._by_id[change[2]] = self._by_id[change[1]]
        elif _RESTACKED.search(entry):
            self._restack(entry)

    def _seats(self, entry: str) -> None:
        seats = _SEAT.findall(entry)
        if len(seats) != entry.count('" ('):
            raise UnreadableHandError(f"cannot read the seats in {quoted(entry)}")
        for number, name, player_id, stack in seats:
            seat = Seat(int(number), f"{name} @ {player_id}", money(stack))
            self.hand.seats[seat.name] = self._by_id[player_id] = seat
        if len(self.hand.seats) > MAX_PLAYERS:
            raise UnreadableHandError(f"a hand has at most {MAX_PLAYERS} players")
        self.hand.splits_to_the_cent = any("." in stack for *_, stack in seats)

    def _deed(self, player: str, deed: str) -> None:
        hand = self.hand
        if deed in _WORDS:
            hand.moves.append(Move(self.seat(player).name, _WORDS[deed], self._street))
        elif (wager := _WAGER.fullmatch(deed)) and "bomb pot" in deed:
            hand.post(self.seat(player).name, "ante", money(wager[2]))
        elif wager and wager[1] in _WORDS:
            hand.moves.append(Move(self.seat(player).name, _WORDS[wager[1]], self._street, money(wager[2])))
        elif wager and wager[1] in _POSTS:
            self._post(self.seat(player).name, _POSTS[wager[1]], money(wager[2]))
        elif collected := _COLLECTED.match(deed):
            name = self.seat(player).name
            hand.won[name] = hand.won.get(name, 0) + money(collected[1])
        elif deed.startswith("shows a "):
            self._show(self.seat(player), _cards(deed.removeprefix("shows a ")))
        elif "bounty" in deed:
            self._restack(f'"{player}" {deed}')
        elif not deed.startswith(_HARMLESS) and any(map(str.isdigit, deed)):
            raise UnreadableHandError(f"cannot read {quoted(deed)}, which may move chips")

    def _post(self, name: str, kind: str, size: Amount) -> None:
        if kind == "extra":
            size -= sum(post.amount for post in self.hand.posts if post.player == name and post.kind == "small")
        self.hand.post(name, kind, size)

    def _show(self, seat: Seat, cards: list[str]) -> None:
        """Cards that are turned over once the pot is paid are known, but are no part of the showdown."""
        seat.cards = list(dict.fromkeys(seat.cards + cards))
        if not self.hand.whole:
            self.hand.moves.append(Move(seat.name, "show", self._street, cards=cards))

    def _deal(self, street: str, second: str | None, cards: list[str]) -> None:
        """Each entry repeats the cards before it."""
        if street not in DEALT_BEFORE:
            raise UnreadableHandError(f"{quoted(street)} is no street of hold'em")
        if second == "board":
            raise UnsupportedHandError("A hand with two boards from the flop on is not hold'em")
        boards, run = self.hand.boards, int(second is not None)
        if run > len(boards):
            raise UnreadableHandError("the second run is dealt before the first")
        if run == len(boards):
            boards.append(boards[0][: DEALT_BEFORE[street]] if run else [])
        if cards[: DEALT_BEFORE[street]] != boards[run]:
            self.hand.contradict(f"the {street} is dealt to other cards than those on the board")
        boards[run] += cards[DEALT_BEFORE[street] :]
        self._street = street

    def _restack(self, entry: str) -> None:
        names = {seat.name for player_id in _NAMED.findall(entry) if (seat := self._by_id.get(player_id))}
        self.restacked |= names
        if self.hand.tournament and "quits the game" not in entry:
            self.hand.tournament.bought |= names


def _cards(text: str) -> list[str]:
    return [card(each) for each in text.translate(_SUITS).split()]
