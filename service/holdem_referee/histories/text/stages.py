"""Takes a few dozen hands of a site's text through their readers, a stage at a time."""

from collections.abc import Callable
from typing import Final

from holdem_referee.histories.records import UnreadableHandError, UnsupportedHandError
from holdem_referee.histories.text.reader import LineReader

_OTHER_LINES_AT_THE_END: Final = 7


def read_together(readers: list[LineReader]) -> None:
    """Takes all the hands through each stage in turn, so that its code stays in the processor's cache."""
    for stage in _STAGES:
        for reader in readers:
            try:
                if reader.refusal is None:
                    stage(reader)
            except UnreadableHandError as error:
                reader.refusal = UnreadableHandError(str(error), error.offset if stage is _conclude else reader.offset)
                if reader.unsupported:
                    reader.refusal = UnsupportedHandError(reader.unsupported)
            except UnsupportedHandError as other_game:
                reader.refusal = UnsupportedHandError(str(other_game))


def _split(reader: LineReader) -> None:
    reader.lines = reader.split(reader.text)


def _read_play(reader: LineReader) -> None:
    """Where one stage ends matters only to the speed. A summary has about a line for each seat."""
    reader.read_up_to(len(reader.lines) - len(reader.hand.seats) - _OTHER_LINES_AT_THE_END)


def _conclude(reader: LineReader) -> None:
    reader.conclude()


_STAGES: Final[tuple[Callable[[LineReader], None], ...]] = (
    _split,
    lambda reader: reader.read_opening(),
    lambda reader: reader.read_seats(),
    _read_play,
    lambda reader: reader.read_up_to(len(reader.lines)),
    _conclude,
)
