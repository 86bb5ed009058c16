"""Reads a house file, which is TOML. The schemas are imported on use, so that a command without one starts sooner."""

import re
from decimal import Decimal
from typing import Final

from holdem_referee.documents.faults import BadValueError, Fault, InvalidDocument
from holdem_referee.documents.house import House, JackpotRow, Level, RakeRow, RowStakes
from holdem_referee.documents.values import Members

MAX_HOUSE_BYTES: Final = 64 * 1024
_MOST_DIGITS: Final = 500
_MOST_LEVELS: Final = 16
_TOO_DEEP: Final = f"The TOML is nested too deeply: it may have {_MOST_LEVELS} levels."
_TOO_LONG: Final = "A number has too many digits, or too large an exponent, to be read."
# The parser's memory grows with the square of a dotted key's length, so such a key is looked for first.
_KEY_PART: Final = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY: Final = re.compile(rf"(?m)^[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{_MOST_LEVELS}}}")


def read_house_file(text: str) -> House:
    """Raises InvalidDocument, with a pointer to each key at fault."""
    from holdem_referee.documents.schemas.base import load
    from holdem_referee.documents.schemas.house import HouseSchema

    try:
        table = _parse(text)
    except BadValueError as error:
        raise InvalidDocument([Fault("", str(error))]) from None
    house = load(HouseSchema, table)
    return House(
        house.get("rules", {}) | ({"profile": house["profile"]} if "profile" in house else {}),
        house.get("chip"),
        tuple(RakeRow(_take_stakes(row), **row) for row in house.get("rake", ())),
        tuple(JackpotRow(_take_stakes(row), **row) for row in house.get("jackpot", ())),
        tuple(Level(**{"small_blind": row["big_blind"] // 2, **row}) for row in house.get("levels", ())),
        house.get("cover", {}),
    )


def _parse(text: str) -> dict[str, object]:
    import tomli

    if _DEEP_KEY.search(text):
        raise BadValueError(_TOO_DEEP)
    try:
        table = tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        raise BadValueError(f"Not TOML: {error}.") from None
    except RecursionError:
        raise BadValueError(_TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise BadValueError(_TOO_LONG) from None
    if not table:
        raise BadValueError("The house file is empty, so it would check nothing. State a rule in it, or leave it out.")
    _check_size(table, _MOST_LEVELS)
    return table


def _check_size(value: object, levels: int) -> None:
    """Python limits the digits of a decimal number as it is read, but not those of a hexadecimal one."""
    if isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        raise BadValueError(_TOO_LONG)
    if isinstance(value, dict | list):
        if not levels:
            raise BadValueError(_TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_size(inner, levels - 1)


def _take_stakes(row: Members) -> RowStakes:
    return RowStakes(*(row.pop(name, None) for name in RowStakes._fields))
