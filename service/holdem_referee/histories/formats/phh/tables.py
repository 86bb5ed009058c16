"""The TOML of a PHH file, a hand at a time."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Final

from holdem_referee.histories.input.scanning import Piece, Scanner
from holdem_referee.histories.records import UnreadableHandError

Fields = dict[str, object]

_NAME: Final = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
_TABLE: Final = re.compile(rf"\n[ \t]*+\[\[?{_NAME}\]\]?[ \t]*+(?![^#\n])")
_VARIANT: Final = re.compile(r"\n[ \t]*+variant[ \t]*+=")
_FIRST_KEY: Final = re.compile(r"\n[ \t]*+([\w-]{1,40})[ \t]*+=")
_CONTENT: Final = re.compile(r"(?m)^[ \t]*+[^#\s]")

_STRING: Final = r"""["]{3}(?s:\\.|.)*?(?:"{3,5}|\Z)|'{3}(?s:.)*?(?:'{3,5}|\Z)|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*+"""
# An array that is never closed stops at the next key, so that it spoils no other hand.
_ITEMS: Final = rf"""(?>{_STRING}|[^\[\]{{"'#=]++|\{{(?>{_STRING}|[^\[\]"'#\n]++)*+)"""
_ARRAY: Final = rf"\[(?:{_ITEMS}|\[(?:{_ITEMS}|\[{_ITEMS}*+\])*+\])*+\]"
_TOKEN: Final = re.compile(rf"\n|{_STRING}|=[ \t]*+{_ARRAY}")

_STRING_OR_COMMENT: Final = re.compile(_STRING)
# The parser's memory grows with the square of a dotted key's length.
_MOST_KEY_PARTS: Final = 8
_DEEP_KEY: Final = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{_MOST_KEY_PARTS}}}")
# Python limits the length of a decimal number only, and then cannot print the others.
_LONG_NUMBER: Final = re.compile(r"[=\[,\s]0[xob]\w{100}")

_PLAIN_LINE: Final = r'[a-z_]++ = [^"\\=:{\x00-\x1f\x7f]++'
_PLAIN_HAND: Final = re.compile(
    rf"(?:\[[0-9]++\]\n)?((?>{_PLAIN_LINE}(?:\n{_PLAIN_LINE})*))(?>(?:\n(?:#[ -~]*+)?)*)",
)
_decode_json: Final = json.JSONDecoder(parse_float=Decimal).raw_decode


def cut(scanner: Scanner) -> Iterator[Piece]:
    """Each top-level table is a hand. With no tables there is one hand, or `.phh` files joined that start alike."""
    while scanner.fill() and not (content := _CONTENT.search(scanner.text, scanner.start)):
        scanner.take(scanner.text.rfind("\n", scanner.start) + 1 or len(scanner.text))
    if not scanner.fill() or not content:
        return
    scanner.take(content.start())
    first_line = "\n" + scanner.text[scanner.start : scanner.start + 200]
    if _TABLE.match(first_line) or (not _VARIANT.match(first_line) and _has_tables(scanner.text, scanner.start)):
        boundary = _TABLE
    elif first_key := _FIRST_KEY.match(first_line):
        boundary = re.compile(rf"\n[ \t]*+{first_key[1]}[ \t]*+=")
    else:
        yield scanner.take_until(lambda text, start: -1)
        return

    def find(text: str, start: int) -> int:
        found = boundary.search(text, start)
        if found and _may_be_open(text[start : found.start()]):
            return _outside_values(boundary, text, start)
        return found.start() + 1 if found else -1

    while scanner.fill():
        yield scanner.take_until(find)


def _has_tables(text: str, start: int) -> bool:
    """Whether a table begins before the first hand's `variant`."""
    variant = _outside_values(_VARIANT, text, start)
    return variant >= 0 and _outside_values(_TABLE, text[:variant], start) >= 0


def _may_be_open(text: str) -> bool:
    return text.count("[") != text.count("]") or '"""' in text or "'''" in text


def _outside_values(boundary: re.Pattern[str], text: str, start: int) -> int:
    """The first boundary that is not inside a string or an array of several lines."""
    for token in _TOKEN.finditer(text, start):
        if token[0] == "\n" and boundary.match(text, token.start()):
            return token.end()
    return -1


def parse(text: str) -> Fields:
    """The fields of one hand, with exact decimals."""
    return parse_plain(text) or parse_toml(text)


def parse_plain(text: str) -> Fields | None:
    """A short cut for the layout that programs write, which but for its punctuation is JSON. None for any other."""
    plain = _PLAIN_HAND.fullmatch(text)
    if not plain or "null" in text or "NaN" in text or "Infinity" in text:
        return None
    lines = plain[1]
    as_json = '{"' + lines.replace("'", '"').replace(" = ", '":').replace("\n", ',"') + "}"
    try:
        fields, end = _decode_json(as_json)
    except (ValueError, ArithmeticError, RecursionError):
        return None
    return fields if end == len(as_json) and len(fields) == lines.count("\n") + 1 else None


def parse_toml(text: str) -> Fields:
    import tomli

    bare = _STRING_OR_COMMENT.sub("s", text)
    if _DEEP_KEY.search(bare):
        raise UnreadableHandError(f"a dotted key has more than {_MOST_KEY_PARTS} parts")
    if _LONG_NUMBER.search(bare):
        raise UnreadableHandError("the TOML has too long a number")
    try:
        fields = tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        raise UnreadableHandError(f"not valid TOML: {error.msg}", error.lineno - 1) from None
    except (RecursionError, ArithmeticError, ValueError):
        raise UnreadableHandError("the TOML is nested too deeply, or has too long a number") from None
    if len(fields) == 1:
        (table,) = fields.values()
        table = table[0] if isinstance(table, list) and len(table) == 1 else table
        if isinstance(table, dict):
            return table
    return fields
