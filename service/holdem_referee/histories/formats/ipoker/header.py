"""What a session's header says of all its games."""

import re
from functools import lru_cache
from typing import NamedTuple

from holdem_referee.cards.variants import Variant
from holdem_referee.histories.formats.ipoker.sessions import parse
from holdem_referee.histories.games import game_named
from holdem_referee.histories.localised import money
from holdem_referee.histories.records import UnreadableHandError, quoted
from holdem_referee.histories.transcript import Uncalled

# In English, Spanish, German and Russian.
_BETTING = {
    "no_limit": re.compile(r"(?i)\b(?:NL|SL|\u0411\u041b|no[ -]limit)\b"),
    "pot_limit": re.compile(r"(?i)\b(?:PL|LP|\u041f\u041b|pot[ -]limit)\b"),
    "fixed_limit": re.compile(r"(?i)\b(?:L|FL|LZ|\u041b|limit)\b"),
}
# The game's name is all that comes before the limit. With five cards to a hand, the client may write none.
_TITLE = re.compile("(?i)(.*?) ?(?:" + "|".join(words.pattern[4:] for words in _BETTING.values()) + r"|(?<=^..H)\b|$)")
_IN_RUSSIAN = {"\u0425\u043e\u043b\u0434\u0435\u043c": "Holdem", "\u041e\u043c\u0430\u0445\u0430": "Omaha"}
_STAKES = re.compile(r"(?<!\S)(?=\S++$)(\S+)/(\S+)")
_TOURNAMENT_NUMBER = re.compile(r"(?:, |\(#)(\d{5,20})")
_FIRST_VERSION_TO_LEAVE_OUT_UNCALLED = 20


class Header(NamedTuple):
    """`stakes` are the blinds, or the bets in fixed limit. A tournament's header has none."""

    game: str
    table: str | None
    currency: str | None
    stakes: tuple[int, int] | None
    tournament: str | None
    uncalled: tuple[Uncalled, ...]


@lru_cache(maxsize=16)
def read_header(xml: str) -> Header:
    fields = {field.tag: (field.text or "").strip()[:300] for field in parse(xml)}
    game, table = fields.get("gametype", ""), fields.get("tablename") or None
    tournament = _tournament(fields)
    stakes = None if tournament else _stakes(game)
    currency = None if tournament else fields.get("tablecurrency") or fields.get("currency") or None
    return Header(game, table, currency, stakes, tournament, _uncalled(fields))


@lru_cache(maxsize=16)
def variant(game: str) -> Variant | None:
    """None if the header gives only the limit and the stakes."""
    if not game:
        raise UnreadableHandError("the session does not name its game")
    found = _TITLE.match(game)
    title = found[1] if found else game
    if re.search(r"(?i)6\+|six", game[len(title) :]):
        title = "6+ " + title
    for word, english in _IN_RUSSIAN.items():
        title = title.replace(word, english)
    # A limit that is garbled is no part of the name.
    return game_named(re.sub(r" \S*[^ -~].*| \S+/\S*\d.*", "", title)) if title else None


def betting(game: str) -> str:
    for structure, words in _BETTING.items():
        if words.search(game):
            return structure
    raise UnreadableHandError(f"cannot tell the limit from {quoted(game)}: if it is garbled, name the encoding")


def _tournament(fields: dict[str, str]) -> str | None:
    if not any(fields.get(name) for name in ("tournamentcode", "tournamentname", "buyin", "totalbuyin")):
        return None
    number = _TOURNAMENT_NUMBER.search(fields.get("tablename", ""))
    unnumbered = f"{fields.get('tablename')} {fields.get('startdate')}"
    return fields.get("tournamentcode") or (number[1] if number else unnumbered)


def _stakes(game: str) -> tuple[int, int] | None:
    """A space may group the digits of an amount, or come before its sign."""
    found = _STAKES.search(re.sub(r"(?<=\d) (?=\d{3}|[^\d\s]{1,3}(?:/|$))", "", game))
    return (money(found[1]), money(found[2])) if found else None


def _uncalled(fields: dict[str, str]) -> tuple[Uncalled, ...]:
    """A converter says what it does with an uncalled bet. The client's way changed in about 2019."""
    if "uncalled_bet_enabled" in fields:
        return (Uncalled.LEFT_OUT,) if fields["uncalled_bet_enabled"].lower() == "true" else (Uncalled.PAID,)
    version = fields.get("client_version", "").partition(".")[0]
    if not version.isdecimal():
        return (Uncalled.PAID,)
    if int(version) >= _FIRST_VERSION_TO_LEAVE_OUT_UNCALLED:
        return (Uncalled.LEFT_OUT,)
    return Uncalled.LEFT_OUT, Uncalled.PAID
