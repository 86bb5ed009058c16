"""Amounts, cards and labels, as the formats write them."""

import re
from decimal import Decimal

from holdem_referee.cards.notation import UNKNOWN
from holdem_referee.documents.limits import MAX_CARDS
from holdem_referee.histories.records import Amount, Document, Record, UnreadableHandError, quoted
from holdem_referee.rules.hand import BOARD_SIZES, STREETS

__all__ = [
    "DEALT_BEFORE",
    "DEALT_BY",
    "FINEST",
    "LARGEST",
    "MAX_PLAYERS",
    "Amount",
    "amount",
    "card",
    "few_cards",
    "label",
    "new_document",
    "seen",
]

DEALT_BY = dict(zip(STREETS, BOARD_SIZES, strict=True))
DEALT_BEFORE = dict(zip(STREETS[1:], BOARD_SIZES[:-1], strict=True))
MAX_PLAYERS = 22
LARGEST = 10**15

FINEST = Decimal("1e-8")
_NUMBER = re.compile(r"[0-9]{1,16}(?:\.[0-9]{0,30})?(?:[eE][-+]?[0-9]{1,2})?|\.[0-9]{1,30}")
_CARDS = {rank + suit: rank.upper() + suit for rank in "23456789tjqka" for suit in "cdhs"}
_CARDS |= {"10" + suit: "T" + suit for suit in "cdhs"} | dict.fromkeys(("??", "xx", "x", "##", "**"), UNKNOWN)


def amount(value: object, what: str) -> Amount:
    """An exact amount of 0 or more. Digits past the eighth decimal are the noise of binary floats, and are rounded."""
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        value = int(value) if value.isdigit() else Decimal(value)
    if type(value) is int and 0 <= value < LARGEST:
        return value
    if isinstance(value, Decimal) and value.is_finite() and -FINEST < value < LARGEST:
        exact = value.quantize(FINEST)
        if exact >= 0:
            return int(exact) if exact == int(exact) else exact.normalize()
    raise UnreadableHandError(f"{what} must be an amount of 0 or more, not {quoted(value)}")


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
    return [card for card in cards if card != UNKNOWN] if UNKNOWN in cards else cards[:]


def label(value: object) -> str | None:
    """A hand's id, table or time as text, if the record gives one."""
    if type(value) is Decimal and value.is_finite() and -LARGEST < value < LARGEST and value == value.to_integral():
        value = int(value)
    return str(value) if type(value) in (str, int) and value != "" else None


def new_document(record: Record, **metadata: object) -> Document:
    """The part of a hand document that says which hand it is."""
    document: Document = {} if record.id is None else {"id": record.id}
    if record.table or record.time or metadata:
        stated = {"table": record.table, "time": record.time, **metadata}
        document["metadata"] = {key: value for key, value in stated.items() if value}
    document["rules"] = {"profile": "online"}
    return document
