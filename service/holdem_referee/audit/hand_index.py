"""What an audit must remember of every file and hand, kept on disk."""

import errno
import pickle
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from holdem_referee.audit import comparing
from holdem_referee.audit.comparing import FindingRow
from holdem_referee.audit.findings import Finding, FindingKind
from holdem_referee.audit.index_rows import PackedRows
from holdem_referee.audit.owed import Debt
from holdem_referee.audit.packs import tasks_of_tables, tasks_of_tournaments
from holdem_referee.audit.places import FileRead, Place
from holdem_referee.audit.pool import IN_PROCESS, Workers
from holdem_referee.audit.rake.checking import check_windows
from holdem_referee.audit.rake.periods import Period, joined
from holdem_referee.audit.rake.totals import Against, RakeRow, RakeTotal, added_up
from holdem_referee.audit.rake.windows import tasks_of_rake
from holdem_referee.audit.repeats import cards_agree
from holdem_referee.histories.records import Assumption

_BATCHES_OF_PLACES_CACHED = 16

# A hand is known by its serial, which counts through the whole audit. `first` is that of a batch's first hand.
# The large tables have no index while they grow: SQLite sorts each once at the end, on disk, so no hand costs more
# for being late.
# Amounts are text, since they may pass 64 bits.
_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -500;
PRAGMA temp_store = FILE;
CREATE TABLE files (name, size, sha256, error, at_fault, known);
CREATE TABLE places (first INTEGER PRIMARY KEY, pack);
CREATE TABLE batch_identities (first INTEGER PRIMARY KEY, pack);
CREATE TABLE batch_versions (first INTEGER PRIMARY KEY, pack);
CREATE TABLE versions (hand INTEGER PRIMARY KEY, version);
CREATE TABLE copies (hand INTEGER PRIMARY KEY);
CREATE TABLE copied (first INTEGER PRIMARY KEY, hands);
CREATE TABLE deals (hand, deal, needed, name, occasion);
CREATE TABLE charges (stake, month, hands, first, pack);
CREATE TABLE rakes (first INTEGER PRIMARY KEY, pack);
CREATE TABLE rake_periods (period, enough_hands, hands);
CREATE TABLE tables (name, period, first, pack);
CREATE TABLE tournaments (name, sells_chips, gives_places, first, pack);
CREATE TABLE findings (kind, player, message, earlier, later, unless_sold_in);
CREATE TABLE known_findings (finding INTEGER PRIMARY KEY);
CREATE TABLE debts (hand, player, currency, stranger, units TEXT, doubt);
CREATE INDEX by_player ON debts (player, currency, stranger);
"""
_DEALS = """
INSERT INTO deals SELECT ? + json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'),
json_extract(value, '$[3]'), json_extract(value, '$[4]') FROM json_each(?)
"""
# Hands with one id are copies if they agree, and no file has two. `version_of` says what a version's digits are.
# Only the first of them takes part in the other checks. A repeat's message is the count, until the finding is read.
_REPEATS = """
CREATE TABLE repeats AS
SELECT count(*) AS times, min(hand) AS earliest, max(hand) AS latest, json_group_array(hand) AS hands, NULL AS agree
FROM (SELECT first + key AS hand, value FROM batch_identities, json_each(pack) WHERE value IS NOT NULL)
GROUP BY value HAVING count(*) > 1;
INSERT INTO versions SELECT first + key, value FROM batch_versions, json_each(pack) WHERE first IN (
    SELECT (SELECT max(first) FROM places WHERE first <= value) FROM repeats, json_each(repeats.hands)
);
UPDATE repeats SET agree = (
    SELECT min(substr(version, 17, 8)) = max(substr(version, 17, 8))
    AND count(DISTINCT substr(version, 1, 8)) = count(DISTINCT substr(version, 1, 16))
    AND CASE WHEN min(substr(version, 25)) = max(substr(version, 25)) THEN 1
        ELSE cards_agree(group_concat(substr(version, 25), ';')) END
    FROM json_each(repeats.hands) CROSS JOIN versions ON hand = value
);
INSERT INTO findings SELECT 'repeated_id', NULL, times, earliest, latest, NULL FROM repeats WHERE NOT agree;
INSERT INTO copies SELECT value FROM repeats, json_each(repeats.hands) WHERE agree AND value > earliest ORDER BY value;
INSERT INTO copied SELECT (SELECT max(first) FROM places WHERE first <= hand) AS batch, group_concat(hand)
FROM copies GROUP BY batch;
DELETE FROM findings WHERE kind != 'repeated_id' AND later IN copies;
INSERT INTO findings SELECT 'repeated_deal', NULL, min(count(DISTINCT name), count(DISTINCT occasion)) AS times,
min(hand), max(hand), NULL FROM deals WHERE hand NOT IN copies GROUP BY deal HAVING times >= min(needed);
"""
# Without these, the packs themselves would be copied into the sort.
_ORDERS = """
CREATE INDEX tables_in_order ON tables (name, period);
CREATE INDEX tournaments_in_order ON tournaments (name, gives_places, sells_chips);
CREATE INDEX charges_in_order ON charges (stake, month, first, hands);
"""
_EXCUSE_PURCHASES = "DELETE FROM findings WHERE unless_sold_in IN (SELECT name FROM tournaments WHERE sells_chips)"
_FINDINGS = """
SELECT rowid, kind, player, message, earlier, later, rowid IN known_findings AS known
FROM findings ORDER BY known, kind = 'repeated_id', later, rowid LIMIT ?
"""
_RAKES = "SELECT first, pack, hands FROM rakes LEFT JOIN copied USING (first)"
_SKIPPED_FILES = "SELECT * FROM files WHERE error IS NOT NULL ORDER BY NOT at_fault, known, rowid LIMIT ?"
_TOTALS = """
CREATE TABLE totals AS SELECT player, currency, stranger, exact_sum(units) AS units, count(*) AS hands,
max(doubt & 1) | max(doubt & 2) AS doubt
FROM debts WHERE hand NOT IN copies GROUP BY player, currency, stranger ORDER BY total(debts.units) DESC, player;
CREATE INDEX total_by_player ON totals (player, currency, stranger);
"""
_DEBTS_OF_TOTAL = """
SELECT hand, debts.units, debts.doubt FROM totals
JOIN debts ON (debts.player, debts.currency, debts.stranger) IS (totals.player, totals.currency, totals.stranger)
WHERE totals.rowid = ? AND hand NOT IN copies ORDER BY debts.rowid LIMIT ?
"""
_TOTALS_BY_HAND = """
SELECT hand, debts.player, debts.currency, coalesce(totals.units, 0), coalesce(totals.doubt, 0) FROM debts
LEFT JOIN totals ON (debts.player, debts.currency, debts.stranger) IS (totals.player, totals.currency, totals.stranger)
ORDER BY debts.rowid
"""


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
        self._database.create_function("cards_agree", 1, cards_agree)
        self._hands = 0
        self.departures = Counter[Assumption]()
        self._places = lru_cache(_BATCHES_OF_PLACES_CACHED)(self._load_places)

    def close(self) -> None:
        self._database.close()

    def add_file(self, file: FileRead) -> None:
        self._database.execute("INSERT INTO files VALUES (?, ?, ?, ?, ?, ?)", file)

    def add_hands(self, rows: PackedRows) -> None:
        insert, first = self._database.executemany, self._hands + 1
        self._database.execute("INSERT INTO places VALUES (?, ?)", [first, rows.places])
        self._database.execute("INSERT INTO batch_identities VALUES (?, ?)", [first, rows.identities])
        self._database.execute("INSERT INTO batch_versions VALUES (?, ?)", [first, rows.versions])
        self._database.execute(_DEALS, [first, rows.deals])
        self._database.execute("INSERT INTO rakes VALUES (?, ?)", [first, rows.rakes])
        insert("INSERT INTO charges VALUES (?2, ?3, ?4, ?1, ?5)", [(first, *row) for row in rows.charges])
        insert("INSERT INTO tables VALUES (?2, ?3, ?1, ?4)", [(first, *row) for row in rows.tables])
        insert("INSERT INTO tournaments VALUES (?2, ?3, ?4, ?1, ?5)", [(first, *row) for row in rows.tournaments])
        self._add_findings((kind, who, text, first + hand, first + hand, None) for hand, kind, who, text in rows.breaks)
        insert(
            "INSERT INTO debts VALUES (?1 + ?2, ?3, ?4, ?5 * (?1 + ?2), ?6, ?7)", [(first, *row) for row in rows.debts]
        )
        self._hands += rows.hands

    def compare_hands(self, workers: Workers = IN_PROCESS) -> None:
        """Makes the checks across hands and adds up what is owed, once all the hands are in."""
        self._database.executescript(_REPEATS + _ORDERS)
        last = None
        for compared in filter(None, workers.map(comparing.compare_tables, tasks_of_tables(self._database))):
            if last:
                departures: list[Assumption] = []
                self._add_findings(comparing.table_findings([last, compared.first], departures))
                self.departures.update(departures)
            self.departures.update(compared.departures)
            self._add_findings(compared.findings)
            last = compared.last
        self._database.execute(_EXCUSE_PURCHASES)
        tournaments = tasks_of_tournaments(
            self._database, too_large=lambda rows: self._add_findings(comparing.tournament_findings(rows))
        )
        for findings in workers.map(comparing.compare_tournaments, tournaments):
            self._add_findings(findings)
        for period in joined(self._check_rake(workers)):
            row = pickle.dumps(period), period.enough_hands, period.hands
            self._database.execute("INSERT INTO rake_periods VALUES (?, ?, ?)", row)
        self._database.executescript(_TOTALS)

    def rake_periods(self, limit: int = -1) -> Iterator[Period]:
        """Those with enough hands to work out a schedule come first."""
        query = "SELECT period FROM rake_periods ORDER BY NOT enough_hands, rowid LIMIT ?"
        return (pickle.loads(period) for (period,) in self._database.execute(query, [limit]))

    def rake_totals(self) -> list[RakeTotal]:
        return added_up(self._rake_rows())

    def _rake_rows(self) -> Iterator[RakeRow]:
        for period in self.rake_periods():
            against: Against = "worked_out" if period.schedule else None
            yield period.stake.currency, against, period.hands, period.taken, period.due
        for first, pack, copied in self._database.execute(_RAKES):
            copies = comparing.serials(copied)
            yield from (row for hand, row in pickle.loads(pack) if first + hand not in copies)

    def findings_by_kind(self) -> list[tuple[FindingKind, int]]:
        return self._database.execute("SELECT kind, count(*) FROM findings GROUP BY kind").fetchall()

    def too_few_for_rake(self) -> tuple[int, int]:
        """How many periods have too few hands, and how many hands those have."""
        query = "SELECT count(*), coalesce(sum(hands), 0) FROM rake_periods WHERE NOT enough_hands"
        periods, hands = self._database.execute(query).fetchone()
        return periods, hands

    def mark_findings(self, is_known: Callable[[Finding], bool]) -> None:
        # They are sorted before the first is given, so marking them does not disturb the query.
        known = ((row,) for row, finding in self._findings(-1) if is_known(finding))
        self._database.executemany("INSERT INTO known_findings VALUES (?)", known)

    def count(self, table: str) -> int:
        """The rows of `findings`, `known_findings`, `copies`, `rake_periods` or `totals`."""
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
        query = "SELECT player, currency, units, doubt, hands, rowid FROM totals ORDER BY rowid LIMIT ?"
        for player, currency, units, doubt, hands, row in self._database.execute(query, [limit]):
            yield Owed(Debt(player, currency, int(units), doubt), hands, row)

    def debts_behind(self, owed: Owed, limit: int = -1) -> Iterator[tuple[Place, Debt]]:
        for hand, units, doubt in self._database.execute(_DEBTS_OF_TOTAL, [owed.row, limit]):
            yield self._place(hand), owed.total._replace(units=int(units), doubt=doubt)

    def totals_by_hand(self) -> Iterator[list[Debt]]:
        """For each hand with debts, in order, what its players are owed in all."""
        for _, rows in groupby(self._database.execute(_TOTALS_BY_HAND), itemgetter(0)):
            yield [Debt(player, currency, int(units), doubt) for _, player, currency, units, doubt in rows]

    def _check_rake(self, workers: Workers) -> Iterator[Period]:
        for periods, findings in workers.map(check_windows, tasks_of_rake(self._database)):
            self._add_findings(findings)
            yield from periods

    def _add_findings(self, rows: Iterable[FindingRow]) -> None:
        self._database.executemany("INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?)", rows)

    def _findings(self, limit: int) -> Iterator[tuple[int, Finding]]:
        for row, kind, player, message, earlier, later, known in self._database.execute(_FINDINGS, [limit]):
            first = self._place(earlier)
            if kind == "repeated_id":
                message = f"The hand id {first.id} is seen {message:,} times."
            elif kind == "repeated_deal":
                message = f"The same cards are dealt in {message:,} hands."
            yield row, Finding(kind, player, message, first, self._place(later), bool(known))

    def _place(self, hand: int) -> Place:
        (first,) = self._database.execute("SELECT max(first) FROM places WHERE first <= ?", [hand]).fetchone()
        return Place(*self._places(first)[hand - first])

    def _load_places(self, first: int) -> Any:
        return pickle.loads(self._database.execute("SELECT pack FROM places WHERE first = ?", [first]).fetchone()[0])
