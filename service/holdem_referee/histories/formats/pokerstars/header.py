"""A hand's first line: which site, which hand, which game, what stakes, and when."""

import re
from functools import lru_cache
from typing import NamedTuple

from holdem_referee.cards.variants import Variant
from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.formats.pokerstars.amounts import MONEY, SIGN
from holdem_referee.histories.formats.pokerstars.tournament import from_header
from holdem_referee.histories.games import game_named, other_game
from holdem_referee.histories.records import Tournament, UnreadableHandError, quoted
from holdem_referee.histories.values import english_amount

_HEADER = re.compile(r"(.{1,50}?) (?i:Hand|Game) #([\w-]{1,40}+): *+(?:\{.{0,100}\}|)(.*)")
_WHEN = re.compile(
    r"([0-9][0-9]{3}[/-][0-9][0-9]?[/-][0-9][0-9]?)(?: -|) ([0-9][0-9]?:[0-5][0-9])(:[0-5][0-9]|)"
    r"(?: \(?([A-Z]{2,5})\b|)"
)
_HOLDEM = r"(?:texas )?hold.{0,3}em"
_LIMIT = r"(?:no|pot|fixed)[ -]limit|limit"
_LOW = r"(?: ?(?:hi(?:gh)?[-/ ]?low?|h/?l\b|8\b)(?: 8)?(?: or better)?| hi(?:gh)?\b)?"
# Every game's whole name, so that none passes for another whose name it holds.
_GAME = re.compile(
    rf"(?i)(?:(?P<before>{_LIMIT}) )?(?P<game>"
    rf"(?:6\+|split|showtime|swap|tempest|unfold|deep water|double|short ?deck) (?:{_HOLDEM}|NLHE?|omaha)"
    rf"|(?:\d[ -]?card )?(?:omaha(?: ?[56]\b(?![/.,]))?|\b(?P<initial>[npf]l)o(?:-?[4-6])?(?=8?\b)){_LOW}"
    rf"|short ?deck|fusion|courchevel{_LOW}|(?:crazy )?pineapple|(?:\d card )?\bstud\b{_LOW}|\brazz\b"
    rf"|(?:triple|single|\d card) draw|badugi|{_HOLDEM}|\b(?P<short>NL|PL|FL)HE?\b(?= \(| (?:{_LIMIT})))"
    rf"(?: {{1,3}}(?P<after>{_LIMIT}))?"
)
_NO_LIMIT_AFTER_FLOP = re.compile(r"(?i)(?:no limit|\(NL) post")
_BETTING = {"no": "no_limit", "nl": "no_limit", "po": "pot_limit", "pl": "pot_limit"}
_STAKES = re.compile(rf"(?<![0-9.,]){MONEY}/{MONEY}(?:\({MONEY}\))?")
# Left uncompiled, so that an audit of hold'em does not pay for it.
_BUTTON_BLIND = rf"\((?:Button Blind\W??{MONEY}(?:\W{{1,3}}Ante\W??{MONEY})?|{MONEY}(?:\({MONEY}\))?\))"
_CAP = re.compile(rf"(?i)- {MONEY} cap\b")
_SIGN = re.compile(rf"{SIGN}(?= ?[0-9])|(?<=[0-9]) ?[€$]")


class _Game(NamedTuple):
    """What a header says between the hand's number and its time."""

    variant: Variant
    betting: str
    pot_limit_before_flop: bool
    small_blind: int
    big_blind: int
    button_blind: bool
    ante: int
    cap: int
    tournament: Tournament | None
    currency: str | None
    fast_fold: bool


def read_header(builder: TranscriptBuilder, line: str) -> None:
    """An app that only copies the layout keeps the `online` profile."""
    record, hand, stakes = builder.record, builder.hand, builder.hand.stakes
    if not (found := _HEADER.fullmatch(line)):
        raise UnreadableHandError(f"the hand has no header, and starts {quoted(line)}")
    site, number, rest = found.groups()
    record.id, site = number, site.lower()
    if when := _WHEN.search(rest):
        day, clock, seconds, record.time_zone = when.groups()
        builder.set_time(f"{day} {clock}{seconds or ':00'}")
        rest = rest[: when.start()]
    game = _described(rest)
    hand.variant, stakes.button_blind = game.variant, game.button_blind
    stakes.betting, stakes.pot_limit_before_flop = game.betting, game.pot_limit_before_flop
    stakes.small_blind, stakes.big_blind, stakes.ante, stakes.cap = (
        game.small_blind,
        game.big_blind,
        game.ante,
        game.cap,
    )
    hand.profile = "ggpoker" if site == "poker" else "pokerstars" if site.startswith("pokerstars") else "online"
    hand.splits_to_the_cent = game.currency is not None and hand.profile != "online"
    record.currency = game.currency
    record.fast_fold = game.fast_fold or number.startswith("RC") or "zoom" in site or "rush" in site
    if event := game.tournament:
        own = builder.in_tournament(event.id, event.level)
        own.round, own.rebuys, own.re_entry = event.round, event.rebuys, event.re_entry
        own.writes_rebuys = event.writes_rebuys


@lru_cache(maxsize=2**8)
def _described(text: str) -> _Game:
    variant, betting, rest = _game(text)
    cap, event, sign = _CAP.search(rest), from_header(text), _SIGN.search(rest)
    if stakes := _STAKES.search(rest):
        small, big, ante = stakes.groups()
    elif (blind := re.search(_BUTTON_BLIND, rest)) and (blind[1] or variant.short_deck):
        small, big, ante = "0", blind[1] or blind[3], blind[2] or blind[4]
    else:
        raise UnreadableHandError(f"cannot read the stakes in {quoted(rest.strip(' -'))}")
    mixed = betting == "pot_limit" and _NO_LIMIT_AFTER_FLOP.search(rest) is not None
    return _Game(
        variant=variant,
        betting="no_limit" if mixed else betting,
        pot_limit_before_flop=mixed,
        small_blind=english_amount(small),
        big_blind=english_amount(big),
        button_blind=stakes is None,
        ante=english_amount(ante or "0"),
        cap=english_amount(cap[1]) if cap else 0,
        tournament=event,
        currency=sign[0].strip() if sign and not event else None,
        fast_fold="zoom tournament" in text.lower(),
    )


def _game(text: str) -> tuple[Variant, str, str]:
    """The game, the betting structure, and the text after them. Titles name games too, so the last name counts."""
    game = next(reversed(list(_GAME.finditer(text))), None)
    if game is None:
        if _STAKES.search(text):
            raise other_game(f"The game in {quoted(text.strip(' -'))}")
        raise UnreadableHandError("the header names no game")
    variant, rest = game_named(game["game"]), text[game.end() :]
    limit = game["after"] or game["before"] or game["short"] or game["initial"]
    if not (limit or _NO_LIMIT_AFTER_FLOP.search(rest)):
        raise UnreadableHandError("the header does not say whether the game is no limit, pot limit or limit")
    return variant, _BETTING.get((limit or "pot").lower()[:2], "fixed_limit"), rest
