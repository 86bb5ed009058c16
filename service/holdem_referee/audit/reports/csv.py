"""A row for each listed hand, safe to open in a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator

from holdem_referee.audit.hands import AuditedHand
from holdem_referee.audit.house import rake_of
from holdem_referee.audit.job import Job
from holdem_referee.audit.owed import Debt, debts
from holdem_referee.audit.results import Results
from holdem_referee.audit.wording import gone_lines, reasons
from holdem_referee.money import to_text
from holdem_referee.reporting.safe import spreadsheet_cell

MEDIA_TYPE = "text/csv"
_PLACE = ("file", "index", "id", "line")
_HAND = ("table", "time", "outcome", "rules", "problem", "players", "pot", "rake", "habits", "known", "owed")
COLUMNS = (*_PLACE, *_HAND, "owed_in_all")
# An entry ends so while its last cell waits for the totals. No cell holds a control character.
_TOTALS_TO_COME = b"\0\n"


def entry(hand: AuditedHand, job: Job) -> bytes:
    ruling, owed = hand.ruling, debts(hand)
    row = _row(
        **hand.place.as_json(),
        table=hand.record.table,
        time=hand.record.time,
        outcome=hand.outcome,
        rules=" ".join(hand.rules_broken),
        problem=" ".join(reasons(hand)),
        players=ruling and ", ".join(player.name for player in ruling.players),
        pot=ruling and ruling.hand.chip.text(ruling.pot),
        rake=ruling and to_text(rake_of(ruling)),
        habits=" ".join(hand.habits),
        known="known" if hand.known else None,
        owed=_told(owed),
    )
    return row.removesuffix(_line([""])) + _TOTALS_TO_COME if owed else row


def write(audit: Results) -> Iterator[bytes]:
    entries, totals = audit.spool_entries(), audit.index.totals_by_hand()
    # Without the mark, Excel reads the file in the computer's own code page and garbles the names.
    yield codecs.BOM_UTF8 + _line(COLUMNS)
    for row in entries:
        yield row.removesuffix(_TOTALS_TO_COME) + _line([_told(next(totals))]) if row.endswith(_TOTALS_TO_COME) else row
    for found in audit.index.findings() if audit.job.fail_across_hands else ():
        cells = {"rules": found.kind, "problem": found.message, "players": found.player}
        yield _row(**found.later.as_json(), **cells, outcome="across_hands", known="known" if found.known else None)
    for file in audit.index.skipped_files():
        outcome = "unreadable_file" if file.at_fault else "skipped_file"
        yield _row(file=file.name, outcome=outcome, problem=file.error, known="known" if file.known else None)
    for period in audit.index.rake_periods():
        if period.enough_hands:
            yield _row(outcome="rake", problem=period.sentence)
    for gone in gone_lines(audit):
        yield _row(outcome="gone", problem=gone)


def _told(owed: list[Debt]) -> str:
    return "; ".join(debt.sentence for debt in owed)


def _row(**cells: object) -> bytes:
    return _line(map(cells.get, COLUMNS))


def _line(cells: Iterable[object]) -> bytes:
    text = io.StringIO()
    safe = (spreadsheet_cell(cell) if isinstance(cell, str) else cell for cell in cells)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(safe)
    return text.getvalue().encode()
