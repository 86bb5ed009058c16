"""Groups the packs of rows in the index into tasks for the checks across hands, each of a bounded size."""

import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import chain, groupby, islice
from operator import itemgetter

from holdem_referee.audit.comparing import Pack, Row, unpack

BYTES_PER_TASK = 256 * 1024
MOST_BYTES_SORTED_IN_MEMORY = 4 * 1024 * 1024
_ROWS_PER_SORTED_PACK = 500

_TABLES = "SELECT name, period, first, pack, hands FROM tables LEFT JOIN copied USING (first) ORDER BY name, period"
# Nobody can return from the dead in a tournament that gives no place.
_TOURNAMENTS = """
SELECT name, NULL, first, pack, hands FROM tournaments LEFT JOIN copied USING (first)
WHERE name IN (SELECT name FROM tournaments WHERE gives_places) ORDER BY name
"""


def tasks_of_tables(database: sqlite3.Connection) -> Iterator[list[Pack]]:
    """Every row of a task sorts before every row of the next."""

    def groups() -> Iterator[list[Pack]]:
        for packs, sorted_rows in _groups(database.execute(_TABLES)):
            yield packs
            while rows := list(islice(sorted_rows, _ROWS_PER_SORTED_PACK)):
                yield [(0, pickle.dumps(rows), None)]

    return _joined(groups())


def tasks_of_tournaments(
    database: sqlite3.Connection, too_large: Callable[[Iterator[Row]], None]
) -> Iterator[list[Pack]]:
    """Each task has whole tournaments. The rows of one that no task can hold are given to `too_large`, in order."""

    def groups() -> Iterator[list[Pack]]:
        for packs, sorted_rows in _groups(database.execute(_TOURNAMENTS)):
            if packs:
                yield packs
            else:
                too_large(sorted_rows)

    return _joined(groups())


def _groups(
    stored: Iterable[tuple[str, str | None, int, bytes, str | None]],
) -> Iterator[tuple[list[Pack], Iterator[Row]]]:
    """For each name and period: its packs, or else, if they are too many to sort in memory, its sorted rows."""
    for _, group in groupby(stored, itemgetter(0, 1)):
        rest = ((first, pack, copies) for _, _, first, pack, copies in group)
        packs, size = [], 0
        for pack in rest:
            packs.append(pack)
            size += len(pack[1])
            if size > MOST_BYTES_SORTED_IN_MEMORY:
                yield [], _sorted_on_disk(unpack(chain(packs, rest)))
                break
        else:
            yield packs, iter(())


def _sorted_on_disk(rows: Iterator[Row]) -> Iterator[Row]:
    with closing(sqlite3.connect("")) as database:
        database.executescript("PRAGMA temp_store = FILE; CREATE TABLE hands (time, number, hand, row)")
        database.executemany("INSERT INTO hands VALUES (?, ?, ?, ?)", ((*row[1:4], pickle.dumps(row)) for row in rows))
        for (row,) in database.execute("SELECT row FROM hands ORDER BY time, number, hand"):
            yield pickle.loads(row)


def _joined(groups: Iterator[list[Pack]]) -> Iterator[list[Pack]]:
    task: list[Pack] = []
    size = 0
    for packs in groups:
        task += packs
        size += sum(len(rows) for _, rows, _ in packs)
        if size >= BYTES_PER_TASK:
            yield task
            task, size = [], 0
    if task:
        yield task
