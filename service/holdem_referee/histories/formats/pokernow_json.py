"""PokerNow's JSON export: `{"gameId": ..., "hands": [...]}`. Every wager is its player's total for the street."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Final

from holdem_referee.histories import blinds
from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.formats.pokernow.hand import name_game
from holdem_referee.histories.formats.pokernow.play import post_bomb_pot, post_for_street
from holdem_referee.histories.formats.pokernow.wordings import check_combination, leave_out_waiting, reword
from holdem_referee.histories.games import other_game
from holdem_referee.histories.input import json_objects
from holdem_referee.histories.input.scanning import Piece, Scanner
from holdem_referee.histories.json_fields import Fields
from holdem_referee.histories.posts import name_posts
from holdem_referee.histories.records import Record, UnreadableHandError, quoted
from holdem_referee.histories.transcript import Seat, Transcript
from holdem_referee.histories.values import label, seen
from holdem_referee.rules.hand import FLOP, PREFLOP, RIVER

_TITLES: Final = {
    "th": "Texas Hold'em",
    "omaha": "Pot Limit Omaha Hi",
    "plo8": "Pot Limit Omaha Hi/Lo",
    "plo5": "Pot Limit Omaha 5 Hi",
    "plo5hl": "Pot Limit Omaha 5 Hi/Lo",
}
# PokerNow does not publish the types of its events. These are the meanings with which its exports add up.
_POSTS: Final = {1: "ante", 2: "big_blind", 3: "small_blind", 4: "live", 5: "dead", 6: "straddle", 13: "ante"}
_FREE: Final = {0: "check", 11: "fold"}
_BET: Final = 1  # after the flop
_CALL: Final = 7
_BET_OR_RAISE: Final = 8
_BOARD: Final = 9
_WIN: Final = 10
_SHOW: Final = 12
_VOTE_TO_RUN_TWICE: Final = 14
_END_OF_BETTING: Final = 15
_UNCALLED: Final = 16
_BOUNTY: Final = 18

_GAME_ID: Final = re.compile(r'"gameId"\s*+:\s*+"[\w-]{1,100}"')
_MILLISECOND: Final = re.compile(r"([0-9]{10})[0-9]{3}")


def cut(scanner: Scanner) -> Iterator[Piece]:
    """Each hand is given the `gameId` of the export around it."""
    wrappers: list[str] = []
    game = None
    for piece in json_objects.cut(scanner, wrappers.append):
        if wrappers:
            game = _GAME_ID.search(wrappers[-1])
            wrappers.clear()
        if game and piece.text.startswith("{") and '"handVersion"' in piece.text:
            yield piece._replace(text="{" + " ".join(game[0].split()) + "," + piece.text[1:])
        else:
            yield piece


def read(text: str, record: Record) -> Transcript:
    fields = Fields(json_objects.parse_object(text), "")
    record.id, record.site_id = label(fields.get("number")), label(fields.get("id"))
    record.table = f"PokerNow {game}" if (game := label(fields.get("gameId"))) else None
    if started := _MILLISECOND.fullmatch(fields.word("startedAt")):
        record.time = datetime.fromtimestamp(int(started[1]), UTC).isoformat()[:19]
    if not (game_type := fields.word("gameType")):
        raise UnreadableHandError("/gameType is missing")
    if game_type not in _TITLES:
        raise other_game(f"The game {quoted(game_type)}")
    return _EventReader(record, fields).read()


class _EventReader(TranscriptBuilder):
    def __init__(self, record: Record, fields: Fields) -> None:
        super().__init__(record, "pokernow")
        self._fields = fields
        self._in_cents = fields.get("cents") is True
        self._by_number: dict[int, Seat] = {}
        self._opened = {PREFLOP}  # the streets that have a bet
        self._combinations: list[tuple[Seat, list[str]]] = []

    def read(self) -> Transcript:
        fields, hand = self._fields, self.hand
        name_game(hand, _TITLES[fields.word("gameType")])
        hand.result.rake, hand.splits_to_the_cent = 0, self._in_cents
        hand.stakes.double_board = bool(fields.get("doubleBoard"))
        self.set_blinds(self._amount(fields, "smallBlind", 0), self._amount(fields, "bigBlind"))
        for player in fields.parts("players"):
            name = f"{label(player.get('name')) or ''} @ {label(player.get('id')) or ''}"
            seat = self.add_seat(player.number("seat"), name, self._amount(player, "stack"))
            self._by_number[seat.number] = seat
            self.learn_cards(seat, player.cards("hand"))
        for event in fields.parts("events"):
            self._event(event.part("payload"))
        if fields.get("bombPot") is not True:
            hand.stakes.ante = self._amount(fields, "ante", 0)
        if fields.get("dealerSeat") is None:
            blinds.place_dead_button(hand)
        else:
            self.set_button(fields.number("dealerSeat"))
        for winner, combination in self._combinations:
            check_combination(hand, winner, combination)
        leave_out_waiting(hand)
        self.seat_players()
        name_posts(hand)
        reword(hand)
        return self.finish()

    def _event(self, event: Fields) -> None:
        kind = event.number("type")
        if event.get("bombPot") is True and event.get("value") is not None:
            post_bomb_pot(self, self._player(event), self._amount(event, "value"))
        elif kind in _POSTS and (kind != _BET or self.street == PREFLOP):
            post_for_street(self, self._player(event), _POSTS[kind], self._amount(event, "value"))
        elif kind in _FREE:
            self.act(self._player(event), _FREE[kind])
        elif kind in (_BET, _CALL, _BET_OR_RAISE):
            self._wager(self._player(event), kind, self._amount(event, "value"))
        elif kind == _BOARD:
            street, run = event.number("turn"), event.number("run")
            if not (FLOP <= street <= RIVER and run in (1, 2)):
                raise UnreadableHandError(f"{event.path} deals no street")
            self.deal_street(street, event.cards(), run - 1)
        elif kind == _SHOW:
            self._reveal(event, at_showdown=not self.hand.result.ended)
        elif kind == _WIN:
            self._reveal(event, at_showdown=True)
            self.pay(self._player(event), self._amount(event, "value"))
            self._combinations.append((self._player(event), event.cards("combination")))
            self.hand.result.ended = True
        elif kind == _UNCALLED:
            self.give_back(self._player(event), self._amount(event, "value"))
        elif kind == _BOUNTY:
            self.record.restacked |= set(self.hand.seats)
        elif kind not in (_VOTE_TO_RUN_TWICE, _END_OF_BETTING) and event.get("value") is not None:
            raise UnreadableHandError(f"{event.path}/type is {kind}, which is not known, and may move chips")

    def _wager(self, player: Seat, kind: int, total: int) -> None:
        """The smallest bet is made with the call button, and is exported as a call."""
        if self.street in self._opened:
            self.act(player, "call" if kind == _CALL else "raise", total)
        else:
            self.act(player, "call" if kind == _CALL and total > self.hand.stakes.big_blind else "bet", total)
            self._opened.add(self.street)

    def _reveal(self, event: Fields, *, at_showdown: bool) -> None:
        """Cards that are turned over once the pot is paid are known, but are no part of the showdown."""
        player, cards = self._player(event), seen(event.cards())
        self.learn_cards(player, cards)
        if cards and at_showdown:
            self.show(player, cards)

    def _player(self, event: Fields) -> Seat:
        number = event.number("seat")
        if number not in self._by_number:
            raise UnreadableHandError(f"{event.path}/seat is {number}, the seat of no player")
        return self._by_number[number]

    def _amount(self, fields: Fields, name: str, default: int | None = None) -> int:
        amount = fields.amount(name, default)
        if self._in_cents and amount % 100:
            raise UnreadableHandError(f"{fields.path}/{name} is too small a part of a cent")
        return amount // 100 if self._in_cents else amount
