"""The checks across hands, on the packs of rows that `IndexRows` makes. All of this can run in a worker."""

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from holdem_referee.audit.continuity import breaks
from holdem_referee.audit.returns import Attendance, returns
from holdem_referee.audit.seating import Seating, Stage
from holdem_referee.histories.records import Assumption
from holdem_referee.rules.hand import Positions

# A table or a tournament, the hand's time, its number, its serial in the audit, and what the check needs of it.
# Rows are plain tuples, which pickle several times as fast as named ones, and they sort into the order of play.
Row = tuple[str, str, int, int, Any]
# What to add to the serials, the pickled rows, and the serials of copies to leave out, with commas between.
Pack = tuple[int, bytes, str | None]
# The kind, the player, the message, the two hands' serials, and a tournament that excuses it by selling chips.
FindingRow = tuple[str, str | None, str, int, int, str | None]


class Compared(NamedTuple):
    """A table may run on from one task to the next, so the rows at the two ends are yet to be compared."""

    findings: list[FindingRow]
    first: Row
    last: Row
    departures: Counter[Assumption]  # the sites' own ways with the button, and how many hands relied on each


def unpack(packs: Iterable[Pack]) -> Iterator[Row]:
    for first, pack, copied in packs:
        rows = [(key, time, number, first + hand, rest) for key, time, number, hand, rest in pickle.loads(pack)]
        copies = serials(copied)
        yield from [row for row in rows if row[3] not in copies] if copies else rows


def serials(text: str | None) -> set[int]:
    return set(map(int, text.split(","))) if text else set()


def compare_tables(packs: list[Pack]) -> Compared | None:
    rows = sorted(unpack(packs))
    departures: list[Assumption] = []
    return Compared(table_findings(rows, departures), rows[0], rows[-1], Counter(departures)) if rows else None


def compare_tournaments(packs: list[Pack]) -> list[FindingRow]:
    return list(tournament_findings(sorted(unpack(packs))))


def table_findings(rows: list[Row], departures: list[Assumption]) -> list[FindingRow]:
    """Between each row and the next."""
    findings: list[FindingRow] = []
    hands = ((table, hand, identity, event, _seating(seats)) for table, _, _, hand, (identity, event, seats) in rows)
    for (table, earlier, identity, _, before), (next_table, later, next_identity, event, after) in pairwise(hands):
        neighbours = table == next_table and (identity is None or identity != next_identity)
        if (
            before
            and after
            and neighbours
            and (found := breaks(before, after, sells_chips=False, departures=departures))
        ):
            # Whether the tournament sells chips may show only in another task's hands.
            certain = breaks(before, after, sells_chips=True) if event else found
            findings += [(*one, earlier, later, None if one in certain else event) for one in found]
    return findings


def tournament_findings(rows: Iterable[Row]) -> Iterator[FindingRow]:
    for _, of_one in groupby(rows, itemgetter(0)):
        for found, earlier, later in returns((row[3], Attendance(*row[4])) for row in of_one):
            yield (*found, earlier, later, None)


def _seating(fields: Any) -> Seating | None:
    if fields is None:
        return None
    number, counts, time, antes, positions, button, players, renumbered, stage, redeal = fields
    return Seating(
        number, counts, time, antes, Positions(*positions), button, players, renumbered, stage and Stage(*stage), redeal
    )
