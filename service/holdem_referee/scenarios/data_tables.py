"""Data tables, and how one is held against a list in a ruling."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, cast

from holdem_referee.documents.adjudication import Adjudication
from holdem_referee.reporting.words import counted
from holdem_referee.scenarios import words
from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.tokens import NUMBER, QUOTED, split
from holdem_referee.scenarios.play import Block, Json

NOTHING = "-"

COLUMNS = {
    "violations": ("rule", "action", "player", "effect", "options", "choices"),
    "irregularities": ("rule", "kind", "action", "player", "street", "cards", "substantial action", "outcome"),
    "notes": ("rule", "action", "player"),
    "posts": ("player", "type", "amount", "all in"),
    "actions": (
        "index", "player", "street", "verdict", "action", "amount", "added", "all in", "stack", "pot", "options",
        "change", "returned", "held", "bound after",
    ),
    "streets": ("street", "cards", "first to act", "pot"),
    "pots": ("amount", "rake", "contributions", "eligible"),
    "awards": ("pot", "board", "player", "amount", "side"),
    "hands": (
        "player", "board", "cards", "shown", "may muck", "category", "best five", "hole cards used", "description",
        "low",
    ),
    "players": (
        "name", "seat", "position", "cards", "status", "bet", "contributed", "stack", "won", "net", "final stack"
    ),
    "discrepancies": ("field", "player", "claimed", "actual"),
    "knockouts": ("player", "rank", "by"),
}  # fmt: skip
_WORDS = ("type", "verdict", "action", "category", "status", "field", "kind", "outcome")
_NAMES = ("name", "player", "first to act")
_ONLY_WHERE_THEY_APPLY = ("options", "change", "returned", "held", "bound after")


def read_name(cell: str) -> str:
    return str(json.loads(cell)) if re.fullmatch(QUOTED, cell) else cell


def has_columns(table: list[list[str]], columns: Sequence[str], other_headings: Mapping[str, str]) -> bool:
    return all(heading in columns or heading in other_headings for heading in map(_spaced, map(str.lower, table[0])))


def read_rows(block: Block, columns: Sequence[str], other_headings: Mapping[str, str]) -> list[dict[str, str]]:
    if isinstance(block, str):
        raise StepError("this step needs a table, not a doc string")
    headings = [_spaced(cell.lower()) for cell in block[0]]
    header = [heading if heading in columns else other_headings.get(heading, heading) for heading in headings]
    for column in header:
        if column not in columns:
            raise StepError(f"there is no column {column!r}; the columns are {words.join(columns)}")
        if header.count(column) > 1:
            raise StepError(f"the column {column!r} is there twice")
    return [dict(zip(header, row, strict=True)) for row in block[1:]]


def entries(ruling: Adjudication, name: str) -> list[Mapping[str, Any]]:
    if name == "hands":
        return list(ruling["showdown"]["hands"]) if ruling["showdown"] else []
    if name == "awards":
        pots = enumerate(ruling["pots"])
        return [
            cast(Json, award) | {"pot": words.write_ordinal(index)} for index, pot in pots for award in pot["awards"]
        ]
    fields: Mapping[str, Any] = ruling
    return list(fields["eliminated" if name == "knockouts" else name])


def compare(name: str, expected: list[dict[str, str]], columns: list[str], found: list[dict[str, str]]) -> None:
    """Row by row and in order. An empty cell matches anything."""
    if len(expected) != len(found):
        raise StepError(f"{name}: expected {counted(len(expected), 'row')}, got {len(found)}\n{_draw(columns, found)}")
    for number, (row, other) in enumerate(zip(expected, found, strict=True), start=1):
        for column, stated in row.items():
            if stated and _key(column, stated) != _key(column, other[column]):
                problem = f"row {number}, {column}: expected {stated}, got {other[column]}"
                raise StepError(f"{problem}\n{_draw(columns, found)}")


def cell(column: str, entry: Mapping[str, Any]) -> str:
    field = column.replace(" ", "_")
    value = entry.get(field) if column in _ONLY_WHERE_THEY_APPLY else entry[field]
    if value is None or value == [] or value == {}:
        return NOTHING
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return _spaced(value) if column in _WORDS else words.write_name(value) if column in _NAMES else value
    if column in ("index", "action", "board", "bound after"):
        return words.write_ordinal(value)
    if column == "low":
        return " ".join(value["best_five"])
    if column == "options":
        return words.write_options(value)
    if column == "contributions":
        return words.write_stacks(value)
    if column in ("eligible", "by"):
        return words.write_names(value)
    return " ".join(value) if isinstance(value, list) else words.write_amount(value)


def _key(column: str, cell: str) -> object:
    """What is left of a cell once the ways of spelling it are put aside."""
    if column in _NAMES:
        return read_name(cell)
    if column in ("contributions", "eligible", "by"):
        items = [read_name(word.text) for word in split(cell) if word.spelling not in (",", "and")]
        pairs = zip(items[::2], (_key("amount", amount) for amount in items[1::2]), strict=False)
        return (len(items), dict(pairs)) if column == "contributions" else items
    if column in ("cards", "best five", "low") and all(word.spelling == "CARD" for word in split(cell)):
        cards = words.read_cards(cell)
        return cards if column == "cards" else five_key(cards)
    if number := re.fullmatch(f"([-+]?)({NUMBER})", cell):
        return words.exact(words.read_number(number[2])) * (-1 if number[1] == "-" else 1)
    return _spaced(cell) if column in _WORDS else cell


def five_key(cards: list[str]) -> tuple[list[str], list[str]]:
    """Cards of one rank may come in any order."""
    return [card[0] for card in cards], sorted(cards)


def _spaced(word: str) -> str:
    return word if word == NOTHING else word.replace("_", " ").replace("-", " ")


def _draw(columns: list[str], rows: list[dict[str, str]]) -> str:
    return "\n".join(align([columns, *([row[column] for column in columns] for row in rows)]))


def align(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows]
