"""Passes each hand to its format's reader."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from holdem_referee.histories.input.scanning import Piece, Scanner
from holdem_referee.histories.records import Excerpt, Record, Refusal, UnreadableHandError, UnsupportedHandError
from holdem_referee.histories.registry import REGISTRY
from holdem_referee.histories.text.reader import LineReader
from holdem_referee.histories.text.stages import read_together
from holdem_referee.histories.transcript import Transcript

# A hand's transcript or, of our own format, its hand document, or else why it cannot be read or judged.
Reading = Transcript | dict[str, object] | Refusal


class Reader(Protocol):
    """What a format's module offers."""

    def cut(self, scanner: Scanner) -> Iterator[Piece]:
        """The text of each hand, in the order of play. It is read alone, so it repeats any header that it needs."""

    def read(self, text: str, record: Record) -> Transcript | dict[str, object] | LineReader:
        """One hand's `Reading`, but that it raises a refusal. Or else the reader, not yet started, of its lines."""


@cache
def reader(format: str) -> Reader:
    """A module is loaded when a file needs it, so that a run pays for no other site."""
    return cast(Reader, import_module(f"holdem_referee.histories.formats.{REGISTRY[format].module or format}"))


def read_excerpts(excerpts: list[Excerpt], records: list[Record]) -> list[Reading]:
    """Fills in the `records`. It is quickest with a few dozen hands at a time."""
    begun = [_begin(excerpt, record) for excerpt, record in zip(excerpts, records, strict=True)]
    read_together([one for one in begun if isinstance(one, LineReader)])
    return [one.refusal or one.hand if isinstance(one, LineReader) else one for one in begun]


def _begin(excerpt: Excerpt, record: Record) -> Reading | LineReader:
    record.followed = not excerpt.is_last
    try:
        return reader(excerpt.format).read(excerpt.text, record)
    except (UnreadableHandError, UnsupportedHandError) as refusal:
        return refusal.with_traceback(None)
