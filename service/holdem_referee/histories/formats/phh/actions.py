"""PHH's action notation: `d dh p1 AsKs`, `d db 2c7d9h`, `p1 cbr 6`, `p2 cc`, `p3 f`, `p1 sm AsKs`."""

import re
from functools import lru_cache
from typing import Final

from holdem_referee.cards.notation import DECK, UNKNOWN
from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.games import count_hole_cards, holdings_of
from holdem_referee.histories.records import UNSHOWN_MUCKED, Record, UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.transcript import ParsedAction, Seat
from holdem_referee.histories.values import MAX_PLAYERS, amount, card, few_cards, seen
from holdem_referee.rules.hand import BOARD_SIZES, FLOP, PREFLOP, RIVER, TURN

PLAYERS: Final = [f"p{number + 1}" for number in range(MAX_PLAYERS)]


def _notations(words: dict[str, str]) -> dict[str, tuple[str, int]]:
    return {form.format(player): (word, index) for form, word in words.items() for index, player in enumerate(PLAYERS)}


# Each notation, less its cards or amount: what is done, and by or to which player.
_PLAIN: Final = _notations({"{} f": "fold", "{} cc": "check_or_call"})
_WITH_ARGUMENT: Final = _notations({"d dh {}": "hole", "d db": "board", "{} cbr": "bet_or_raise", "{} sm": "show"})
_MUCKS: Final = _notations({"{} sm": "muck"})

_DECK: Final = {card: card for card in DECK}
_CARD: Final = re.compile("(?s)(?:10|.).?")
_STREET_AFTER: Final = (PREFLOP, FLOP, FLOP, FLOP, TURN, RIVER)
_LONGEST_ARGUMENT: Final = 40


class ActionReader(TranscriptBuilder):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._deals: list[int] = []
        self._board: list[str] = []
        self._shown: dict[Seat, list[str]] = {}

    def follow(self, notations: list[object], text: str) -> None:
        """`text` is the hand's, in which to find the line of a notation that cannot be read."""
        notation = None
        try:
            for notation in notations:
                if not isinstance(notation, str):
                    raise UnreadableHandError("it must be a string")
                if not self._do(notation):
                    self._do_untidy(notation)
        except (UnreadableHandError, IndexError) as error:
            reason = f"there are only {len(self.hand.players)} players" if isinstance(error, IndexError) else error
            offset = text.count("\n", 0, max(text.find(str(notation)), 0))
            raise UnreadableHandError(f"cannot read the action {quoted(notation)}: {reason}", offset) from None
        if self.hand.variant.two_must_play:
            count_hole_cards(self.hand, holdings_of(self.hand))
        if self._shown:
            self._muck_the_unshown()
        if self._board:
            self.hand.boards = self._boards() if len(self._board) > 5 else [self._board]

    def _do(self, notation: str) -> bool:
        """False unless it is one of the usual notations, with single spaces and no commentary."""
        hand = self.hand
        if (known := _PLAIN.get(notation)) is not None:
            hand.actions.append(ParsedAction(hand.players[known[1]], known[0], self.street))
            return True
        start, _, argument = notation.rpartition(" ")
        if (known := _WITH_ARGUMENT.get(start)) is None or not argument or "#" in argument:
            return False
        word, index = known
        if len(argument) > _LONGEST_ARGUMENT:
            raise UnreadableHandError("it is too long")
        if word == "hole":
            player = hand.players[index]
            player.cards = few_cards(player.cards + _cards(argument)) if player.cards else _cards(argument)
        elif word == "bet_or_raise":
            self.act(hand.players[index], word, _bet(argument))
        elif word == "board":
            self._board += _cards(argument)
            self._deals.append(len(few_cards(self._board)))
            if len(self._board) == 6 and self._deals[:-1] in ([], [3]):
                self.hand.stakes.double_board = True
            self.street = _STREET_AFTER[min(len(self._board) // (2 if self.hand.stakes.double_board else 1), 5)]
        else:
            self._show(hand.players[index], argument)
        return True

    def _do_untidy(self, notation: str) -> None:
        tidy = " ".join(notation.partition("#")[0].lower().split())
        if tidy in _MUCKS:
            player = self.hand.players[_MUCKS[tidy][1]]
            self._shown.pop(player, None)
            self.muck(player)
        elif tidy and not self._do(tidy):
            raise UnreadableHandError("it is not one of a game with a flop")

    def _show(self, player: Seat, cards: str) -> None:
        shown = seen(player.cards if cards == "-" else _cards(cards))
        if shown and shown != self._shown.get(player):
            self.show(player, shown)
        if shown or player not in self._shown:
            self._shown[player] = shown

    def _muck_the_unshown(self) -> None:
        """`sm ????` keeps a hand face down. Known or not, it is given up if it stays so against one face up."""
        hidden = [player for player, cards in self._shown.items() if len(cards) < self.hand.variant.hole_cards]
        if len(self._board) < 5 or not hidden:
            return
        folded = self.hand.folded()
        if self._shown.keys() - set(hidden) - folded:
            for player in hidden:
                if player not in folded:
                    self.muck(player)
                    self.assume(UNSHOWN_MUCKED)

    def _boards(self) -> list[list[str]]:
        """A hand run more than once goes on dealing what was still to come when the betting ended."""
        board, streets = self._board, [action.street for action in self.hand.actions if action.street is not None]
        if self.hand.stakes.double_board:
            return [board[:3] + board[6::2], board[3:6] + board[7::2]]
        shared = BOARD_SIZES[streets[-1]] if streets else 0
        are_runs = shared < 5 and not (len(board) - 5) % (5 - shared)
        if not are_runs and len(board) % 5 == 0:
            raise UnsupportedHandError("The record has several boards, dealt neither side by side nor as runs")
        if not are_runs:
            return [board]
        return [board[:shared] + board[start : start + 5 - shared] for start in range(shared, len(board), 5 - shared)]


@lru_cache(maxsize=2**12)
def _bet(text: str) -> int:
    return amount(text, "a bet")


def _cards(text: str) -> list[str]:
    cards = []
    for start in range(0, len(text), 2):
        if (known := _DECK.get(text[start : start + 2])) is None:
            return [_card(each) for each in _CARD.findall(text)]
        cards.append(known)
    return cards


def _card(text: str) -> str:
    """A card of which only the rank or the suit is known counts as unknown."""
    return UNKNOWN if "?" in text and len(text) > 1 else card(text)
