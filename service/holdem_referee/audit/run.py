"""Many hands to one report."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import IO, NamedTuple

from holdem_referee.audit import known
from holdem_referee.audit.hand_json import hand_json
from holdem_referee.audit.hands import AuditedHand, examine
from holdem_referee.audit.index_rows import IndexRows, PackedRows
from holdem_referee.audit.intake import Progress
from holdem_referee.audit.isolation import INTERNAL_ERROR
from holdem_referee.audit.job import Job
from holdem_referee.audit.pool import IN_PROCESS, Workers
from holdem_referee.audit.reports import load_report
from holdem_referee.audit.results import Results
from holdem_referee.audit.sources import Source
from holdem_referee.audit.tally import Tally
from holdem_referee.histories import Excerpt
from holdem_referee.reporting.baseline import Listed

# The objects of many more hands than this no longer fit in the processor's cache.
_HANDS_AT_ONCE = 32


class _Entry(NamedTuple):
    """Only the parent of the workers has the baseline, so it is given the entry both ways, and what to choose by."""

    outcome: str
    new: bytes
    known: bytes = b""
    findings: Sequence[Listed] = ()
    unchecked: bool = False


class _Batch(NamedTuple):
    entries: list[_Entry]
    tally: Tally
    rows: PackedRows


def write_audit(
    sources: Iterable[Source],
    audit: Results,
    output: IO[bytes],
    *,
    workers: Workers = IN_PROCESS,
    progress: Progress | None = None,
) -> None:
    """Fills in `audit` and writes its report. If there is no hand it raises NoHandsError, having written nothing."""
    job = audit.job
    # Loaded before the workers are forked, so that each has it already.
    report = load_report(job.report)
    batches = audit.intake.map(partial(_audit_batch, job, audit.baseline is not None), sources, workers)
    entries = job.within_limit(_entries(audit, batches, workers, progress))
    audit.entries = chain([next(entries)], entries)
    output.writelines(job.within_limit(report.write(audit)))


def _entries(audit: Results, batches: Iterator[_Batch], workers: Workers, progress: Progress | None) -> Iterator[bytes]:
    for batch in batches:
        audit.tally.add(batch.tally)
        audit.index.add_hands(batch.rows)
        if progress:
            progress(audit.intake.bytes_read, audit.tally.hands)
        yield b"".join([_chosen(entry, audit) for entry in batch.entries])
    audit.compare_hands(workers)


def _chosen(entry: _Entry, audit: Results) -> bytes:
    if audit.baseline and entry.findings and audit.baseline.knows(*entry.findings):
        audit.known_hands[entry.outcome] += 1
        audit.known_unchecked[entry.outcome] += entry.unchecked
        return entry.known
    return entry.new


def _audit_batch(job: Job, has_baseline: bool, excerpts: list[Excerpt]) -> _Batch:
    """All the work on a hand, down to its entry in the report, so that the parent of the workers has little to do."""
    entries, tally, rows = [], Tally(), IndexRows()
    for start in range(0, len(excerpts), _HANDS_AT_ONCE):
        some = excerpts[start : start + _HANDS_AT_ONCE]
        hands = examine(some, job.house)
        for hand in hands:
            if hand.outcome != "clean" or hand.warning or job.detail == "all":
                entries.append(_entry(hand, job, has_baseline))
        rows.add(hands, [excerpt.format for excerpt in some], job.house)
        tally.count(hands)
        hands.clear()  # so that the next hands get this memory while it is still in the cache
    if not has_baseline:
        entries = [_Entry("", b"".join([entry.new for entry in entries]))]
    tally.count_exercised()
    return _Batch(entries, tally, rows.packed())


def _entry(hand: AuditedHand, job: Job, has_baseline: bool) -> _Entry:
    report = load_report(job.report)
    new = report.entry(hand, job)
    # No baseline excuses a hand that the referee failed on.
    if not has_baseline or (hand.outcome == "clean" and not hand.warning) or INTERNAL_ERROR in (hand.error or ""):
        return _Entry(hand.outcome, new)
    hand.known = True
    return _Entry(hand.outcome, new, report.entry(hand, job), known.of_hand(hand_json(hand)), bool(hand.warning))
