"""Rounds away the noise of writers that count in floats: 0.20000002 for a call of 0.20."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Final

from holdem_referee.histories.records import Assumption, Record
from holdem_referee.histories.transcript import Transcript
from holdem_referee.money import PLACES

FLOAT_NOISE: Final = Assumption(
    "float-noise", "Amounts that miss the table's smallest unit by a float's error are rounded to it."
)

_LONG_FRACTION: Final = re.compile(r"\.[0-9]{3}")
_NUMBER: Final = re.compile(r"(?<![\w.])[0-9]{1,15}\.[0-9]{3,30}(?![\w.])")
# A float of 32 bits keeps seven digits, and the error of a large stack carries over to a small bet.
_ERROR_OF_SIZE: Final = Decimal("5e-7")
_ERROR_OF_UNIT: Final = Decimal("0.02")
_ALWAYS_ROUNDED: Final = Decimal("5e-9")


def read_through_noise(read: Callable[[str, Record], Transcript], text: str, record: Record) -> Transcript:
    """Some tables do count in tiny fractions, so the rounded amounts are only offered as another reading."""
    hand = read(text, record)
    if not _LONG_FRACTION.search(text):
        return hand
    unit = Decimal(10) ** min(Decimal(hand.stakes.big_blind).adjusted() - PLACES - 1, -2)
    if (rounded := _NUMBER.sub(partial(_rounded, unit), text)) != text:
        other = (hand.other_reading or hand).other_reading = read(rounded, record)
        for reading in filter(None, [other, other.other_reading]):
            reading.assumed.append(FLOAT_NOISE)
    return hand


def _rounded(unit: Decimal, found: re.Match[str]) -> str:
    written = Decimal(found[0])
    nearest = written.quantize(unit)
    is_noise = _ALWAYS_ROUNDED < abs(written - nearest) <= max(written * _ERROR_OF_SIZE, unit * _ERROR_OF_UNIT)
    return f"{nearest:f}" if is_noise else found[0]
