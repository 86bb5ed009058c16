"""The small parts: numbers, amounts, text, cards and streets."""

import json
import re
from decimal import Decimal
from typing import Any

from holdem_referee.documents.jsonio import MalformedJson, parse_json
from holdem_referee.scenarios import words
from holdem_referee.scenarios.errors import StepError
from holdem_referee.scenarios.language.forms import choice, part
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import Amount, as_amount, exact

STREETS = {"preflop": "before the flop", "flop": "on the flop", "turn": "on the turn", "river": "on the river"}


@part("number", "NUMBER", example="4, four, 0.25, 5,000, 5k, $3, €0.50, 200 chips")
def number(play: Play, text: str) -> Amount:
    """A currency changes nothing: for cents in a $1/$2 game, say that the smallest chip is 0.01."""
    return words.read_number(text)


@part("count", "NUMBER", example="6, six")
def count(play: Play, text: str) -> int:
    found = words.read_number(text)
    if not isinstance(found, int) or found > 9999:
        raise StepError(f"{text} is not a whole number under 10,000")
    return found


@part("amount", "{number}")
def chips(play: Play, number: Amount) -> Amount:
    return number


@part("amount", "{number} cents")
def cents(play: Play, number: Amount) -> Amount:
    return words.write_amount(exact(number) / 100)


@part("amount", "{number} [x] big blinds", example="2.5 BB, 100bb")
def big_blinds(play: Play, number: Amount) -> Amount:
    size = str(play.game.get("big_blind"))
    if not re.fullmatch(r"\d+(\.\d+)?", size):
        raise StepError("state the blinds before this amount in big blinds")
    return as_amount(exact(number) * Decimal(size))


@part("ordinal", "ORDINAL", example="3rd, third")
def ordinal(play: Play, text: str) -> int:
    return words.read_ordinal(text)


@part("name", "NAME", "TEXT", example='Ann, "Big Al"')
@part("profile", "NAME", "NOUN", "TEXT", "NUMBER", example='"tda-2024", pokerstars, 888')
@part("text", "NAME", "NOUN", "TEXT", example='"tda-2024", raise.minimum')
def word_or_quotation(play: Play, text: str) -> str:
    """One word, or anything in double quotes, escaped as in JSON."""
    return str(json.loads(text)) if text.startswith('"') else text


@part("name", "player {count}", "the {ordinal} (player|hand)", example="Player 2, the second hand")
def numbered_name(play: Play, count: int = 0, ordinal: int = -1) -> str:
    """Unless somebody has that name, it is the player in that seat."""
    return f"Player {count or ordinal + 1}"


@part("value", "JSON", example="4, false, heads_up")
def value(play: Play, text: str) -> Any:
    """JSON, or a bare word."""
    if re.fullmatch(r"(?!true$|false$|null$)[a-z_]+", text):
        return text
    try:
        return parse_json(text)
    except MalformedJson as error:
        raise StepError(str(error)) from None


@part("card", "CARD", example="As, 10♦, ??")
def card(play: Play, text: str) -> list[str]:
    return words.read_cards(text)


@part("run", "{card+}", example="As Kd, AsKd, [As Kd]")
def cards_in_a_row(play: Play, card: list[list[str]]) -> list[str]:
    return [one for several in card for one in several]


@part("cards", "{card:run...}")
def cards(play: Play, card: list[list[str]]) -> list[str]:
    return cards_in_a_row(play, card)


choice("street", {text: street for street, text in STREETS.items()})
choice("dealt_street", {"flop": "flop", "turn": "turn", "river": "river"})
choice("negated", {"not": True})
