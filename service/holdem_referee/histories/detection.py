"""Tells a file's format from its first part, and names what it is if we cannot read it."""

import re
from collections.abc import Iterator
from functools import cache

from holdem_referee.histories.input.scanning import Piece
from holdem_referee.histories.layouts import INDENT, LAYOUTS, TOURNAMENT_SUMMARY, first_layout
from holdem_referee.histories.records import UnreadableFile, quoted
from holdem_referee.histories.registry import REGISTRY

READABLE = f"Readable formats, plain, zipped or gzipped: {', '.join(format.title for format in REGISTRY.values())}."

# Where JSON is joined to a site's text, a line starts like this.
JSON_START = r'(?:\[\s{0,20})?\{\s{0,20}"'

_JSON = re.compile(r'\s*+(?:(?://|```)[^\n]*+\s*+)*+(?:\[\s*+)*+\{\s*+["}]')
_JSON_KEY = re.compile("|".join(f"(?P<{name}>{format.mark})" for name, format in REGISTRY.items() if format.is_json))
_MISQUOTED_KEY = re.compile(r"[{,]\s*+\W?(\w{1,40}+)['`\u2019\u201c\u201d]?+ ?+:")
_OUR_OUTPUT = re.compile(r'"(?:by_rule|outcome|violations)"\s*+:')
_SUMMARY = re.compile(rf"(?m)^{INDENT}{TOURNAMENT_SUMMARY}")
_JSON_SUMMARY = re.compile(r'"(?:ots|tournament_finishes_and_winnings)"\s*+:')
_JSON_PLAY = re.compile(r'"(?:ohh|rounds|actions)"\s*+:')
_TRANSLATED = re.compile(r"PokerStars[^\n]{0,40}?\d{8}|\d{8}[^\n\d]{0,12}PokerStars")
_POKER_WORDS = re.compile(r"(?i)\b(?:folds|raises(?! the )|big[ _]blind|dealer_seat)\b")
_OUR_REPORT = re.compile(
    r'== Hand |"file","index","id","line"'
    r'|\{"summary":\{"hands":\d++,"clean":'
    r"|(?:(?:Files skipped|Across hands|Owed|Gone since the baseline|Assumed in reading"
    r"|Rake that the hands follow|Rake in all)[^\n]*+\n  (?s:.*?)\n)?"
    r"Evidence\n  version: "
    r'|<(?s:.{0,600}?)(?:· Holdem Referee</title>|<testsuites name="holdem-referee)'
)
_TAR_MARK_AT = 257
_PACKED = {b"BZh9": "bzip2", b"7z\xbc\xaf": "7-Zip", b"Rar!": "RAR", b"\xfd7zXZ": "xz"}


def refuse_if_packed(start: bytes) -> None:
    if start.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise UnreadableFile("The file is an archive inside an archive: unpack the outer one.")
    if start.startswith((b"ustar\0", b"ustar  \0"), _TAR_MARK_AT):
        raise UnreadableFile(f"The file looks like a tar archive: unpack it, or use zip. {READABLE}")
    for mark, packing in _PACKED.items():
        if start.startswith(mark):
            raise UnreadableFile(f"The file looks like a {packing} archive: unpack it, or use zip. {READABLE}")


def detect(head: str) -> str:
    """One of `FORMATS`. Raises `UnreadableFile` for anything else."""
    if _is_our_report(head):
        raise refusal(head)
    if not _JSON.match(head):
        if (layout := first_layout(head)) and layout.format:
            return layout.format
        if not head.lstrip().startswith(("{", "[")):
            raise refusal(head)
    if (format := json_format(head)) and not (_is_our_output(head) or _is_summary(head)):
        return format
    raise refusal(head)


def _is_our_report(head: str) -> bool:
    """Only the start counts: a history with a report appended to it still has hands to check."""
    return _OUR_REPORT.match(head) is not None


def strays(piece: Piece, format: str) -> Iterator[Piece]:
    """For text that a format's cutter passes over: a piece that says so, if it holds the hands of another format."""
    if found := _another_format(format).search(piece.text):
        line = piece.line + piece.text.count("\n", 0, found.start()) + 1
        yield Piece(line, found[0], "hands of another format start here: put them in a file of their own")


@cache
def _another_format(format: str) -> re.Pattern[str]:
    marks = [layout.mark for layout in LAYOUTS if layout.format != format]
    return re.compile(rf'\n(?![\s"])(?:{"|".join([*marks, JSON_START])})')


def json_format(text: str) -> str | None:
    """Keys in the wrong quotes count too, so that the hand is refused at its first such quote."""
    key = _JSON_KEY.search(text) or _JSON_KEY.search(_MISQUOTED_KEY.sub(r'"\1":', text))
    return key.lastgroup if key else None


def _is_our_output(head: str) -> bool:
    """Reports get saved beside the hands that they are about, and quote them."""
    ruling, game = _OUR_OUTPUT.search(head), head.find('"game"')
    return ruling is not None and not 0 <= game < ruling.start() and '"legal"' in head


def _is_summary(head: str) -> bool:
    """Sites save a tournament's summary beside its hands. In JSON it shares some keys with Open Hand History."""
    if _JSON.match(head):
        return bool(_JSON_SUMMARY.search(head)) and not _JSON_PLAY.search(head)
    return bool(_SUMMARY.match(head.lstrip()) or (_SUMMARY.search(head) and not _POKER_WORDS.search(head)))


def refusal(head: str, format: str | None = None) -> UnreadableFile:
    """Says what a file looks like, given that no hand can be read from it, or none in the `format` asked for."""
    looks_like, holds_hands = _looks_like(head)
    expected = f"No hand in the {format} format was found. " if format else ""
    return UnreadableFile(f"{expected}The file {looks_like}. {READABLE}", holds_hands)


def _looks_like(head: str) -> tuple[str, bool]:
    start = head.lstrip()
    if not start:
        return "is empty", False
    if _is_our_report(head):
        return "looks like a report of this referee", False
    if layout := first_layout(head):
        return f"looks like a hand history from {layout.title}", True
    if "\x00" in start[:4096] or start.startswith("%PDF"):
        return "is not text", False
    if _is_summary(head):
        return "looks like a tournament summary, which has no hands", False
    if _TRANSLATED.search(head) and "***" in head:
        return "looks like PokerStars text in a language other than English", True
    if start.startswith(("{", "[")):
        return "looks like JSON with no hand in it", False
    kind = "XML or HTML" if start.startswith("<") else "text"
    first_line = start.partition("\n")[0].rstrip()
    hint = "" if first_line.isascii() else ". If that is garbled, name the file's encoding"
    return f"is {kind} in no known format, which starts {quoted(first_line)}{hint}", bool(_POKER_WORDS.search(head))
