"""What an audit or a conversion is asked to do."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from holdem_referee.documents.house import House

DETAILS = ("problems", "all")
ACROSS_HANDS, HANDS = FAIL_ON = ("across-hands", "hands")
EXTRAS = ("documents", "options")


class ReportTooLargeError(ValueError):
    """The report has passed `Job.max_report_bytes`."""


class Job(NamedTuple):
    """`include` holds any of EXTRAS. `max_bytes` bounds what a file may unpack to."""

    house: House = House()
    format: str | None = None
    report: str = "json"
    detail: str = "problems"
    include: frozenset[str] = frozenset()
    strict: bool = False
    colour: bool = False
    max_bytes: int | None = None
    encoding: str | None = None
    max_report_bytes: int | None = None
    fail_across_hands: bool = True  # and for a check that the house file asks for and a hand does not allow

    def within_limit(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        """The pieces of a report, for as long as it is not too large."""
        size = 0
        for piece in pieces:
            size += len(piece)
            if self.max_report_bytes is not None and size > self.max_report_bytes:
                raise ReportTooLargeError(f"The report would be over {self.max_report_bytes:,} bytes.")
            yield piece
