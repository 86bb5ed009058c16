"""Cuts a site's text into hands, and sets apart whatever belongs to none of them."""

import re
from collections.abc import Iterator
from typing import Final

from holdem_referee.histories.detection import JSON_START
from holdem_referee.histories.input.scanning import Piece, Scanner
from holdem_referee.histories.layouts import INDENT, LAYOUTS, TOURNAMENT_SUMMARY, first_layout
from holdem_referee.histories.registry import REGISTRY
from holdem_referee.histories.text.reader import CHAT

_SUMMARY: Final = r"[*-] (?i:summary) [*-]"
_BUTTON: Final = " is the button"
_LONGEST_MARK: Final = 400
_HEADERS_SHARE: Final = 6  # characters, at their start

_ANY_START: Final = re.compile(
    f"{INDENT}(?:{'|'.join([*[layout.mark for layout in LAYOUTS], JSON_START, TOURNAMENT_SUMMARY])})"
)
# The lines that most results are made of. Knowing them spares trying every site's mark on each.
_USUAL: Final = (
    r"(?:Seat[ +]\d.*+(?<!chips\))|(?=\n)|Total [Pp]ot|Board|Pot: |Main Pot|#Game No|Game ended| ?Game #\d+ starts"
    r"|\*?Player .*Collects:|\S++ (?:collected \[|shows \[|mucks \[|did not show|wins \S*\d|balance ))"
)
_USUAL_RESULT: Final = re.compile(rf".*+(?:\n{_USUAL}.*+)*+\n")
_UNUSUAL_LINE: Final = re.compile(rf"\n(?!{_USUAL}|\Z)")
_FIGURE: Final = r"[\[(]? ?[^\s\da-z]{0,4} ?\d[\d.,]{0,20}+"
# What no site writes once a hand has reached its result.
_PLAY: Final = re.compile(
    r"(?m)Seat #?\d{1,2} is the button| in chips\)|Game ID: \d|Dealt to .{1,100}\[|Card dealt to "
    r"|[*-] (?i:dealing \w+|hole cards|ante/blinds|pre-flop|flop|turn|river|show ?down|summary) (?:[*-]|cards)"
    r"| (?:posts|has) (?:the )?(?:small blind|big blind|ante) | (?i:folds|checks) *+$"
    rf"| (?i:calls|bets|raises) {_FIGURE}(?: ?[€$\])]| to | and is | [A-Z]{{3}}| *+$)"
)
_RESULT: Final = re.compile(
    r"Seat[ +]\d{1,5}: ?.{1,150}\b(?i:folded|mucked|showed|won|lost|collected|did not show)\b|Board:? \[|Game ended at"
    rf"|(?:Total [Pp]ot|Pot:| collected|Collects:| wins| balance|Hand [Rr]esult) ?{_FIGURE}"
    r"| (?:shows|mucks) \[| (?:does|did) not show "
)
_SUBJECT: Final = re.compile(rf"(?m)^{INDENT}Subject:.*")
_EMPTY_LINES: Final = re.compile(r"(?:[ \t>]*+\n)*+")


class Cutter:
    """A hand runs from its header to the next, which after a hand that was cut off is in the middle of a line.

    `formats` are those that the site's reader takes, and `header` is the first one's mark unless it is given.
    `ending` is the pattern at which a result starts, and `usual_endings` are words that do, which are quicker to find.
    `chat` is what comes before a player's words.
    """

    def __init__(
        self,
        *formats: str,
        header: str = "",
        ending: str = _SUMMARY,
        usual_endings: tuple[str, ...] = ("*** SUMMARY",),
        chat: str = CHAT,
    ) -> None:
        self._formats = formats
        self._header = re.compile(header or REGISTRY[formats[0]].mark)
        self._ending = re.compile(ending)
        self._usual_endings = usual_endings
        self._chat = chat

    def cut(self, scanner: Scanner) -> Iterator[Piece]:
        """Text with neither a header nor any play, such as a title or a tournament summary, is passed over."""
        if not scanner.fill() or not (self._header.search(scanner.text) or self._is_ours(scanner.text)):
            return
        while scanner.fill():
            piece = scanner.take_until(self._next_piece)
            if piece.error or self._header.match(piece.text):
                yield piece
            elif stray := self._without_plain_header(piece):
                yield stray

    def _is_ours(self, text: str) -> bool:
        layout = first_layout(text)
        return layout is not None and layout.format in self._formats

    def _without_plain_header(self, piece: Piece) -> Piece | None:
        first_line = piece.text[:_LONGEST_MARK].partition("\n")[0]
        if layout := first_layout(first_line):
            foreign = f"this is a hand from {layout.title}, among those of another site"
            return piece if layout.format in self._formats else piece._replace(error=foreign)
        if _ANY_START.match(piece.text) and not re.match(INDENT + TOURNAMENT_SUMMARY, first_line):
            return piece._replace(error="hands of another format start here: put them in a file of their own")
        text = _SUBJECT.sub("", piece.text)
        if _PLAY.search(text) or _RESULT.search(text):
            return piece._replace(error="this play belongs to no hand: its header is lost or damaged")
        return None

    def _next_piece(self, text: str, start: int) -> int:
        own = self._header.match(text, start)
        if own and (usual_end := self._end_of_usual_hand(text, start)) >= 0:
            return usual_end
        first = own or _ANY_START.match(text, start)
        following = _outside_chat(self._header, text, first.end() if first else start, len(text), CHAT)
        end = len(text) if following < 0 else following
        ending = _outside_chat(self._ending, text, start, end, self._chat)
        # One button and a result show a whole hand, within which nothing else starts.
        whole = own is not None and ending >= 0 and text.count(_BUTTON, start, ending) < 2
        for found in _UNUSUAL_LINE.finditer(text, ending if whole else start, end):
            line = found.end()
            if _ANY_START.match(text, line):
                return line
            if 0 <= ending < line and _outside_chat(_PLAY, text, line, _line_end(text, line), self._chat) >= 0:
                return _end_of_result(text, ending, line)
        return following

    def _end_of_usual_hand(self, text: str, start: int) -> int:
        """For one header, one button, a result in the usual lines and then the next header; otherwise -1."""
        following = text.find(text[start : start + _HEADERS_SHARE], start + _HEADERS_SHARE)
        for words in self._usual_endings if following >= 0 else ():
            if (ending := text.find(words, start, following)) >= 0:
                is_usual = _USUAL_RESULT.fullmatch(text, ending, following) and self._header.match(text, following)
                return following if is_usual and text.count(_BUTTON, start, ending) < 2 else -1
        return -1


def _outside_chat(pattern: re.Pattern[str], text: str, start: int, end: int, chat: str) -> int:
    """Where the pattern first fits, other than in what a player says; -1 if nowhere."""
    while found := pattern.search(text, start, end):
        place, start = found.span()
        near = max(0, place - _LONGEST_MARK)
        if text.find(chat, max(near, text.rfind("\n", near, place)), place + 1) < 0:
            return place
    return -1


def _line_end(text: str, place: int) -> int:
    end = text.find("\n", place)
    return len(text) if end < 0 else end


def _end_of_result(text: str, ending: int, play: int) -> int:
    """Where a hand stops that stray `play` follows: at its last line of result, or at an empty line before that."""
    end = _line_end(text, ending)
    for found in _RESULT.finditer(text, end, play):
        if found.start() > end:
            end = _line_end(text, found.start())
    if (gap := text.rfind("\n\n", ending, play)) >= 0:
        end = min(end, gap)
    empty = _EMPTY_LINES.match(text, end, play)
    return empty.end() if empty else end
