"""From a file to its hands: unpack, decode, tell the format, and cut."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from typing import IO, TYPE_CHECKING

from holdem_referee.histories.detection import READABLE, detect, json_format, refusal, refuse_if_packed
from holdem_referee.histories.input.decoding import decode, text_encoding
from holdem_referee.histories.input.scanning import SHORTEST_HAND, Piece, Scanner
from holdem_referee.histories.internal_errors import CuttingError, describe
from holdem_referee.histories.reading import reader
from holdem_referee.histories.records import (
    DamagedMemberError,
    Excerpt,
    Outcome,
    TooLarge,
    UnreadableFile,
)
from holdem_referee.histories.registry import FORMATS, REGISTRY

if TYPE_CHECKING:
    from holdem_referee.histories.input.archives import Allowance

BLOCK = 256 * 1024
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP_MARK = b"\x1f\x8b"
_FILE_ERRORS = (UnreadableFile, TooLarge, DamagedMemberError, CuttingError, OSError)
_REFUSALS_NAMED = 3
_MOST_SCRAPS_IN_A_ROW = 100

PassedOver = Callable[[str, str, bool], None]


def split(
    stream: IO[bytes],
    *,
    name: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    max_bytes: int | None = None,
    passed_over: PassedOver | None = None,
) -> Iterator[Excerpt]:
    """The hands of a file, a gzip file or a zip, in order. `format` and `encoding` override what the content suggests.

    Iterating raises `UnreadableFile` if there is no hand to read, and `TooLarge` if it unpacks to more than
    `max_bytes`. A bug of ours comes as a `CuttingError`.

    `passed_over` is told of each file in a zip from which no hand can be read: its name, what it looks
    like, and whether it holds hands all the same. Without it, one that does is an `unreadable` excerpt.
    """
    if format is not None and format not in FORMATS:
        raise UnreadableFile(f"{format!r} is not a format: choose from {', '.join(FORMATS)}.")
    try:
        encoding = None if encoding is None else text_encoding(encoding)
    except ValueError as error:
        raise UnreadableFile(str(error)) from None
    start = b""
    while len(start) < 512 and (block := stream.read(BLOCK)):
        start += block
    blocks = chain([start], iter(partial(stream.read, BLOCK), b""))
    if not start.startswith((_GZIP_MARK, *_ZIP_MARKS)):
        yield from _split_file(blocks, name, format, encoding)
        return
    from holdem_referee.histories.input.archives import Allowance, Archive

    allowance = Allowance(max_bytes)
    if start.startswith(_GZIP_MARK):
        yield from _split_file(_gunzipped(blocks, allowance), name, format, encoding)
    else:
        members = Archive(stream, start, allowance).members()
        unpacked = ((member, _gunzipped(content, allowance)) for member, content in members)
        yield from _split_zip(unpacked, format, encoding, passed_over)


def unpacked_size(stream: IO[bytes], most: int) -> int:
    """The bytes in a file, or that it unpacks to. Past `most` they are not counted."""
    start = stream.read(len(_ZIP_MARKS[0]))
    if not start.startswith((_GZIP_MARK, *_ZIP_MARKS)):
        return stream.seek(0, os.SEEK_END)
    from holdem_referee.histories.input.archives import Allowance, Archive

    allowance = Allowance(most)
    blocks: Iterator[bytes] = chain([start], iter(partial(stream.read, BLOCK), b""))
    members = iter([("", blocks)]) if start.startswith(_GZIP_MARK) else Archive(stream, start, allowance).members()
    try:
        for _, content in members:
            # Reading the file meets the damage again, and reports it.
            with suppress(UnreadableFile, DamagedMemberError):
                for _block in _gunzipped(content, allowance):
                    pass
    except TooLarge:
        return most + 1
    except UnreadableFile:
        return 0
    return allowance.used


def _gunzipped(blocks: Iterator[bytes], allowance: "Allowance") -> Iterator[bytes]:
    """The blocks as they are, unless they are gzip."""
    from holdem_referee.histories.input.archives import gunzip

    start = next(blocks, b"")
    whole = chain([start], blocks)
    yield from gunzip(whole, allowance) if start.startswith(_GZIP_MARK) else whole


def _split_file(
    blocks: Iterator[bytes], name: str | None, format: str | None, encoding: str | None
) -> Iterator[Excerpt]:
    with _bugs_as_cutting_errors():
        start = next(blocks, b"")
        refuse_if_packed(start)
        scanner = Scanner(decode(chain([start], blocks), encoding))
        scanner.fill()
        head = scanner.text
        excerpts = cut_text(scanner, name, format or detect(head))
        if (first := next(excerpts, None)) is None:
            raise refusal(head, format)
        if format:
            _confirm(head, format)
        yield first
        yield from excerpts


def cut_text(scanner: Scanner, name: str | None, format: str) -> Iterator[Excerpt]:
    """The hands of a text whose format is known. Each is held back until it is known whether another follows."""
    held, index = None, 0
    failure: Exception | None = None
    try:
        with _bugs_as_cutting_errors():
            for piece in _while_hands(reader(format).cut(scanner), is_json=REGISTRY[format].is_json):
                if held:
                    line, text, fault, is_last = held
                    yield Excerpt(name, format, index, line, text, "unreadable" if fault else None, fault, is_last)
                    index += 1
                held = piece
    except _FILE_ERRORS as error:
        failure = error
    if held:
        outcome: Outcome | None = "unreadable" if held.error else None
        yield Excerpt(name, format, index, held.line, held.text, outcome, held.error, failure is None)
    if failure:
        raise failure


@contextmanager
def _bugs_as_cutting_errors() -> Iterator[None]:
    try:
        yield
    except _FILE_ERRORS:
        raise
    except Exception as error:  # any bug at all, which must cost this file alone
        raise CuttingError(describe(error, "the rest of this file")) from error


def is_scrap(text: str, *, is_json: bool) -> bool:
    """Whether a piece of a file is plainly not a hand."""
    return len(text) < SHORTEST_HAND or (is_json and not json_format(text))


def _while_hands(pieces: Iterator[Piece], *, is_json: bool) -> Iterator[Piece]:
    """A few scraps between hands are each reported. A long run of them ends the file, with one report for all."""
    scraps: list[Piece] = []
    for piece in pieces:
        if not is_scrap(piece.text, is_json=is_json):
            if scraps:
                yield from scraps
                scraps.clear()
            yield piece
        elif len(scraps) < _MOST_SCRAPS_IN_A_ROW:
            scraps.append(piece)
        else:
            error = f"over {_MOST_SCRAPS_IN_A_ROW} entries in a row are not hands, so the rest of the file is not read"
            yield scraps[0]._replace(error=error)
            return
    yield from scraps


def _confirm(head: str, format: str) -> None:
    """Refuses a file that is plainly of another kind than the one asked for."""
    try:
        found = detect(head)
    except UnreadableFile:
        if REGISTRY[format].is_json:
            raise refusal(head, format) from None
        return
    if reader(found) is not reader(format) and not (REGISTRY[found].is_json and REGISTRY[format].is_json):
        raise UnreadableFile(f"No hand in the {format} format was found. The file looks like the {found} format.")


def _split_zip(
    members: Iterator[tuple[str, Iterator[bytes]]],
    format: str | None,
    encoding: str | None,
    passed_over: PassedOver | None,
) -> Iterator[Excerpt]:
    # Until a hand turns up, the answer may yet be that the whole zip is refused.
    held: list[Excerpt] = []
    reasons: list[str] = []
    found = holds_hands = False
    for name, blocks in members:
        count = 0
        try:
            for excerpt in _split_file(blocks, name, format, encoding):
                yield from held
                held.clear()
                found, count = True, count + 1
                yield excerpt
        except (UnreadableFile, DamagedMemberError, CuttingError) as error:
            if isinstance(error, CuttingError) and not passed_over:
                raise
            if len(reasons) < _REFUSALS_NAMED:
                reasons.append(f"{name}: {str(error).removesuffix(READABLE).strip()}")
            unchecked = not isinstance(error, UnreadableFile) or error.holds_hands
            holds_hands |= unchecked
            if passed_over and not isinstance(error, DamagedMemberError):
                passed_over(name, str(error), unchecked)
            elif unchecked:
                held.append(Excerpt(name, format or FORMATS[0], count, 1, "", "unreadable", str(error)))
    if not found:
        raise UnreadableFile(" ".join(["The zip has no hand that can be read.", *reasons, READABLE]), holds_hands)
    yield from held
