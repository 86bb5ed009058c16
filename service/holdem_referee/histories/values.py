"""Amounts, cards and labels, as the formats write them. An amount is parsed once, to whole money units."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Final

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.documents.limits import MAX_CARDS
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.money import ONE, PLACES

MAX_PLAYERS: Final = 22
LARGEST: Final[int] = 10**15

_FINEST: Final = Decimal(1).scaleb(-PLACES)
_NUMBER: Final = re.compile(r"[0-9]{1,16}(?:\.[0-9]{0,30})?(?:[eE][-+]?[0-9]{1,2})?|\.[0-9]{1,30}")
_CARDS: Final = (
    {rank + suit: rank.upper() + suit for rank in "23456789tjqka" for suit in "cdhs"}
    | {"10" + suit: "T" + suit for suit in "cdhs"}
    | dict.fromkeys(("??", "xx", "x", "##", "**"), UNKNOWN)
)


def amount(value: object, what: str = "an amount") -> int:
    """A number of 0 or more, in money units. Digits past the eighth decimal are a float's noise, and are rounded."""
    if type(value) is int and 0 <= value < LARGEST:
        return value * ONE
    number = Decimal(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else value
    in_range = isinstance(number, Decimal) and number.is_finite() and -_FINEST < number < LARGEST
    if in_range and isinstance(number, Decimal) and (units := int(number.quantize(_FINEST).scaleb(PLACES))) >= 0:
        return units
    raise UnreadableHandError(f"{what} must be an amount of 0 or more, not {quoted(value)}")


@lru_cache(maxsize=2**12)  # at one stake the same amounts come again and again
def english_amount(text: str) -> int:
    """The money units of `1,234.50`."""
    whole, _, fraction = text.partition(".")
    digits = whole + fraction.ljust(PLACES, "0")
    if digits.isdecimal() and len(fraction) <= PLACES and 0 < len(whole) < 16:
        return int(digits)
    return english_amount(text.replace(",", "")) if "," in text else amount(text)


def card(text: object) -> str:
    if isinstance(text, str) and (known := _CARDS.get(text.lower())):
        return known
    raise UnreadableHandError(f"{quoted(text)} is not a card")


def few_cards(cards: list[str]) -> list[str]:
    """A board or a holding is looked through at each later line, so it must not grow without end."""
    if len(cards) > MAX_CARDS:
        raise UnreadableHandError(f"a board or a player has over {MAX_CARDS} cards")
    return cards


def seen(cards: list[str]) -> list[str]:
    """Those that are known."""
    return [card for card in cards if card != UNKNOWN] if UNKNOWN in cards else cards


def label(value: object) -> str | None:
    """A hand's id, table or time as text, if the record gives one."""
    if type(value) is Decimal and value.is_finite() and -LARGEST < value < LARGEST and value == value.to_integral():
        value = int(value)
    return str(value) if type(value) in (str, int) and value != "" else None
