"""Reads a house file, which is TOML."""

import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Final, cast

from holdem_referee import money
from holdem_referee.documents import values
from holdem_referee.documents.faults import BadValueError, Path
from holdem_referee.documents.fields import form_of
from holdem_referee.documents.forms import Faults, Form, Members
from holdem_referee.documents.hand import GameDict, RakeDict
from holdem_referee.documents.house import Cover, House, JackpotRow, Level, RakeRow, RowStakes, Span
from holdem_referee.documents.house_rules import RulesDict
from holdem_referee.documents.limits import MAX_PLAYERS

MAX_HOUSE_BYTES: Final = 64 * 1024
_COVER_CHARACTERS: Final = 500
_MOST_DIGITS: Final = 500
_MOST_LEVELS: Final = 16
_TOO_DEEP: Final = f"The TOML is nested too deeply: it may have {_MOST_LEVELS} levels."
_TOO_LONG: Final = "A number has too many digits, or too large an exponent, to be read."
# The parser's memory grows with the square of a dotted key's length, so such a key is looked for first.
_KEY_PART: Final = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY: Final = re.compile(rf"(?m)^[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{_MOST_LEVELS}}}")


def _span(read_end: Callable[[object], int], value: object) -> Span:
    ends = [read_end(end) for end in value] if isinstance(value, list) else [read_end(value)] * 2
    if len(ends) != 2 or ends[0] > ends[1]:
        raise BadValueError("Give one value, or [from, to] with the smaller first.")
    return ends[0], ends[1]


def _rows(value: object) -> list[object]:
    """One row may be written as `[rake]`."""
    return value if isinstance(value, list) else [value]


def _cover_line(value: object) -> str:
    if isinstance(value, str | int | Decimal | date) and len(str(value)) <= _COVER_CHARACTERS:
        return str(value)
    raise BadValueError(f"Give a text of at most {_COVER_CHARACTERS} characters.")


_RULES, _GAME = form_of(RulesDict), form_of(GameDict)
_SCHEDULE = {name: reader for name, reader in form_of(RakeDict).readers.items() if name in RakeRow._fields}
_STAKES: dict[str, Callable[[object], object]] = {
    "big_blind": partial(_span, money.to_units),
    "players": partial(_span, values.Bounds(2, MAX_PLAYERS).whole_number),
    "betting": _GAME.readers["betting"],
}
_RAKE = Form(_STAKES | _SCHEDULE, ["percent"])
_JACKPOT = Form(
    {**_STAKES, "amount": money.to_units, "min_pot": money.to_units, "no_flop_no_drop": values.flag}, ["amount"]
)
_LEVEL = Form({name: _GAME.readers[name] for name in Level._fields}, ["big_blind"])
_COVER = Form(dict.fromkeys(Cover.__annotations__, _cover_line), [])
_HOUSE = Form(
    {
        "profile": _RULES.readers["profile"],
        "chip": _GAME.readers["chip"],
        **dict.fromkeys(("rules", "cover"), values.an_object),
        **dict.fromkeys(("rake", "jackpot", "levels"), _rows),
    },
    [],
)


def read_house_file(text: str) -> House:
    """Raises InvalidDocument, with a pointer to each key at fault."""
    faults = Faults()
    given = _HOUSE.members(faults.read(_parse, text, ()) or {}, (), faults)

    def rows(name: str, form: Form) -> list[Members]:
        return [form.members(row, (name, number), faults) for number, row in enumerate(given.get(name, ()))]

    rules = _RULES.members(given.get("rules", {}), ("rules",), faults)
    if "profile" in given and rules.setdefault("profile", given["profile"]) != given["profile"]:
        faults.add(("rules", "profile"), "Another profile is named above. Give only one.")
    cover = _COVER.members(given.get("cover", {}), ("cover",), faults)
    rake, jackpot, levels = rows("rake", _RAKE), rows("jackpot", _JACKPOT), rows("levels", _LEVEL)
    if "chip" in given:
        for name, table, key in (("rake", rake, "cap"), ("jackpot", jackpot, "amount")):
            for number, row in enumerate(table):
                _check_chips(row.get(key, 0), given["chip"], (name, number, key), faults)
    if faults.found:
        raise faults.refusal()
    return House(
        rules,
        given.get("chip"),
        tuple(RakeRow(_take_stakes(row), **row) for row in rake),
        tuple(JackpotRow(_take_stakes(row), **row) for row in jackpot),
        tuple(Level(**{"small_blind": row["big_blind"] // 2, **row}) for row in levels),
        cast(Cover, cover),
    )


def read_rules(data: object) -> Members:
    """A hand document's `rules`, on its own. Raises InvalidDocument."""
    return _alone(_RULES, data)


def read_schedule(data: object) -> RakeRow:
    """One rake schedule for every hand. Raises InvalidDocument."""
    return RakeRow(RowStakes(), **_alone(Form(_SCHEDULE, _RAKE.required), data))


def _alone(form: Form, data: object) -> Members:
    faults = Faults()
    members = form.members(data, (), faults)
    if faults.found:
        raise faults.refusal()
    return members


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


def _check_chips(amount: int, chip: int, path: Path, faults: Faults) -> None:
    if amount % chip:
        faults.add(path, f"{money.to_text(amount)} is not a multiple of the chip, {money.to_text(chip)}.")


def _take_stakes(row: Members) -> RowStakes:
    return RowStakes(*(row.pop(name, None) for name in RowStakes._fields))
