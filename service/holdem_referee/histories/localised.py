"""Amounts and cards in the language of the user's client."""

import re
from functools import lru_cache
from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.values import amount
from holdem_referee.money import CENT, ONE

_GROUPING = " .,'\u2019\xa0\u202f"
# No site counts in thousandths, so three digits after a mark are a group, whichever the mark.
NUMBER: Final[str] = (
    rf"[0-9]{{1,15}}+(?:\.[0-9][0-9]|)(?![{_GROUPING}]?[0-9])"  # as most are written, which is only for speed
    rf"|[1-9][0-9]{{0,2}}(?:,[0-9]{{2}}){{0,4}}(?:[{_GROUPING}][0-9]{{3}}){{1,4}}(?:[.,][0-9]{{1,2}})?(?![0-9])"
    r"|[0-9]{1,15}(?:[.,][0-9]{1,20})?"
)
# With what a euro or pound sign becomes when a file is decoded twice, or in the wrong code page.
SIGN = r"(?:[A-Z]{0,2}[$¢-¥\u20a0-\u20c0\ufffd?\x80\u0402]|â\u201a¬|Â[£¥])"
# An empty alternative is quicker to match than an optional group.
MONEY = rf"(?:(?=[0-9])|{SIGN} ?)({NUMBER})(?: ?{SIGN}|)"

_FIGURE = re.compile(rf"[^0-9-]{{0,8}}?({NUMBER})[^0-9]{{0,8}}")
_FRACTION = re.compile(r"(?:(?<=^0)[.,]|(?<=[0-9]{4})[.,]|[.,](?![0-9]{3}$))[0-9]+$")
_UNGROUPED = str.maketrans("", "", _GROUPING)

Spelling = dict[str, str]


def _spelling(faces: str, suits: str) -> dict[str, str]:
    """`faces` are the ten, jack, queen, king and ace, and `suits` the clubs, diamonds, hearts and spades."""
    ranks = {rank: rank for rank in "23456789"} | {"10": "T"} | dict(zip(faces.split(), "TJQKA", strict=True))
    named = dict(zip(suits.split(), "cdhs", strict=True))
    return {face + name: rank + suit for face, rank in ranks.items() for name, suit in named.items()}


_PLAIN = _spelling("T J Q K A", "c d h s")
ENGLISH: Spelling = {
    **{way: card for text, card in _PLAIN.items() for way in (text, text.lower(), text.upper())},
    **{suit + text[:-1]: card for text, card in _PLAIN.items() for suit in (text[-1], text[-1].upper())},
    **_spelling("T J Q K A", "♣ ♦ ♥ ♠"),
    **dict.fromkeys(("X", "x", "XX", "xx", UNKNOWN), UNKNOWN),
}
_RUSSIAN = "T \u0412 \u0414 \u041a \u0422"
_OTHER_LANGUAGES = (
    _spelling("T J Q K A", "Kreuz Karo Herz Pik") | _spelling("T B D K A", "Kreuz Karo Herz Pik"),
    _spelling("T B V H A", "c d h s"),  # Dutch
    _spelling("T Kn D K E", "c d h s"),  # Swedish
    _spelling("T J Q K A", "t d c p") | _spelling("D J Q K A", "t d c p"),  # Spanish
    _spelling("T J Q K A", "p o c e") | _spelling("D J Q K A", "p o c e"),  # Portuguese
    _spelling(_RUSSIAN, "c d h s"),
    # A few Cyrillic letters among English words are too little to tell the code page by.
    _spelling(_RUSSIAN.encode("cp1251").decode("cp1252"), "c d h s"),
)


@lru_cache(maxsize=2**13)  # at one stake the same amounts come again and again
def money(text: str) -> int:
    """The money units of `1,234.50`, `1 234,50 €`, `1.234` or `RSD16`."""
    if len(text) < 16 and text.isascii():
        if text.isdecimal():
            return int(text) * ONE
        if text[-3:-2] == "." and (cents := text.replace(".", "", 1)).isdecimal():
            return int(cents) * CENT
    if not (figure := _FIGURE.fullmatch(text)):
        raise UnreadableHandError(f"{quoted(text)} is not an amount")
    number = figure[1]
    fraction = _FRACTION.search(number)
    whole = number[: fraction.start()] if fraction else number
    return amount(whole.translate(_UNGROUPED) + (f".{fraction[0][1:]}" if fraction else ""))


def cards(text: str, spelling: Spelling = ENGLISH) -> list[str]:
    """The cards in `Ah, 10d`, `[Ah] [Td]`, `A♥ 10♦` or `HA D10`."""
    try:
        return [spelling[word] for word in _words(text)]
    except KeyError as error:
        raise UnreadableHandError(f"{quoted(error.args[0])} is not a card") from None


def spelling_of(lists: list[str]) -> Spelling:
    """The language of all of a hand's lists of cards. A rank that two languages differ on is unknown."""
    words = set(_words(" ".join(lists)))
    if words <= ENGLISH.keys():
        return ENGLISH
    if not (fitting := [each for each in _OTHER_LANGUAGES if words <= each.keys()]):
        return _mixed_spelling([set(_words(each)) for each in lists])
    return {word: fitting[0][word] if len({each[word][0] for each in fitting}) == 1 else UNKNOWN for word in words}


def _mixed_spelling(lists: list[set[str]]) -> Spelling:
    """The player changed the language during the hand, so each list is in one. A card that could be two is unknown."""
    foreign = [words for words in lists if not words <= ENGLISH.keys()]
    languages = [ENGLISH, *[each for each in _OTHER_LANGUAGES if any(words <= each.keys() for words in foreign)]]
    spelling = dict(ENGLISH)
    for words in lists:
        for word in words if any(words <= each.keys() for each in languages) else set():
            readings = {each[word] for each in languages if word in each}
            spelling[word] = readings.pop() if len(readings) == 1 else UNKNOWN
    return spelling


def _words(text: str) -> list[str]:
    return text.replace("[", " ").replace("]", " ").replace(",", " ").replace("\ufe0f", " ").split()
