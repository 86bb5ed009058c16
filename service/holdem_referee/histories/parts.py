"""Cuts a large file in parts, so that several processes can share it.

Where a part starts is only a guess. It is proved by the part before, whose cutter reads on and must find the very hand
that this part starts with. Where that fails, the caller cuts the rest of the file in one go.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, NamedTuple

from holdem_referee.histories.detection import detect, refuse_if_packed
from holdem_referee.histories.files import BLOCK, cut_text, is_scrap
from holdem_referee.histories.input.decoding import decode, decode_whole, encoding_of, text_encoding
from holdem_referee.histories.input.scanning import MAX_HAND, Scanner
from holdem_referee.histories.records import Excerpt
from holdem_referee.histories.registry import REGISTRY

# Their hands need the header of the session.
_NOT_IN_PARTS = ("ipoker", "pokernow", "pokernow_json")
# In these, decoding can start after any line feed.
_BY_LINES = re.compile(r"utf-8.*|ascii|cp125\d|iso8859-\d+|koi8-.")


class TextKind(NamedTuple):
    format: str
    encoding: str


class Part(NamedTuple):
    """Indexes and lines count from the part's start. `following` is the text of the hand after it, if there is one."""

    excerpts: list[Excerpt]
    lines: int
    following: str | None


def kind_of(stream: IO[bytes], format: str | None, encoding: str | None) -> TextKind | None:
    """What `split` would read a file as, or None if it cannot be cut in parts. Raises `UnreadableFile`."""
    refuse_if_packed(stream.read(BLOCK))
    stream.seek(0)
    encoding = text_encoding(encoding) if encoding else encoding_of(_blocks(stream))
    stream.seek(0)
    scanner = Scanner(decode(_blocks(stream), encoding))
    scanner.fill()
    found = detect(scanner.text)
    if found in _NOT_IN_PARTS or format not in (None, found) or not _BY_LINES.fullmatch(encoding):
        return None
    return TextKind(found, encoding)


def guess_parts(stream: IO[bytes], format: str, size: int) -> Iterator[tuple[int, bytes]]:
    """Each part's offset and bytes: `size` of them, and the rest of a hand. It stops if it finds no start of a hand."""
    mark = r"\{" if REGISTRY[format].is_json else r"\[" if format == "phh" else REGISTRY[format].mark
    hand_start = re.compile(rf"\n(?={mark})".encode())
    offset = 0
    while True:
        stream.seek(offset)
        data = stream.read(size + MAX_HAND)
        if not (found := hand_start.search(data, size)):
            if len(data) < size + MAX_HAND:
                yield offset, data
            return
        yield offset, data[: found.end()]
        offset += found.end()


def cut_part(data: bytes, rest: IO[bytes], name: str | None, kind: TextKind) -> Part | None:
    """The hands that start in `data`, which `rest` follows. None if the next part could not be cut alone."""
    format, encoding = kind
    text, after = decode_whole(data, encoding), rest.read(BLOCK)
    scanner = Scanner(chain([text], decode(chain([after], _blocks(rest)), encoding)))
    lines, is_json = text.count("\n"), REGISTRY[format].is_json
    excerpts: list[Excerpt] = []
    following = None
    for excerpt in cut_text(scanner, name, format):
        if after and excerpt.line > lines:
            if excerpt.line > lines + 1 or excerpt.outcome or is_scrap(excerpt.text, is_json=is_json):
                return None
            following = excerpt.text
            break
        excerpts.append(excerpt)
    # An array around the hands must be followed to its end.
    in_array = is_json and any(text.count(mark) != sum(one.text.count(mark) for one in excerpts) for mark in "[]")
    return None if in_array or not excerpts or (after and following is None) else Part(excerpts, lines, following)


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(stream.read, BLOCK), b"")
