"""A site's wording, as a table from each phrase to what it does to the hand."""

import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import Final

from holdem_referee.histories.localised import NUMBER, money

# Called with the reader, then the player's seat if the phrase is a player's, then the pattern's groups.
Meaning = Callable[..., object]
Found = tuple[Meaning, Sequence[object]]

CARDS: Final = r"\[([^\[\]]{0,60})\]"
NAME: Final = r"(.{1,100}?)"
COUNT: Final = r"([0-9]{1,4})"
TIME: Final = r"(\d{4}[/-]\d\d?[/-]\d\d? \d\d?:\d\d?:\d\d?)"
# An amount that can be read in only one way.
PLAIN_AMOUNT: Final = r"([0-9]{1,15}+(?:\.[0-9][0-9]?|))"

_MOST_REMEMBERED: Final = 2**12


class _Phrase:
    """Where a phrase's groups lie among those of all, and which of them are numbers to be read."""

    def __init__(self, meaning: Meaning, groups: slice, numbers: list[tuple[int, Callable[[str], int]]]) -> None:
        self.meaning = meaning
        self.groups = groups
        self.numbers = numbers


class Phrases:
    """The first pattern that fits the whole text counts, so the usual ones go first.

    A meaning gets each `COUNT` as a whole number, and each amount in money units. `number` is the pattern of an
    amount's group, and `to_units` reads it. Any other group comes as text.
    """

    def __init__(
        self,
        meanings: dict[str, Meaning],
        number: str = NUMBER,
        to_units: Callable[[str], int] = money,
    ) -> None:
        # One pattern holds them all, and an empty group at the end of each tells which one fitted.
        joined, serial = "|".join([f"(?:{pattern})(?P<end>)" for pattern in meanings]), count()
        joined = joined.replace(f"({number})", f"(?P<amount>{number})").replace(COUNT, f"(?P<count>{COUNT[1:]}")
        self._pattern = re.compile(re.sub(r"\(\?P<\w+", lambda name: f"{name[0]}_{next(serial)}", joined))
        kinds = {group: name.partition("_")[0] for name, group in self._pattern.groupindex.items()}
        readers: dict[str, Callable[[str], int]] = {"amount": to_units, "count": int}
        ends = [group for group, kind in kinds.items() if kind == "end"]
        self._phrases: dict[int | None, _Phrase] = {}
        for meaning, before, end in zip(meanings.values(), [0, *ends], ends, strict=False):
            numbers = [
                (group - before - 1, readers[kinds[group]]) for group in range(before + 1, end) if group in kinds
            ]
            self._phrases[end] = _Phrase(meaning, slice(before, end - 1), numbers)
        # Players at one stake say the same few things hand after hand.
        self.known: dict[str, Found] = {}

    def find(self, text: str) -> Found | None:
        """The meaning of a text, and its arguments."""
        match = self._pattern.fullmatch(text)
        if match is None:
            return None
        phrase = self._phrases[match.lastindex]
        arguments = list(match.groups()[phrase.groups])
        for place, read in phrase.numbers:
            if (written := arguments[place]) is not None:
                arguments[place] = read(written)
        if len(self.known) == _MOST_REMEMBERED:
            self.known.clear()
        found = self.known[text] = phrase.meaning, arguments
        return found


def nothing(*_: object) -> None:
    """The meaning of a phrase that moves no chips."""
