"""Reads a house file, which is TOML. The schemas are imported on use, so that a command without one starts sooner."""

import json
import re
from decimal import Decimal
from typing import Final

from holdem_referee.documents.faults import BadValueError, Fault, InvalidDocument
from holdem_referee.documents.house import House, JackpotRow, Level, RakeRow, RowStakes
from holdem_referee.documents.toml_lines import TomlLines
from holdem_referee.documents.values import Members

MAX_HOUSE_BYTES: Final = 64 * 1024
_MOST_DIGITS: Final = 500
_MOST_LEVELS: Final = 16
_TOO_DEEP: Final = f"The TOML is nested too deeply: it may have {_MOST_LEVELS} levels."
_EMPTY: Final = "The house file is empty, so it would check nothing. State a rule in it, or leave it out."
_TOO_LONG: Final = "A number has too many digits, or too large an exponent, to be read."
# The parser's memory grows with the square of a dotted key's length, so such a key is looked for first.
_KEY_PART: Final = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY: Final = re.compile(rf"(?m)^[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{_MOST_LEVELS}}}")
# What tells a house file from other text. No parser is asked, because a file with a slip in it is one too.
HOUSE_KEY: Final = re.compile(
    r"""(?im)^[ \t]*+\[{0,2}[ "']*+(?:profile|chip|rules|cover|rake|jackpot|levels)[ "']*+(?:[\]=]|\.\w++ *+=)"""
)
_TEXT_OR_COMMENT: Final = re.compile(r'"""[^"]*+"""|(?<!")"(?!"")[^"\n]*+"|' r"'[^'\n]*+'|#.*")
_MOST_UNPARSED_LINES: Final = 20
_HOW_TO_WRITE: Final = "Put text in straight quotes, and write a number bare and with a point, as 0.5."
# The starts of the parser's messages that a person who edits the file would not follow.
_PLAIN_WORDS: Final = {
    "Invalid value": f"The value cannot be read. {_HOW_TO_WRITE}",
    "Expected newline or end": f"Something follows the value. {_HOW_TO_WRITE}",
    "Expected '=' after": "A key is one word, and is followed by = and its value.",
    "Illegal character '\\n'": "A quote is never closed.",
    'Expected "\'"': "A quote is never closed.",
    "Invalid statement": "The line is not a heading, a key with its value, or a comment that starts with #.",
    "Unterminated string": "A quote is never closed.",
    "Unclosed": "A comma or a closing bracket is missing.",
    "Expected ']": "The heading's brackets are not closed.",
    "Cannot overwrite": "This key is given twice.",
    "Cannot declare": "This heading is given twice. A table of rows has two brackets, as in [[rake]].",
}


def read_house_file(text: str) -> House:
    """Raises InvalidDocument. Each fault has a pointer to its key, and ends with its line."""
    from holdem_referee.documents.schemas.base import load
    from holdem_referee.documents.schemas.house import HouseSchema

    faults: list[tuple[int | None, Fault]] = []
    try:
        table, text = _parse(text, faults)
        house = load(HouseSchema, table)
    except BadValueError as error:
        faults.append((None, Fault("", str(error))))
    except InvalidDocument as invalid:
        places, unparsed = TomlLines(text), {line for line, _ in faults}
        faults += [(line, one) for one in invalid.faults if (line := places.line_of(one.pointer)) not in unparsed]
    if faults:
        raise InvalidDocument(_told(fault, line) for line, fault in sorted(faults, key=lambda one: one[0] or 0))
    return House(
        house.get("rules", {}) | ({"profile": house["profile"]} if "profile" in house else {}),
        house.get("chip"),
        tuple(RakeRow(_take_stakes(row), **row) for row in house.get("rake", ())),
        tuple(JackpotRow(_take_stakes(row), **row) for row in house.get("jackpot", ())),
        tuple(Level(**{"small_blind": row["big_blind"] // 2, **row}) for row in house.get("levels", ())),
        house.get("cover", {}),
    )


def is_house_file(text: str) -> bool:
    """Whether most of a text is a house's keys, right or wrong. A note or a program may have one such line."""
    if not HOUSE_KEY.search(text):
        return False
    places = TomlLines(text)
    lines = [line for line in places.lines if line.strip(" \t]") and not line.lstrip().startswith(("#", "{"))]
    return 2 * sum(bool(HOUSE_KEY.match(f"{statement.path[0]}=")) for statement in places.statements) >= len(lines)


def _told(fault: Fault, line: int | None) -> Fault:
    return fault._replace(detail=f"{fault.detail} (line {line})") if line else fault


def _plainly(message: str) -> str:
    return next((words for start, words in _PLAIN_WORDS.items() if message.startswith(start)), message)


def _parse(text: str, faults: list[tuple[int | None, Fault]]) -> tuple[dict[str, object], str]:
    """The table, and the text that gave it. A statement that is not TOML goes to `faults`, and the rest is read."""
    import tomli

    if _DEEP_KEY.search(text):
        raise BadValueError(_TOO_DEEP)
    # Each fault costs a pass over the file, so one far longer than any house's gets only one.
    for _ in range(_MOST_UNPARSED_LINES if text.count("\n") < 1000 else 1):
        try:
            table = tomli.loads(text, parse_float=Decimal)
        except tomli.TOMLDecodeError as error:
            cause = "A no-break space stands for a plain one" if text.startswith("\xa0", error.pos) else error.msg
            line, rest = _without_statement(text, error.lineno, error.msg)
            if line not in dict(faults):
                faults.append((line, Fault("", f"Not TOML: {_plainly(f'{cause}.')}")))
            if rest == text:
                return {}, text
            text = rest
        except RecursionError:
            raise BadValueError(_TOO_DEEP) from None
        except (ValueError, ArithmeticError):
            raise BadValueError(_TOO_LONG) from None
        else:
            if not table and not faults:
                raise BadValueError(_EMPTY)
            _check_size(table, _MOST_LEVELS)
            return table, text
    raise BadValueError("The rest of the file has not been checked.")


def _without_statement(text: str, line: int, message: str) -> tuple[int, str]:
    """The line at fault, and the text with that statement blanked. A key stays, so that it is not reported missing."""
    places = TomlLines(text)
    lines, statement = places.lines, places.statement_at(line)
    # A list or a quote that is never closed is noticed only at a later statement, or at the end.
    earlier = (one for one in places.statements if not one.is_header and one.line <= line)
    statement = next((one for one in earlier if _is_left_open(places.text_of(one))), statement)
    first, end, stand_in = line, line + 1, ""
    if statement and statement.is_header and statement.line == line:
        end = statement.end
    elif statement and not statement.is_header and (statement.line == line or _is_left_open(lines[statement.line - 1])):
        first, end = statement.line, statement.end
        stand_in = "" if message.startswith("Cannot") else f"{json.dumps(statement.path[-1])} = []"
        line = line if line < end and lines[line - 1].strip() else first
    lines[first - 1 : end - 1] = [stand_in, *[""] * (end - first - 1)]
    return line, "\n".join(lines)


def _is_left_open(value: str) -> bool:
    bare = _TEXT_OR_COMMENT.sub("", value)
    return "'" in bare or '"""' in bare or bare.count("[") + bare.count("{") > bare.count("]") + bare.count("}")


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
