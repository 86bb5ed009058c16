"""Typed access to the fields of a PHH hand, with errors that name the field."""

from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import Final

from holdem_referee.histories.formats.phh.tables import Fields
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.values import LARGEST, amount

_UNKNOWN: Final = Decimal("inf")
_RESULTS: Final = ("finishing_stacks", "winnings")


def array(fields: Fields, name: str, count: int | None = None) -> list[object]:
    values = fields.get(name)
    if not isinstance(values, list):
        raise UnreadableHandError(f"the hand has no {name}" if values is None else f"{name} must be an array")
    if count is not None and len(values) != count:
        raise UnreadableHandError(f"{name} has {len(values)} entries for {count} players")
    return values


def amounts(fields: Fields, name: str, count: int) -> list[int]:
    what = f"each of {name}"
    return [amount(value, what) for value in array(fields, name, count)]


def stacks(fields: Fields, name: str, count: int | None = None) -> list[int | None]:
    """One that is `inf` is unknown."""
    what = f"each of {name}"
    return [
        None if type(one) is Decimal and one == _UNKNOWN else amount(one, what) for one in array(fields, name, count)
    ]


def blinds_or_straddles(fields: Fields, count: int) -> list[int]:
    """A post to come in is negative."""
    return [_signed(value) for value in array(fields, "blinds_or_straddles", count)]


def required_amount(fields: Fields, name: str) -> int:
    if name not in fields:
        raise UnreadableHandError(f"the hand has no {name}")
    return amount(fields[name], name)


def refuse_misspelt_result(fields: Fields) -> None:
    """Other unknown fields are passed over, but this one would leave a stated payout unchecked."""
    if fault := _misspelt_result(tuple(fields)):
        raise UnreadableHandError(fault)


@lru_cache(maxsize=16)
def _misspelt_result(names: tuple[str, ...]) -> str | None:
    # The specification keeps a leading underscore for a writer's own fields.
    for name in [name for name in names if name not in _RESULTS and not name.startswith("_") and len(name) < 30]:
        for meant in get_close_matches(name.lower(), _RESULTS, 1, 0.8):
            return f"PHH has no field {quoted(name)}: write {meant}"
    return None


def _signed(value: object) -> int:
    if isinstance(value, (int, Decimal)) and value == value and -LARGEST < value < 0:
        return -amount(-value)
    return amount(value, "each of blinds_or_straddles")
