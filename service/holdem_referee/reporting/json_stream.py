"""Walks a JSON document that may be too large to hold, one member or item at a time."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

LARGEST_VALUE = 16 * 2**20  # characters

_DECODER = json.JSONDecoder(parse_float=Decimal, parse_constant=Decimal)
_SPACE = re.compile(r"[ \t\r\n]*")
_MORE_OF_A_NUMBER = re.compile(r"[-+.eE]{0,2}\Z")
_NOT_WHOLE = "It is not one whole JSON document."


class UnreadableJsonError(ValueError):
    pass


class JsonStream:
    """After each step of `members` or `items`, the caller takes the value with one of the methods."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter(pieces)
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        """The next character that is no space, or nothing at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def members(self) -> Iterator[object]:
        """The keys of an object."""
        for _ in self._each("{", "}"):
            key = self.value()
            self._take(":")
            yield key

    def items(self) -> Iterator[None]:
        return self._each("[", "]")

    def value(self) -> object:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError:
                if not self._read_more():
                    raise UnreadableJsonError(_NOT_WHOLE) from None
            except RecursionError:
                raise UnreadableJsonError("It is nested too deeply.") from None
            except (ValueError, ArithmeticError):
                raise UnreadableJsonError("A number has too many digits, or too large an exponent.") from None
            else:
                if not (_MORE_OF_A_NUMBER.match(self._text, end) and self._read_more()):
                    self._at = end
                    return value

    def skip(self, levels: int = 2) -> None:
        """The outer `levels` of the value are walked, so they may be of any size."""
        opening = self.peek() if levels else None
        if opening in ("{", "["):
            for _ in self.members() if opening == "{" else self.items():
                self.skip(levels - 1)
        else:
            self.value()

    def end(self) -> None:
        if self.peek():
            raise UnreadableJsonError(_NOT_WHOLE)

    def _each(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise UnreadableJsonError(_NOT_WHOLE)
        self._at += 1

    def _read_more(self) -> bool:
        """Doubles what is held, so that a long value is tried only a few times."""
        held = size = len(self._text) - self._at
        if held > LARGEST_VALUE:
            raise UnreadableJsonError(f"An entry is not JSON, or has more than {LARGEST_VALUE // 2**20} MiB.")
        more = []
        for piece in self._pieces:
            more.append(piece)
            size += len(piece)
            if size > min(2 * held, LARGEST_VALUE):
                break
        if size > held:
            self._text, self._at = "".join([self._text[self._at :], *more]), 0
        return size > held
