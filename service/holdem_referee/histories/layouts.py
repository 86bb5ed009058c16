"""Whose text a line starts: a format's in the registry, or a site's that is refused by name."""

import re
from functools import cache
from typing import NamedTuple

from holdem_referee.histories.registry import REGISTRY

# A terminal's code for a colour, or for clearing the line.
COLOUR = r"\x1b\[[0-9;]{0,30}[mK]"
# What a paste, a spreadsheet, an e-mail or a terminal puts before a line.
INDENT = rf"""[ \t">]{{0,40}}+(?:{COLOUR}){{0,4}}+"""
TOURNAMENT_SUMMARY = r"(?:(?:PokerStars )?Tournament #\d{1,20}, |[\w .*-]{0,40}?Tournament [Ss]ummary\b)"
# An app that copies PokerStars puts its own name in the header.
COPIED = r"[A-Za-z0-9][\w .'&-]{0,40}? (?i:Hand|Game) #[\w-]{1,40}:(?=[^\n]{0,200}?(?i:limit)[^\n]{0,80}?\()"

_REFUSED = {
    "Full Tilt": r"Full ?Tilt ?Poker Game #",
    "iPoker (its text layout)": r"GAME #\d{1,20}(?: Version:|: Texas)",
    "Absolute Poker": r"Stage #\d{1,20}: ",
    "Ongame": r"\*{5} History for hand ",
    "Betfair": r"\*{5} Betfair Poker Hand History",
    "Merge": r"<description type=",
    "Microgaming": r"<Game hhversion=",
    "Unibet": r"Game #\d{1,20}: Table ",
    "BetOnline (Chico)": r"(?:BetOnline|PayNoRake|Tiger Gaming|SportsBetting\.ag)(?: Poker)? Game #",
    "CoinPoker": r"CoinPoker Hand #\d{1,20}: (?:NLH|PLO)",
    "Everleaf": r"Everleaf Gaming Game #",
    "Cake": r"Hand#[0-9A-F]{1,20} - ",
    "Boss": r"<HISTORY ID=",
    "Poker Mavens": r"Hand #\d{1,20}-\d{1,10} - \d{4}-",
    "ACPC (its dealer log)": r"(?:MATCH)?STATE:\d{1,12}:",
}


class Layout(NamedTuple):
    """`format` is None for a site that is refused."""

    title: str
    mark: str
    format: str | None = None


# Where two marks fit one line, the earlier counts.
LAYOUTS = (
    *(Layout(format.title, format.mark, format.name) for format in REGISTRY.values() if not format.is_json),
    *(Layout(title, mark) for title, mark in _REFUSED.items()),
    Layout("PokerStars", COPIED, "pokerstars"),
)


def first_layout(text: str) -> Layout | None:
    """The first in the text that can be read, or else the first that cannot."""
    refused = None
    for found in _marks().finditer(text):
        layout = LAYOUTS[int(str(found.lastgroup)[1:])]
        if layout.format:
            return layout
        refused = refused or layout
    return refused


@cache
def _marks() -> re.Pattern[str]:
    marks = "|".join(f"(?P<_{number}>{layout.mark})" for number, layout in enumerate(LAYOUTS))
    return re.compile(f"(?m)^{INDENT}(?:{marks})")
