"""Typed access to the fields of a JSON object, with errors that name the field."""

import re

from holdem_referee.histories import values
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.money import ONE

_CARD = re.compile(r"(?:10|[^\s,\[\]])[^\s,\[\]]?")


def letters(word: str) -> str:
    return "".join(filter(str.isalnum, word))


class Fields:
    """Writers put numbers in strings, and use null or "" for a field that they leave out."""

    __slots__ = ("_fields", "path")

    def __init__(self, fields: object, path: str) -> None:
        if not isinstance(fields, dict):
            raise UnreadableHandError(f"{path} must be an object")
        self._fields: dict[str, object] = fields
        self.path = path

    def get(self, name: str) -> object:
        value = self._fields.get(name)
        return None if value == "" else value

    def word(self, name: str) -> str:
        """In lower case, for comparing."""
        return (values.label(self.get(name)) or "").strip().lower()

    def flags(self) -> set[str]:
        """In lower case, and with their letters alone."""
        flags = self.get("flags")
        return {letters(str(flag).lower()) for flag in flags} if isinstance(flags, list) else set()

    def number(self, name: str) -> int:
        value = values.amount(self._required(name), f"{self.path}/{name}")
        if value % ONE:
            raise UnreadableHandError(f"{self.path}/{name} must be a whole number, not {quoted(self.get(name))}")
        return value // ONE

    def amount(self, name: str, default: int | None = None) -> int:
        if default is not None and self.get(name) is None:
            return default
        return values.amount(self._required(name), f"{self.path}/{name}")

    def cards(self, name: str = "cards") -> list[str]:
        cards = self.get(name) or []
        if not isinstance(cards, str | list):
            raise UnreadableHandError(f"{self.path}/{name} must be a list of cards")
        written = _CARD.findall(cards) if isinstance(cards, str) else cards
        tidy = [card.strip(", ") if isinstance(card, str) else card for card in written]
        return values.few_cards([values.card(card) for card in tidy if card not in ("", None)])

    def part(self, name: str) -> "Fields":
        return Fields(self.get(name) or {}, f"{self.path}/{name}")

    def parts(self, name: str) -> list["Fields"]:
        items = self.get(name) or []
        if not isinstance(items, list):
            raise UnreadableHandError(f"{self.path}/{name} must be an array")
        return [Fields(item, f"{self.path}/{name}/{index}") for index, item in enumerate(items)]

    def _required(self, name: str) -> object:
        if (value := self.get(name)) is None:
            raise UnreadableHandError(f"{self.path}/{name} is missing")
        return value
