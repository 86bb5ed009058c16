"""What a session's header says of all its games."""

import re
from functools import lru_cache
from typing import NamedTuple

from holdem_referee.histories.formats.ipoker.sessions import parse
from holdem_referee.histories.localised import money
from holdem_referee.histories.records import UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.transcript import Uncalled

# In English, Spanish, German and Russian.
_BETTING = {
    "no_limit": re.compile(r"(?i)\b(?:NL|SL|\u0411\u041b|no[ -]limit)\b"),
    "pot_limit": re.compile(r"(?i)\b(?:PL|LP|\u041f\u041b|pot[ -]limit)\b"),
    "fixed_limit": re.compile(r"(?i)\b(?:L|FL|LZ|\u041b|limit)\b"),
}
_HOLDEM = re.compile(
    r"(?i)(?:(?:texas )?hold'?em|(?:NL|PL|L)H|\u0425\u043e\u043b\u0434\u0435\u043c)\b(?!.*(?:6\+|six))"
)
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


def betting(game: str) -> str:
    if not game:
        raise UnreadableHandError("the session does not name its game")
    if not _HOLDEM.match(game):
        raise UnsupportedHandError(f"{quoted(game)} is not hold'em")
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
