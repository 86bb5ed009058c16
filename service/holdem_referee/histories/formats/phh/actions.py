"""PHH's action notation: `d dh p1 AsKs`, `d db 2c7d9h`, `p1 cbr 6`, `p2 cc`, `p3 f`, `p1 sm AsKs`."""

import re
from functools import lru_cache
from typing import Any, Final

from holdem_referee.cards.notation import DECK, UNKNOWN
from holdem_referee.histories.records import Document, Habit, UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.transcript.habits import UNSHOWN_MUCKED
from holdem_referee.histories.values import DEALT_BY, MAX_PLAYERS, Amount, amount, card, few_cards, seen

PLAYERS: Final = [f"p{number + 1}" for number in range(MAX_PLAYERS)]


def _notations(words: dict[str, str]) -> dict[str, tuple[str, int]]:
    return {form.format(player): (word, index) for form, word in words.items() for index, player in enumerate(PLAYERS)}


# Each notation, less its cards or amount: what is done, and by or to which player.
_PLAIN: Final = _notations({"{} f": "fold", "{} cc": "check_or_call"})
_WITH_ARGUMENT: Final = _notations({"d dh {}": "hole", "d db": "board", "{} cbr": "bet_or_raise", "{} sm": "show"})
_MUCKS: Final = _notations({"{} sm": "muck"})

_DECK: Final = {card: card for card in DECK}
_CARD: Final = re.compile("(?s)(?:10|.).?")
_STREET_AFTER: Final = ("preflop", "flop", "flop", "flop", "turn", "river")
_LONGEST_ARGUMENT: Final = 40


class Notation:
    """A hand's actions and board. Hole cards go straight to the `players`."""

    def __init__(self, players: list[Document], habits: list[Habit]) -> None:
        self.players = players
        self._habits = habits
        self._deals: list[int] = []
        self._names: list[str] = [player["name"] for player in players]
        self.actions: list[Document] = []
        self.board: list[str] = []
        self._street = "preflop"
        self._shown: dict[int, list[str]] = {}

    def follow(self, notations: list[Any], text: str) -> None:
        """`text` is the hand's, in which to find the line of a notation that cannot be read."""
        notation = None
        try:
            for notation in notations:
                if type(notation) is not str:
                    raise UnreadableHandError("it must be a string")
                if not self._do(notation):
                    self._do_untidy(notation)
        except (UnreadableHandError, IndexError) as error:
            reason = f"there are only {len(self.players)} players" if isinstance(error, IndexError) else error
            offset = text.count("\n", 0, max(text.find(str(notation)), 0))
            raise UnreadableHandError(f"cannot read the action {quoted(notation)}: {reason}", offset) from None
        if self._shown:
            self._muck_the_unshown()

    def _do(self, notation: str) -> bool:
        """False unless it is one of the usual notations, with single spaces and no commentary."""
        if (known := _PLAIN.get(notation)) is not None:
            word, index = known
            self.actions.append({"player": self._names[index], "action": word, "street": self._street})
            return True
        start, _, argument = notation.rpartition(" ")
        if (known := _WITH_ARGUMENT.get(start)) is None or not argument or "#" in argument:
            return False
        word, index = known
        if len(argument) > _LONGEST_ARGUMENT:
            raise UnreadableHandError("it is too long")
        if word == "hole":
            player = self.players[index]
            player["cards"] = few_cards(player["cards"] + _cards(argument)) if "cards" in player else _cards(argument)
        elif word == "bet_or_raise":
            name, size = self._names[index], _bet(argument)
            self.actions.append({"player": name, "action": word, "amount": size, "street": self._street})
        elif word == "board":
            self.board += _cards(argument)
            self._deals.append(len(self.board))
            self._street = _STREET_AFTER[min(len(self.board), 5)]
        else:
            self._show(index, argument)
        return True

    def _do_untidy(self, notation: str) -> None:
        tidy = " ".join(notation.partition("#")[0].lower().split())
        if tidy in _MUCKS:
            index = _MUCKS[tidy][1]
            self._shown.pop(index, None)
            self.actions.append({"player": self._names[index], "action": "muck"})
        elif tidy and not self._do(tidy):
            raise UnreadableHandError("it is not one of hold'em")

    def _show(self, index: int, cards: str) -> None:
        player = self.players[index]
        shown = seen(player.get("cards", []) if cards == "-" else _cards(cards))
        if shown and shown != self._shown.get(index):
            self.actions.append({"player": player["name"], "action": "show", "cards": shown})
        if shown or index not in self._shown:
            self._shown[index] = shown

    def _muck_the_unshown(self) -> None:
        """`sm ????` keeps a hand face down. Known or not, it is given up if it stays so against one face up."""
        if len(self.board) < 5 or all(len(cards) > 1 for cards in self._shown.values()):
            return
        folded = {action["player"] for action in self.actions if action["action"] == "fold"}
        hidden = [self._names[index] for index, cards in self._shown.items() if len(cards) < 2]
        mucks = [{"player": name, "action": "muck"} for name in hidden if name not in folded]
        if mucks and any(len(cards) > 1 and self._names[index] not in folded for index, cards in self._shown.items()):
            self.actions += mucks
            self._habits.append(UNSHOWN_MUCKED)

    def boards(self) -> list[list[str]] | None:
        """A hand run more than once goes on dealing what was still to come when the betting ended."""
        if len(self.board) <= 5:
            return None
        streets = [action["street"] for action in self.actions if "street" in action]
        shared = DEALT_BY[streets[-1]] if streets else 0
        side_by_side = self._deals[0] == 6 or self._deals[:2] == [3, 6]
        are_runs = shared < 5 and not (len(self.board) - 5) % (5 - shared)
        if side_by_side or (not are_runs and len(self.board) % 5 == 0):
            raise UnsupportedHandError("A hand with two boards from the flop on is not hold'em")
        if not are_runs:
            return None
        runs = range(shared, len(self.board), 5 - shared)
        return [self.board[:shared] + self.board[start : start + 5 - shared] for start in runs]


@lru_cache(maxsize=2**12)
def _bet(text: str) -> Amount:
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
