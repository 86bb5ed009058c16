"""JSON in and out, with exact decimals."""

import json
import re
from decimal import Decimal
from typing import Any, NoReturn

import orjson

from holdem_referee.documents.limits import MAX_DEPTH

_ESCAPE = re.compile(rb"\\.")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_TOO_DEEP = f"The JSON is nested more than {MAX_DEPTH} levels deep."


class MalformedJson(ValueError):  # noqa: N818
    """Not JSON, or JSON that two readers could take in different ways."""


def parse_json(data: bytes | str) -> Any:
    """Read JSON in UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Fractions come as Decimal."""
    try:
        text = data.removeprefix("\ufeff") if isinstance(data, str) else data.decode(json.detect_encoding(data))
        value = _DECODER.decode(text)
        if "\\" in text and _SURROGATE.search(text):
            json.dumps(value, ensure_ascii=False, default=str).encode()
        too_deep = _too_deep(text.encode())
    except MalformedJson:
        raise
    except json.JSONDecodeError as error:
        cause, line, column = _syntax_fault(error)
        raise MalformedJson(f"Not JSON at line {line}, column {column}: {cause}.") from None
    except UnicodeDecodeError as error:
        raise MalformedJson(f"Not JSON: byte {error.start} is not valid {error.encoding.upper()}.") from None
    except UnicodeEncodeError:
        raise MalformedJson("A string holds a lone surrogate, which is no character.") from None
    except RecursionError:
        raise MalformedJson(_TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise MalformedJson("A number has too many digits, or too large an exponent, to be read.") from None
    if too_deep:
        raise MalformedJson(_TOO_DEEP)
    return value


def _syntax_fault(error: json.JSONDecodeError) -> tuple[str, int, int]:
    from holdem_referee.documents.json_faults import find_fault  # Lark would slow the start of every command

    cause = "there is nothing to read" if not error.doc.strip() else error.msg.removesuffix(" at")
    return find_fault(error.doc) or (cause, error.lineno, error.colno)


def dump_json(value: object, *, indent: bool = False) -> bytes:
    option = orjson.OPT_INDENT_2 if indent else 0
    try:
        return orjson.dumps(value, _exact, option)
    except TypeError:
        return orjson.dumps(_with_long_integers_as_decimals(value), _exact, option)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise MalformedJson(f"The key {key[:60]!r} is repeated in one object.")
            seen.add(key)
    return members


def _constant(name: str) -> NoReturn:
    raise MalformedJson(f"Not JSON: {name} is not a number.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=Decimal, parse_constant=_constant)


def _too_deep(valid_json: bytes) -> bool:
    """Measured on the brackets alone, which is ten times as quick as walking the value."""
    if b"\\" in valid_json:
        valid_json = _ESCAPE.sub(b"", valid_json)
    structure = valid_json.translate(_BRACKETS, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(structure.split(b'"')[::2])
    for levels_left in range(MAX_DEPTH, 0, -1):
        if len(brackets) <= 2 * levels_left:
            return False
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def _exact(value: object) -> orjson.Fragment:
    if isinstance(value, Decimal) and value.is_finite():
        return orjson.Fragment(str(value))
    raise TypeError(f"{type(value).__name__} has no JSON form")


def _with_long_integers_as_decimals(value: object) -> object:
    """orjson refuses integers beyond 64 bits, which `id` and `metadata` may hold."""
    if isinstance(value, dict):
        return {key: _with_long_integers_as_decimals(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [_with_long_integers_as_decimals(item) for item in value]
    return Decimal(value) if type(value) is int and value.bit_length() > 63 else value
