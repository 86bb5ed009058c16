"""A site's wording, as a table from each phrase to what it does to the hand."""

import re
from collections.abc import Callable
from itertools import count
from typing import Final

from holdem_referee.histories import localised

# Called with the reader, then the player's seat if the phrase is a player's, then the pattern's groups.
Meaning = Callable[..., object]
Found = tuple[Meaning, tuple[object, ...]]

CARDS: Final = r"\[([^\[\]]{0,60})\]"
NAME: Final = r"(.{1,100}?)"
COUNT: Final = r"([0-9]{1,4})"
TIME: Final = r"(\d{4}[/-]\d\d?[/-]\d\d? \d\d?:\d\d?:\d\d?)"

_MOST_REMEMBERED: Final = 2**13


class Phrases:
    """The first pattern that fits the whole text counts, so the usual ones go first.

    A meaning gets each `COUNT` as a whole number, and each amount in money units. `number` is the pattern of an
    amount's group, and `to_units` reads it. Any other group comes as text.
    """

    def __init__(
        self,
        meanings: dict[str, Meaning],
        number: str = localised.NUMBER,
        to_units: Callable[[str], int] = localised.money,
    ) -> None:
        # One pattern holds them all, and an empty group at the end of each tells which one fitted.
        joined, serial = "|".join([f"(?:{pattern})(?P<end>)" for pattern in meanings]), count()
        joined = joined.replace(f"({number})", f"(?P<amount>{number})").replace(COUNT, f"(?P<count>{COUNT[1:]}")
        self._pattern = re.compile(re.sub(r"\(\?P<\w+", lambda name: f"{name[0]}_{next(serial)}", joined))
        kinds = {group: name.partition("_")[0] for name, group in self._pattern.groupindex.items()}
        readers: dict[str, Callable[[str], int]] = {"amount": to_units, "count": int}
        self._readers = [readers.get(kinds.get(group, "")) for group in range(self._pattern.groups)]
        ends = [group for group, kind in kinds.items() if kind == "end"]
        self._phrases = {
            end: (meaning, before + 1)
            for meaning, before, end in zip(meanings.values(), [0, *ends], ends, strict=False)
        }
        # Players at one stake say the same few things hand after hand.
        self.known: dict[str, Found] = {}

    def find(self, text: str) -> Found | None:
        """The meaning of a text, and its arguments."""
        match = self._pattern.fullmatch(text)
        if match is None:
            return None
        end = match.lastindex or 0
        meaning, first = self._phrases[end]
        arguments: list[object] = []
        for group in range(first, end):
            written, read = match[group], self._readers[group]
            arguments.append(written if read is None or written is None else read(written))
        if len(self.known) == _MOST_REMEMBERED:
            self.known.clear()
        found = self.known[text] = meaning, tuple(arguments)
        return found


def nothing(*_: object) -> None:
    """The meaning of a phrase that moves no chips."""
