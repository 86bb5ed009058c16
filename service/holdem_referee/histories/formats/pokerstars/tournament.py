"""What the text says of a tournament: its level, and the places, bounties and re-buys of a hand."""

import re
from collections.abc import Collection

from holdem_referee.histories.formats.pokerstars.amounts import MONEY
from holdem_referee.histories.records import Bounty, Tournament
from holdem_referee.histories.values import english_amount

_NUMBER = re.compile(r"(?i)tournament #(\w{1,30})")
_LEVEL = re.compile(r"Level ?([0-9]{1,4}|[IVXLC]{1,12})\b")
_ROUND = re.compile(r"Round ([0-9]{1,4}|[IVXLC]{1,12})\b")
_REBUYS = re.compile(r"(?i)\bre-?buys?\b|\bR\+A\b")
_RE_ENTRY = re.compile(r"(?i)\bre-?entry\b")
_FREEZEOUT = re.compile(r"(?i)\bfreeze-?out\b")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}

_HEAD = re.compile(rf"^, {MONEY} bounty")
_PLACE = re.compile(r"(.+) (?:finished the tournament in ([0-9,]{1,9})(?:st|nd|rd|th) place|wins the tournament\b)")
_BOUGHT = re.compile(r"(.+) (?:re-buys and receives|takes the add-on)")
_BOUNTY = re.compile(rf"(.+?) (?:wins|split) the {MONEY} bounty for eliminating (.+)")
_PROGRESSIVE = re.compile(
    rf"(.+?) wins {MONEY} for (?:eliminating|splitting the elimination of) (.{{1,100}})"
    rf" and their own bounty increases by {MONEY} to "
)


def from_header(text: str) -> Tournament | None:
    if not (number := _NUMBER.search(text)):
        return None
    level, round = _LEVEL.search(text), _ROUND.search(text)
    unless_said = False if _FREEZEOUT.search(text) else None
    tournament = Tournament(number[1], _count(level[1]) if level else None)
    tournament.round = _count(round[1]) if round else None
    tournament.rebuys = bool(_REBUYS.search(text)) or unless_said
    tournament.re_entry = bool(_RE_ENTRY.search(text)) or unless_said
    # Only PokerStars' own client counts levels in Roman numerals, and only it is known to write each re-buy.
    tournament.writes_rebuys = bool(level and level[1].isalpha())
    return tournament


def _count(numeral: str) -> int:
    if numeral.isdigit():
        return int(numeral)
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))


def note_head(tournament: Tournament, player: str, after_chips: str) -> None:
    if found := _HEAD.search(after_chips):
        tournament.heads[player] = english_amount(found[1])


def note_news(tournament: Tournament, line: str, players: Collection[str]) -> None:
    if found := _PLACE.match(line):
        tournament.places[found[1]] = int(f"0{found[2] or 1}".replace(",", ""))
    elif found := _BOUGHT.match(line):
        tournament.bought.add(found[1])
        tournament.rebuys = True
    elif found := _PROGRESSIVE.match(line):
        tournament.bounties.append(Bounty((found[1],), found[3], english_amount(found[2]), english_amount(found[4])))
    elif found := _BOUNTY.fullmatch(line):
        tournament.bounties.append(Bounty(_named(found[1], players), found[3], english_amount(found[2])))


def _named(names: str, players: Collection[str]) -> tuple[str, ...]:
    """A name may itself hold a comma, so the seat list is asked first."""
    if names in players:
        return (names,)
    seated = "|".join(map(re.escape, sorted((name for name in players if name in names), key=len, reverse=True)))
    return tuple(re.findall(rf"((?:{seated or '(?!)'})|.+?)(?:,? and |, |$)", names))
