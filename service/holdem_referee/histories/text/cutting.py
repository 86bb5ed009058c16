"""Finds where each hand starts in a site's text."""

import re
from collections.abc import Callable, Iterator

from holdem_referee.histories.detection import JSON_START
from holdem_referee.histories.input.scanning import Piece, Scanner
from holdem_referee.histories.layouts import LAYOUTS
from holdem_referee.histories.registry import REGISTRY

_SIGN_OF_A_HAND = re.compile(r"(?i)\b(?:folds|checks|calls|wins \S*\d|collected|collects:|total pot)\b")


def cutter(format: str) -> Callable[[Scanner], Iterator[Piece]]:
    """A hand runs from its header to the next, which after a hand that was cut off is in the middle of a line."""
    header = re.compile(REGISTRY[format].mark)
    marks = "|".join(layout.mark for layout in LAYOUTS if layout.format != format)
    another_site = re.compile(rf"\n(?:\n(?={marks})|(?={JSON_START}))")

    def next_hand(text: str, start: int) -> int:
        own = header.match(text, start)
        if not own and (stranger := another_site.search(text, start)):
            # In a run of another site's hands, the next of our own may be far off.
            following = header.search(text, start, stranger.end())
            return following.start() if following else stranger.end()
        following = header.search(text, own.end() if own else start)
        end = following.start() if following else -1
        stranger = another_site.search(text, start, end if following else len(text))
        return stranger.end() if stranger else end

    def cut(scanner: Scanner) -> Iterator[Piece]:
        if not scanner.fill() or not header.search(scanner.text):
            return
        if not header.match(scanner.text):
            preamble = scanner.take_until(next_hand)
            if _SIGN_OF_A_HAND.search(preamble.text):
                yield preamble
        while scanner.fill():
            yield scanner.take_until(next_hand)

    return cut
