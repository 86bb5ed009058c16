"""Many hands to hand documents, to PHH or to Gherkin."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, NamedTuple, cast

from holdem_referee.audit.hands import AuditedHand, examine
from holdem_referee.audit.intake import Intake, Progress
from holdem_referee.audit.job import Job
from holdem_referee.audit.places import FileRead, Place
from holdem_referee.audit.pool import IN_PROCESS, Workers
from holdem_referee.audit.sources import Source
from holdem_referee.documents.hand import Hand
from holdem_referee.documents.jsonio import dump_json
from holdem_referee.histories import Excerpt
from holdem_referee.reporting.safe import printable

TARGETS = ("json", "phh", "gherkin")
CONVERTED, CANNOT_HOLD = "converted", "not held"


class Skipped(NamedTuple):
    """A hand that is left out. Its outcome is `unsupported`, `unreadable` or CANNOT_HOLD."""

    place: Place
    outcome: str
    error: str | None

    @property
    def sentence(self) -> str:
        return printable(f"{self.place.title} ({self.place.address}), {self.outcome}: {self.error}")


def write_conversion(
    sources: Iterable[Source],
    job: Job,
    output: IO[bytes],
    *,
    workers: Workers = IN_PROCESS,
    progress: Progress | None = None,
    on_file: Callable[[FileRead], None] = lambda file: None,
    on_skip: Callable[[Skipped], None] = lambda skipped: None,
) -> Counter[str]:
    """Writes what `job.report` names: one of TARGETS, or `ndjson`. Returns the hands CONVERTED, and skipped by outcome.

    If there is no hand it raises NoHandsError, having written nothing.
    """
    intake, counts = Intake(job, on_file), Counter[str]()

    def counted(batches: Iterable[list[bytes | Skipped]]) -> Iterator[bytes | Skipped]:
        for batch in batches:
            for hand in batch:
                counts[hand.outcome if isinstance(hand, Skipped) else CONVERTED] += 1
                if isinstance(hand, Skipped):
                    on_skip(hand)
                yield hand
            if progress:
                progress(intake.bytes_read, counts.total())

    hands = counted(intake.map(partial(_convert_batch, job), sources, workers))
    output.writelines(job.within_limit(_FILES[job.report](chain([next(hands)], hands))))
    return counts


def _convert_batch(job: Job, excerpts: list[Excerpt]) -> list[bytes | Skipped]:
    """Each hand is judged too, so that every one given out is one that the referee accepts."""
    return [_convert(hand, job.report) for hand in examine(excerpts, job.house)]


def _convert(hand: AuditedHand, target: str) -> bytes | Skipped:
    """A writer is loaded only when it is asked for, since Gherkin's takes as long as a thousand hands."""
    if not (hand.ruling and (document := hand.document())):
        if hand.outcome in ("unreadable", "unsupported"):
            return Skipped(hand.place, hand.outcome, hand.error)
        return Skipped(hand.place, "unsupported", "The hand was cancelled, and has no play to state")
    if target == "gherkin":
        from holdem_referee.scenarios.disputes import ruling_scenario

        # Ids repeat, and of scenarios with one title pytest-bdd runs only the last.
        place = hand.place
        title = f"{place.title} ({place.file or 'the input'}, index {place.position})"
        return ruling_scenario(cast(Hand, document), title).encode()
    if target == "phh":
        from holdem_referee.audit.phh_writer import CannotHoldError, write

        try:
            return write(hand.ruling, hand.record, ends_early=hand.ends_early).encode()
        except CannotHoldError as error:
            return Skipped(hand.place, CANNOT_HOLD, str(error))
    return dump_json(document)


def _json(hands: Iterator[bytes | Skipped]) -> Iterator[bytes]:
    with tempfile.SpooledTemporaryFile(1024 * 1024) as skipped:
        yield b'{"hands":['
        start = b"\n"
        for hand in hands:
            if isinstance(hand, Skipped):
                item = dump_json({**hand.place.as_json(), "outcome": hand.outcome, "error": hand.error})
                skipped.write((b",\n" if skipped.tell() else b"\n") + item)
            else:
                yield start + hand
                start = b",\n"
        yield b'\n],"skipped":['
        skipped.seek(0)
        yield from skipped
        yield b"\n]}\n"


def _ndjson(hands: Iterator[bytes | Skipped]) -> Iterator[bytes]:
    return (hand + b"\n" for hand in hands if not isinstance(hand, Skipped))


def _phh(hands: Iterator[bytes | Skipped]) -> Iterator[bytes]:
    for number, hand in enumerate(hands, 1):
        yield _comment(hand) + b"\n" if isinstance(hand, Skipped) else b"[%d]\n%b\n" % (number, hand)


def _gherkin(hands: Iterator[bytes | Skipped]) -> Iterator[bytes]:
    from holdem_referee.scenarios.disputes import feature_heading

    yield feature_heading("Hands as the referee rules on them").encode()
    yield from (b"\n" + _comment(hand) if isinstance(hand, Skipped) else hand for hand in hands)


def _comment(skipped: Skipped) -> bytes:
    return f"# Skipped {skipped.sentence}\n".encode()


_FILES = {"json": _json, "ndjson": _ndjson, "phh": _phh, "gherkin": _gherkin}
