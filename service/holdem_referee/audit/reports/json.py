"""One JSON object: the summary first, then a hand a line."""

from collections.abc import Iterable, Iterator
from functools import partial

from holdem_referee.audit.hand_json import hand_json
from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.job import Job
from holdem_referee.audit.results import PIECE_BYTES, Results
from holdem_referee.documents.jsonio import dump_json

MEDIA_TYPE = "application/json"


def entry(hand: AuditedHand, job: Job) -> bytes:
    return b",\n" + dump_json(hand_json(hand, job.include))


def write(audit: Results) -> Iterator[bytes]:
    entries = audit.spool_entries()
    yield b"{"
    yield from totals(audit)
    yield b',"hands":['
    entries.read(len(b","))
    yield from iter(partial(entries.read, PIECE_BYTES), b"")
    yield b"\n]}\n"


def totals(audit: Results) -> Iterator[bytes]:
    """The members of the report other than `hands`. Those that grow with the input are written an item at a time."""
    habits = {habit.id: habit.statement for habit in sorted(audit.tally.habits)}
    yield _members(summary=audit.tally.summary(), evidence=audit.evidence(), cover=audit.job.house.cover, habits=habits)
    yield b',"skipped_files":'
    yield from _array(
        {"file": file.name, "error": file.error, "at_fault": bool(file.at_fault), "known": bool(file.known)}
        for file in audit.index.skipped_files()
    )
    yield b',"across_hands":'
    yield from _array(finding.as_json() for finding in audit.index.findings())
    yield b',%b,"rake":' % _members(copies=audit.index.count("copies"))
    yield from _array(period.as_json() for period in audit.index.rake_periods())
    yield b',%b,"owed":[' % _members(rake_totals=[total.as_json() for total in audit.index.rake_totals()])
    for number, owed in enumerate(audit.index.owed()):
        total = _members(
            player=owed.total.player, currency=owed.total.currency, amount=owed.total.amount, bound=owed.total.bound
        )
        yield b'%b{%b,"hands":' % (b"," if number else b"", total)
        yield from _array({**place.as_json(), "amount": debt.amount} for place, debt in audit.index.debts_behind(owed))
        yield b"}"
    yield b'],"baseline":'
    if audit.baseline:
        yield b'{%b,"gone":' % _members(known=audit.known)
        yield from _array(listed._asdict() for listed in audit.baseline.gone())
    yield b"}" if audit.baseline else b"null"


def _members(**members: object) -> bytes:
    return dump_json(members)[1:-1]


def _array(items: Iterable[object]) -> Iterator[bytes]:
    yield b"["
    for number, item in enumerate(items):
        yield b"," + dump_json(item) if number else dump_json(item)
    yield b"]"
