"""The readers of single values. Each returns the value, or raises one of `BAD_VALUE` with the cause."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from typing import Any, Final

from holdem_referee import money
from holdem_referee.cards.notation import DECK, UNKNOWN, CardError, read_cards
from holdem_referee.documents import limits
from holdem_referee.documents.faults import BadValueError, quoted, suggestion
from holdem_referee.documents.limits import MAX_CARDS, MAX_NAME, MAX_REASON, MAX_SEAT, MAX_TIME

Reader = Callable[[Any], Any]
Members = dict[str, Any]  # of an object that was read: those that are not null, with amounts in money units
BAD_VALUE: Final = (BadValueError, money.AmountError, CardError)

amount: Final = money.to_units
POT: Final = -1  # the word "pot", in place of an amount
_CARD_LISTS: Final = (list, str, tuple)
_PLAIN_CARDS: Final = frozenset((*DECK, UNKNOWN))
_DOUBLE_DIGITS: Final = 15
_DOUBLE_LIMIT: Final[int] = 10**_DOUBLE_DIGITS


def name(value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= MAX_NAME:
        return value
    raise BadValueError(f"A name is a string of 1 to {MAX_NAME} characters.")


def reason(value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= MAX_REASON:
        return value
    raise BadValueError(f"A reason is a string of 1 to {MAX_REASON} characters.")


def time(value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= MAX_TIME:
        return value
    raise BadValueError(f'A time is a string of 1 to {MAX_TIME} characters, such as "2026-03-14T20:00:05Z".')


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise BadValueError("Give true or false.")


def integer(value: object) -> int:
    if (number := _whole(value)) is None:
        raise BadValueError("Give a whole number.")
    return number


def identifier(value: object) -> str | int:
    found = value if isinstance(value, str) else _whole(value)
    if found is None:
        raise BadValueError("Give a string or a whole number.")
    return found


def seat_or_name(value: object) -> int | str:
    try:
        return name(value) if isinstance(value, str) else _seat(value)
    except BadValueError:
        raise BadValueError(f"Give a seat from 0 to {MAX_SEAT}, or a player's name.") from None


def _whole(value: object) -> int | None:
    """JSON does not tell 2 from 2.0."""
    if isinstance(value, (Decimal, float)):
        number = Decimal(value)
        return int(number) if number.is_finite() and number.adjusted() < 100 and number == int(number) else None
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def amount_or_pot(value: object) -> int:
    try:
        return money.to_units(value)
    except money.AmountError:
        if isinstance(value, str) and value.strip().lower() == "pot":
            return POT
        raise


def amount_or_list(value: object) -> int | list[int]:
    return [money.to_units(one) for one in value] if isinstance(value, (list, tuple)) else money.to_units(value)


def positive_amount(value: object) -> int:
    if type(value) is int and 0 < value < _DOUBLE_LIMIT:  # most stacks
        return value * money.ONE
    if units := amount(value):
        return units
    raise BadValueError("This amount cannot be zero.")


def claimed_amount(value: object) -> int:
    """It need not fit the chip, but it comes back in a discrepancy, and must do so exactly."""
    units = amount(value)
    if units >= _DOUBLE_LIMIT and units % money.ONE and units >= money.last_place(units) * _DOUBLE_LIMIT:
        raise BadValueError(f"A claimed amount has at most {_DOUBLE_DIGITS} digits.")
    return units


def percent(value: object) -> int:
    units = money.to_units(value)
    if units > 100 * money.ONE:
        raise BadValueError("A percentage is at most 100.")
    return units


def cards(value: object) -> list[str]:
    words = value.split() if type(value) is str and len(value) <= MAX_CARDS else value
    if type(words) is list and len(words) <= MAX_CARDS:
        try:
            if _PLAIN_CARDS.issuperset(words):  # as most are written
                return words.copy()
        except TypeError:  # an item is itself a list or an object
            pass
    if not isinstance(value, _CARD_LISTS):
        raise BadValueError('Not cards. Give a string such as "As Kd", or a list such as ["As", "Kd"].')
    if len(value) <= MAX_CARDS * 10 and len(read := read_cards(value)) <= MAX_CARDS:
        return read
    raise BadValueError(f"Too many cards: at most {MAX_CARDS} are read.")


def known_cards(cards: list[str]) -> list[str]:
    return [card for card in cards if card != UNKNOWN]


def card(value: object) -> object:
    if isinstance(value, str) and value in _PLAIN_CARDS:
        return value
    raise BadValueError('Not a card, such as "As".')


def an_object(value: object) -> dict[Any, Any]:
    if isinstance(value, dict):
        return value
    if isinstance(value, Mapping):
        return dict(value)
    raise BadValueError("Give an object.")


def whole_number(lowest: int, highest: int) -> Reader:
    def read(value: object) -> int:
        number = value if type(value) is int else _whole(value)
        if number is not None and lowest <= number <= highest:
            return number
        raise BadValueError(f"Give a whole number from {lowest} to {highest}.")

    return read


_seat: Final = whole_number(0, MAX_SEAT)


@cache
def word(*words: str) -> Reader:
    """One of these, in any letter case, with a space or hyphen for an underscore."""
    known = {spelt: one for one in words for spelt in (one, one.replace("-", "_"))}

    def read(value: object) -> str:
        if not isinstance(value, str):
            raise BadValueError(f"Give one of {', '.join(words)}, as a string.")
        found = known.get(value) or known.get(value.strip().lower().replace(" ", "_").replace("-", "_"))
        if found is None:
            raise BadValueError(f"{quoted(value)} is not one of {', '.join(words)}.{suggestion(value, words)}")
        return found

    return read


def limit(most: int | str) -> int:
    """A number, or the limit of this name."""
    return most if isinstance(most, int) else int(getattr(limits, most))


def sized_list(value: Any, fewest: int, most: int) -> Any:
    """With a `most` of 0, of any length."""
    if not isinstance(value, (list, tuple)):
        raise BadValueError("Give a list.")
    if most and not fewest <= len(value) <= most:
        allowed = f"{fewest} to {most}" if fewest else f"at most {most}"
        raise BadValueError(f"This list holds {allowed} items, and has {len(value)}.")
    return value


def by_player(value: object) -> Members:
    if not isinstance(value, dict) or len(value) > limits.MAX_PLAYERS:
        raise BadValueError(f"Give an object from names to amounts, for at most {limits.MAX_PLAYERS} players.")
    return value
