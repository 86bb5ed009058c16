"""What an audit must remember of every file and hand, kept on disk."""

import errno
import pickle
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from holdem_referee.audit.continuity import breaks
from holdem_referee.audit.findings import Finding
from holdem_referee.audit.index_rows import IndexRows
from holdem_referee.audit.owed import Debt
from holdem_referee.audit.places import FileRead, Place
from holdem_referee.audit.returns import Attendance, returns
from holdem_referee.audit.seating import Seating

# `hands` has no index: SQLite sorts it once at the end, on disk, so a late hand costs no more than an early one.
# Amounts are text, since they may pass 64 bits.
_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA temp_store = FILE;
CREATE TABLE files (name, size, sha256, error, at_fault, known);
CREATE TABLE hands (file, position, id, line, identity, table_key, time, number, seating);
CREATE TABLE tournament_hands (hand INTEGER PRIMARY KEY, event, time, number, sells_chips, attendance);
CREATE TABLE findings (kind, player, message, earlier, later);
CREATE TABLE known_findings (finding INTEGER PRIMARY KEY);
CREATE TABLE debts (hand, player, currency, stranger, units TEXT);
CREATE INDEX by_player ON debts (player, currency, stranger);
"""
_REPEATED_IDS = """
INSERT INTO findings
SELECT 'repeated_id', NULL, printf('The hand id %s is seen %,d times.', min(id), count(*)), min(rowid), max(rowid)
FROM hands WHERE identity IS NOT NULL GROUP BY identity HAVING count(*) > 1
"""
_BY_TABLE = """
SELECT hands.rowid, table_key, identity, seating, event IN (SELECT event FROM tournament_hands WHERE sells_chips)
FROM hands LEFT JOIN tournament_hands ON hand = hands.rowid
WHERE table_key IS NOT NULL ORDER BY table_key, hands.time, hands.number, hands.rowid
"""
_BY_TOURNAMENT = "SELECT event, hand, attendance FROM tournament_hands ORDER BY event, time, number, hand"
_FINDINGS = """
SELECT findings.rowid, kind, player, message, a.file, a.position, a.id, a.line, b.file, b.position, b.id, b.line,
    findings.rowid IN known_findings AS known
FROM findings JOIN hands a ON a.rowid = earlier JOIN hands b ON b.rowid = later
ORDER BY known, kind = 'repeated_id', later, findings.rowid LIMIT ?
"""
_SKIPPED_FILES = "SELECT * FROM files WHERE error IS NOT NULL ORDER BY NOT at_fault, known, rowid LIMIT ?"
_TOTALS = """
CREATE TABLE totals AS SELECT player, currency, stranger, exact_sum(units) AS units, count(*) AS hands
FROM debts GROUP BY player, currency, stranger ORDER BY total(debts.units) DESC, player;
CREATE INDEX total_by_player ON totals (player, currency, stranger);
"""
_DEBTS_OF_TOTAL = """
SELECT file, position, id, line, debts.units FROM totals
JOIN debts ON (debts.player, debts.currency, debts.stranger) IS (totals.player, totals.currency, totals.stranger)
JOIN hands ON hands.rowid = hand WHERE totals.rowid = ? ORDER BY debts.rowid LIMIT ?
"""
_TOTALS_BY_HAND = """
SELECT hand, totals.player, totals.currency, totals.units FROM debts
JOIN totals ON (debts.player, debts.currency, debts.stranger) IS (totals.player, totals.currency, totals.stranger)
ORDER BY debts.rowid
"""

_FindingRow = tuple[str, str | None, str, int, int]


class Owed(NamedTuple):
    """A player's debts in one currency, added up. `row` is for `HandIndex.debts_behind`."""

    total: Debt
    hands: int
    row: int


@contextmanager
def disk_errors() -> Iterator[None]:
    """Around the use of an index: SQLite's word for a full or missing folder becomes everybody else's."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_CANTOPEN", "SQLITE_IOERR")):
            raise
        reason = f"The temporary folder cannot be written ({error}). Set TMPDIR to another."
        raise OSError(errno.ENOSPC, reason) from None


class _ExactSum:
    def __init__(self) -> None:
        self._total = 0

    def step(self, units: str) -> None:
        self._total += int(units)

    def finalize(self) -> str:
        return str(self._total)


class HandIndex:
    """A temporary database, which SQLite keeps in memory while it is small and deletes when it is closed."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.executescript(_SCHEMA)
        self._database.create_aggregate("exact_sum", 1, _ExactSum)  # type: ignore[arg-type]
        self._hands = 0

    def close(self) -> None:
        self._database.close()

    def add_file(self, file: FileRead) -> None:
        self._database.execute("INSERT INTO files VALUES (?, ?, ?, ?, ?, ?)", file)

    def add_hands(self, rows: IndexRows) -> None:
        insert, first = self._database.executemany, self._hands + 1
        insert("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows.hands)
        insert(f"INSERT INTO tournament_hands VALUES ({first} + ?, ?, ?, ?, ?, ?)", rows.tournament_hands)
        insert(f"INSERT INTO findings VALUES (?2, ?3, ?4, {first} + ?1, {first} + ?1)", rows.breaks)
        insert(f"INSERT INTO debts VALUES ({first} + ?1, ?2, ?3, ?4 * ({first} + ?1), ?5)", rows.debts)
        self._hands += len(rows.hands)

    def compare_hands(self) -> None:
        """Makes the checks across hands and adds up what is owed, once all the hands are in."""
        self._database.execute(_REPEATED_IDS)
        for found in (self._breaks(), self._returns()):
            self._database.executemany("INSERT INTO findings VALUES (?, ?, ?, ?, ?)", found)
        self._database.executescript(_TOTALS)

    def mark_findings(self, is_known: Callable[[Finding], bool]) -> None:
        # They are sorted before the first is given, so marking them does not disturb the query.
        known = ((row,) for row, finding in self._findings(-1) if is_known(finding))
        self._database.executemany("INSERT INTO known_findings VALUES (?)", known)

    def count(self, table: str) -> int:
        """The rows of `findings`, `known_findings` or `totals`."""
        return int(self._database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])

    def findings(self, limit: int = -1) -> Iterator[Finding]:
        """New ones come first."""
        return (finding for _, finding in self._findings(limit))

    def files(self, limit: int = -1) -> Iterator[FileRead]:
        """Those that hands were read from."""
        return map(FileRead._make, self._database.execute("SELECT * FROM files WHERE error IS NULL LIMIT ?", [limit]))

    def skipped_files(self, limit: int = -1) -> Iterator[FileRead]:
        """Those at fault come first."""
        return map(FileRead._make, self._database.execute(_SKIPPED_FILES, [limit]))

    def owed(self, limit: int = -1) -> Iterator[Owed]:
        """From the most underpaid to the most overpaid."""
        query = "SELECT player, currency, units, hands, rowid FROM totals ORDER BY rowid LIMIT ?"
        for player, currency, units, hands, row in self._database.execute(query, [limit]):
            yield Owed(Debt(player, currency, int(units)), hands, row)

    def debts_behind(self, owed: Owed, limit: int = -1) -> Iterator[tuple[Place, Debt]]:
        for *place, units in self._database.execute(_DEBTS_OF_TOTAL, [owed.row, limit]):
            yield Place(*place), owed.total._replace(units=int(units))

    def totals_by_hand(self) -> Iterator[list[Debt]]:
        """For each hand with debts, in order, what its players are owed in all."""
        for _, rows in groupby(self._database.execute(_TOTALS_BY_HAND), itemgetter(0)):
            yield [Debt(player, currency, int(units)) for _, player, currency, units in rows]

    def _findings(self, limit: int) -> Iterator[tuple[int, Finding]]:
        for row in self._database.execute(_FINDINGS, [limit]):
            yield row[0], Finding(row[1], row[2], row[3], Place(*row[4:8]), Place(*row[8:12]), bool(row[12]))

    def _breaks(self) -> Iterator[_FindingRow]:
        rows = self._database.execute(_BY_TABLE)
        hands = ((row[0], row[1], row[2], row[3] and Seating(*pickle.loads(row[3])), row[4]) for row in rows)
        for (earlier, table, identity, before, _), (later, next_table, next_identity, after, sells) in pairwise(hands):
            if before and after and table == next_table and (identity is None or identity != next_identity):
                for found in breaks(before, after, sells_chips=bool(sells)):
                    yield (*found, earlier, later)

    def _returns(self) -> Iterator[_FindingRow]:
        for _, rows in groupby(self._database.execute(_BY_TOURNAMENT), itemgetter(0)):
            hands = ((hand, Attendance(*pickle.loads(attendance))) for _, hand, attendance in rows)
            for found, earlier, later in returns(hands):
                yield (*found, earlier, later)
