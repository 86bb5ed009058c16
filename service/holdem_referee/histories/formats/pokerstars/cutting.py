"""Finds where each hand starts in PokerStars or GGPoker text."""

import re
from collections.abc import Iterator

from holdem_referee.histories.detection import JSON_START
from holdem_referee.histories.input.scanning import Piece, Scanner
from holdem_referee.histories.layouts import COPIED, INDENT, LAYOUTS
from holdem_referee.histories.registry import REGISTRY
from holdem_referee.histories.text.reader import CHAT

_KNOWN = f"{REGISTRY['pokerstars'].mark}|{REGISTRY['ggpoker'].mark}"
_HEADER = re.compile(rf"(?m)^{INDENT}(?:{_KNOWN}|{COPIED})")
# Ruling out a hand's usual lines first spares trying every site's mark on each.
_USUAL = r"Seat \d|Dealt to |\*\*\* |\n|[^\n:#]*+: [a-z]"
_ANY_HAND = "|".join([*(layout.mark for layout in LAYOUTS), JSON_START])
_CANDIDATE = re.compile(rf"\n(?!{_USUAL}){INDENT}(?:{_ANY_HAND}|(?P<table>Table '))")
# A hand that was cut off is followed by the next header in the middle of a line.
_MID_LINE = re.compile(_KNOWN)
_SIGN_OF_A_HAND = re.compile(r" in chips\)|\*\*\* (?:HOLE CARDS|SUMMARY) \*\*\*")


def cut(scanner: Scanner) -> Iterator[Piece]:
    """A hand runs from its header to the next. What comes before the first is passed over, unless it is play."""
    if not scanner.fill() or not _HEADER.search(scanner.text):
        return
    if not _CANDIDATE.match("\n" + scanner.text[:400]):
        preamble = scanner.take_until(_next_hand)
        if _SIGN_OF_A_HAND.search(preamble.text):
            yield preamble
    while scanner.fill():
        yield scanner.take_until(_next_hand)


def _next_hand(text: str, start: int) -> int:
    end, searched = -1, start
    for found in _CANDIDATE.finditer(text, start):
        # A table line after a summary is a hand whose header has been damaged.
        if not found["table"] or text.find("*** SUMMARY ***", searched, found.start()) >= 0:
            end = found.start() + 1
            break
        searched = found.start()
    own_header = None if text.startswith("Poker", start) else _HEADER.match(text[start : start + 400])
    place = start + own_header.end() if own_header else start
    while (place := text.find("Poker", place + 1, len(text) if end < 0 else end)) >= 0:
        if _MID_LINE.match(text, place) and CHAT not in text[max(start, place - 300) : place].rpartition("\n")[2]:
            return place
    return end
